/* Writing 68000 source. Until it is finished, "@" stands for the prefix of its labels. */
#pragma once

#include <glib.h>

/* Adds the file of that name in asm/. */
void source_include(GString *source, const char *name);

/* Defines @name. The comment may be NULL. */
void source_constant(GString *source, const char *name, int value, const char *comment);

/* A new string, with LABEL_ for each "@" and with its comments in one column. */
char *source_finish(const GString *source, const char *label);
