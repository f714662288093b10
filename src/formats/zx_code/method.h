/* The options of Spectrum code. */
#pragma once

#include "compile/z80/figure.h"
#include "formats/option.h"

/* Those of a tape, and with one more those of source. */
extern const Option *const zx_tape_options[];
extern const Option *const zx_source_options[];

/* In the order of Routine. */
extern const Choice zx_routines[ROUTINE_COUNT + 1];

bool method_from_settings(const Settings *settings, Method *method, GError **error);
