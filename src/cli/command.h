/* A command of gravtool is one file that fills in a Command, and one row in main.c. */
#pragma once

#include <stdio.h>

#include "formats/export.h"
#include "formats/import.h"

typedef struct Command Command;

typedef struct {
    const Command *command;
    char **operands;
    Settings *settings; /* every option that was given */
} Arguments;

struct Command {
    const char *name;
    const char *operands; /* as help shows them, a word each */
    const char *summary;  /* untranslated */
    const Option *const *options;
    bool takes_import_options;
    bool takes_export_options;
    bool (*run)(const Arguments *arguments, GError **error);
};

extern const Command new_command;
extern const Command import_command;
extern const Command convert_command;
extern const Command build_command;
extern const Command info_command;
extern const Command check_command;
extern const Command render_command;
extern const Command solve_command;
extern const Command replay_command;
extern const Command path_command;
extern const Command run_command;
extern const Command disassemble_command;
extern const Command merge_command;
extern const Command formats_command;
