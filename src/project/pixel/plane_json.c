#include "project/pixel/plane_json.h"

#include <glib/gi18n.h>

static const char digits[] = ".123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
enum { DIGIT_COUNT = sizeof digits - 1, BASE64_MARK = ':' };

static uint8_t highest_in(const uint8_t *row, int width)
{
    uint8_t highest = 0;
    for (int x = 0; x < width; x++)
        highest = MAX(highest, row[x]);
    return highest;
}

/* Returns the length. */
static size_t write_row(const uint8_t *row, int width, char *text)
{
    if (highest_in(row, width) < DIGIT_COUNT) {
        for (int x = 0; x < width; x++)
            text[x] = digits[row[x]];
        return (size_t)width;
    }
    int state = 0;
    int save = 0;
    size_t length = 0;
    text[length++] = BASE64_MARK;
    length += g_base64_encode_step(row, (size_t)width, false, text + length, &state, &save);
    return length + g_base64_encode_close(false, text + length, &state, &save);
}

json_object *json_from_plane(const Plane *plane)
{
    json_object *rows = json_object_new_array_ext(plane->height);
    g_autofree char *text = g_malloc(2 * (size_t)plane->width + 16);
    for (int y = 0; y < plane->height; y++) {
        const size_t length = write_row(plane_row(plane, y), plane->width, text);
        json_object_array_add(rows, json_object_new_string_len(text, (int)length));
    }
    return rows;
}

typedef struct {
    uint8_t of[UINT8_MAX + 1]; /* DIGIT_COUNT for a character that is no digit */
} DigitValues;

static DigitValues digit_values(void)
{
    DigitValues values;
    memset(values.of, DIGIT_COUNT, sizeof values.of);
    for (int value = 0; value < DIGIT_COUNT; value++)
        values.of[(uint8_t)digits[value]] = (uint8_t)value;
    values.of['0'] = 0;
    return values;
}

static bool read_row(json_object *value, const DigitValues *values, uint8_t *row, int width)
{
    const int length = json_object_get_string_len(value);
    const char *text = json_object_get_string(value);
    if (length > 0 && *text == BASE64_MARK) {
        size_t size = 0;
        g_autofree uint8_t *bytes = g_base64_decode(text + 1, &size);
        if (size == (size_t)width)
            memcpy(row, bytes, size);
        return size == (size_t)width && length == 1 + (width + 2) / 3 * 4;
    }
    if (length != width)
        return false;
    for (int x = 0; x < width; x++)
        row[x] = values->of[(uint8_t)text[x]];
    return highest_in(row, width) < DIGIT_COUNT;
}

Plane *fields_plane(Fields *fields, const char *key, json_object *rows, int width, int height,
                    uint8_t highest)
{
    if (!json_object_is_type(rows, json_type_array) ||
        json_object_array_length(rows) != (size_t)height)
        fields_reject(fields, key, _("expected a list of rows in quotes, %zu in all"),
                      (size_t)height);
    if (!fields_ok(fields))
        return NULL;

    const DigitValues values = digit_values();
    g_autoptr(Plane) plane = plane_new(width, height, 0);
    for (int y = 0; y < height && fields_ok(fields); y++) {
        uint8_t *row = plane_edit_row(plane, y);
        if (!read_row(json_object_array_get_idx(rows, (size_t)y), &values, row, width))
            fields_reject(fields, key, _("row %d: expected %d pixels"), y + 1, width);
        else if (highest < UINT8_MAX && highest_in(row, width) > highest)
            fields_reject(fields, key, _("row %d: no pixel can be above %d"), y + 1, highest);
    }
    return fields_ok(fields) ? g_steal_pointer(&plane) : NULL;
}
