/* The source that st-code writes and prg assembles. */
#pragma once

#include "formats/export.h"

extern const Option st_option_routine;

/* Terminated text, for a game to include or as a whole program. */
char *st_source(Export *export, bool is_program, GError **error);
