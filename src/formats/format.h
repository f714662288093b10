/* The table of formats, which feeds the file dialogs, drag and drop, and gravtool.
 * A format is one file that fills in a Format, and one row in format.c. */
#pragma once

#include "formats/option.h"
#include "project/project.h"

typedef struct Import Import;
typedef struct Export Export;
typedef struct Picture Picture;

#define ENDINGS(...) ((const char *const[]){__VA_ARGS__, NULL})
#define KIND_BIT(kind) (1U << (kind))

typedef struct {
    const char *id;
    const char *name; /* untranslated */
    /* With their dots. Only the first chooses the format for writing. Formats that share one are
     * told apart by `recognise`; without that, the first in the table has it. */
    const char *const *endings;
    bool needs_id; /* its endings say too little, so it is used only when asked for by id */

    bool (*recognise)(GBytes *bytes); /* by a signature; may be NULL */
    /* For a picture or palette file; see import_decode(). */
    bool (*decode)(const Import *import, Picture *picture, GError **error);
    bool (*read)(Import *import, GError **error);
    const Option *const *import_options;

    unsigned kinds;  /* the KIND_BITs of what it can write */
    bool holds_many; /* without a subject, it writes every such asset */
    bool (*write)(Export *export, GError **error);
    const Option *const *export_options;
} Format;

/* They end in NULL. */
extern const Format *const formats[];

const Format *format_find(const char *id, GError **error);

/* By the file's signature, or else by its ending. */
const Format *format_for_reading(const char *path, GBytes *bytes, GError **error);
const Format *format_for_writing(const char *path, GError **error);

/* A usage error unless every setting is a good value for one of `options`, which may be NULL. */
bool format_check_settings(const Format *format, const Option *const *options,
                           const Settings *settings, GError **error);
