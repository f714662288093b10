/* Rows for a format's options, made from their descriptions. */
#pragma once

#include <adwaita.h>

#include "formats/option.h"

/* Appends a row for each of `options`, which may be NULL. The rows keep `settings` up to date,
 * leave out of them what stands at its fallback, and call `changed` with `data`. */
void option_rows_append(GtkListBox *list, const Option *const *options, Settings *settings,
                        void (*changed)(void *data), void *data);

/* The message, with the label of its row wherever it names one of these options by its flag. */
char *option_rows_reword(const Option *const *options, const char *message);
