#include "project/error.h"

G_DEFINE_QUARK(gravedit - error, gravedit_error)

bool fail(GError **error, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    g_propagate_error(error,
                      g_error_new_valist(GRAVEDIT_ERROR, GRAVEDIT_ERROR_FAILED, format, values));
    va_end(values);
    return false;
}

bool fail_usage(GError **error, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    g_propagate_error(error,
                      g_error_new_valist(GRAVEDIT_ERROR, GRAVEDIT_ERROR_USAGE, format, values));
    va_end(values);
    return false;
}

bool fail_in(GError **error, const char *place, ...)
{
    va_list values;
    va_start(values, place);
    g_autofree char *text = g_strdup_vprintf(place, values);
    va_end(values);
    g_prefix_error(error, "%s: ", text);
    return false;
}
