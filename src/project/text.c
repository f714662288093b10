#include "project/text.h"

#include <glib/gi18n.h>
#include <math.h>

typedef union {
    float value;
    guint32 bits;
} FloatBits;

const char *text_in_bytes(GBytes *bytes, size_t *length, GError **error)
{
    static const char mark[] = {'\xEF', '\xBB', '\xBF'};
    const char *text = g_bytes_get_data(bytes, length);
    if (*length == 0)
        return "";
    const char *bad = NULL;
    if (!g_utf8_validate_len(text, *length, &bad)) {
        fail(error, _("this is not UTF-8 text (at offset %td); save it as UTF-8"), bad - text);
        return NULL;
    }
    if (*length < sizeof mark || memcmp(text, mark, sizeof mark) != 0)
        return text;
    *length -= sizeof mark;
    return text + sizeof mark;
}

char *text_with_line_feeds(const char *text, size_t length)
{
    char *copy = g_malloc(length + 1);
    char *end = copy;
    for (size_t at = 0; at < length; at++) {
        if (text[at] != '\r' || at + 1 == length || text[at + 1] != '\n')
            *end++ = text[at] == '\r' ? '\n' : text[at];
    }
    *end = '\0';
    return copy;
}

GStrv text_lines(GBytes *bytes, GError **error)
{
    size_t length = 0;
    const char *text = text_in_bytes(bytes, &length, error);
    if (!text)
        return NULL;
    g_autoptr(GPtrArray) lines = g_ptr_array_new();
    for (size_t start = 0, end = 0; start < length; start = ++end) {
        while (end < length && text[end] != '\n' && text[end] != '\r')
            end++;
        g_ptr_array_add(lines, g_strstrip(g_strndup(text + start, end - start)));
        if (end + 1 < length && text[end] == '\r' && text[end + 1] == '\n')
            end++;
    }
    g_ptr_array_add(lines, NULL);
    return (GStrv)g_ptr_array_steal(lines, NULL);
}

GStrv text_words(const char *text, const char *separators)
{
    GStrv words = g_strsplit_set(text, separators, -1);
    GStrv kept = words;
    for (GStrv word = words; *word; word++) {
        if (**word)
            *kept++ = *word;
        else
            g_free(*word);
    }
    *kept = NULL;
    return words;
}

bool text_to_int(const char *text, int low, int high, int *value, GError **error)
{
    gint64 number = 0;
    if (!g_ascii_string_to_signed(text, 10, low, high, &number, NULL))
        return fail(error, _("“%s” is not a whole number from %d to %d"), text, low, high);
    *value = (int)number;
    return true;
}

char *text_from_float(float value)
{
    static const char *const formats[] = {"%.6g", "%.7g", "%.8g", "%.9g"};
    if (!isfinite(value))
        return g_strdup_printf("=%08X", (FloatBits){value}.bits);
    /* JSON readers take "-0" for the integer 0. */
    if (value == 0 && signbit(value))
        return g_strdup("-0.0");

    char text[G_ASCII_DTOSTR_BUF_SIZE];
    for (size_t index = 0; index < G_N_ELEMENTS(formats); index++) {
        g_ascii_formatd(text, sizeof text, formats[index], value);
        if ((float)g_ascii_strtod(text, NULL) == value)
            break;
    }
    return g_strdup(text);
}

bool text_to_float(const char *text, float *value, GError **error)
{
    FloatBits raw = {0};
    if (text_to_raw(text, 2 * sizeof raw, &raw.bits)) {
        *value = raw.value;
        return true;
    }
    char *end = NULL;
    const float number = (float)g_ascii_strtod(text, &end);
    if (end == text || *end || !isfinite(number))
        return fail(error, _("“%s” is not a number such as 0.85"), text);
    *value = number;
    return true;
}

bool text_to_raw(const char *text, size_t digits, guint32 *value)
{
    guint64 number = 0;
    if (text[0] != '=' || strlen(text + 1) != digits ||
        !g_ascii_string_to_unsigned(text + 1, 16, 0, G_MAXUINT32, &number, NULL))
        return false;
    *value = (guint32)number;
    return true;
}
