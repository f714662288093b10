/* The errors of every layer above the engine. Their messages are for the user. */
#pragma once

#include <glib.h>
#include <stdbool.h>

#define GRAVEDIT_ERROR gravedit_error_quark()
GQuark gravedit_error_quark(void);

typedef enum {
    GRAVEDIT_ERROR_FAILED,
    GRAVEDIT_ERROR_USAGE, /* what was asked makes no sense, whatever the files hold */
} GraveditError;

/* Both set the error and return false, to be used as `return fail(…)`. */
bool fail(GError **error, const char *format, ...) G_GNUC_PRINTF(2, 3);
bool fail_usage(GError **error, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* Puts "PLACE: " before the message of an error on its way up, and returns false. */
bool fail_in(GError **error, const char *place, ...) G_GNUC_PRINTF(2, 3);
