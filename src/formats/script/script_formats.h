#pragma once

#include "formats/format.h"

extern const Format script_format;
extern const Format bytecode_format;
extern const Format gravgame_format;

/* A script's or a walkthrough's text, with line feeds and without any byte order mark. */
char *script_text_in(GBytes *bytes, GError **error);
