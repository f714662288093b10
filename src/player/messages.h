/* Translation, and errors on the terminal. */
#pragma once

#include <libintl.h>
#include <stdio.h>

#define _(text) gettext(text)

/* Takes printf()'s arguments, and prints them as a line that names the program. */
#define COMPLAIN(...)                                                                              \
    (fputs("gravplay: ", stderr), fprintf(stderr, __VA_ARGS__), fputc('\n', stderr))
