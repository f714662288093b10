/* Everything that reads a file, as something to throw bytes at. */
#pragma once

#include "formats/format.h"

typedef struct FuzzTarget FuzzTarget;
struct FuzzTarget {
    const char *id;
    /* Whatever the bytes, it returns, without a warning or a leak. */
    void (*take)(const FuzzTarget *target, GBytes *bytes);
    /* Adds good files, as GBytes, that come of an example. */
    void (*sow)(const FuzzTarget *target, const Project *example, GPtrArray *seeds);
    const Format *format; /* if it is a row of that table */
};

/* Of FuzzTarget. */
GArray *fuzz_targets(void);
FuzzTarget fuzz_target(const char *id);

/* Adds what the format makes of the example's first assets. */
void fuzz_sow_exports(const Format *format, const Project *example, GPtrArray *seeds);

/* Puts a project through what the editor does on opening it, a save, and an export that `choice`
 * picks. */
void fuzz_use_project(const Project *project, uint64_t choice);

/* Values for some of the options, which may be NULL. */
void fuzz_choose_settings(Settings *settings, const Option *const *options, uint64_t choice);
