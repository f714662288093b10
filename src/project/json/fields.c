#include "project/json/fields.h"

#include <glib/gi18n.h>
#include <inttypes.h>
#include <math.h>

#include "project/text.h"

Fields fields_open(json_object *object)
{
    Fields fields = {0};
    if (json_object_is_type(object, json_type_object))
        fields.object = object;
    else
        fail(&fields.error, _("expected an object in { }"));
    return fields;
}

static const char *find_unknown_key(const Fields *fields)
{
    json_object_iter field;
    json_object_object_foreachC(fields->object, field)
    {
        int asked = 0;
        while (asked < fields->asked_count && !g_str_equal(fields->asked[asked], field.key))
            asked++;
        if (asked == fields->asked_count)
            return field.key;
    }
    return NULL;
}

bool fields_close(Fields *fields, GError **error)
{
    if (fields->error) {
        g_propagate_error(error, g_steal_pointer(&fields->error));
        return false;
    }
    const char *unknown = find_unknown_key(fields);
    if (unknown && fields->missing)
        return fail(error, _("the key “%s” is unknown, and “%s” is missing"), unknown,
                    fields->missing);
    if (unknown)
        return fail(error, _("the key “%s” is unknown"), unknown);
    if (fields->missing)
        return fail(error, _("the key “%s” is missing"), fields->missing);
    return true;
}

void fields_close_into(Fields *fields, Fields *outer, const char *place, ...)
{
    g_autoptr(GError) error = NULL;
    if (fields_close(fields, &error) || !fields_ok(outer))
        return;
    va_list values;
    va_start(values, place);
    g_autofree char *text = g_strdup_vprintf(place, values);
    va_end(values);
    fail(&outer->error, "%s: %s", text, error->message);
}

void fields_reject(Fields *fields, const char *key, const char *format, ...)
{
    if (!fields_ok(fields))
        return;
    va_list values;
    va_start(values, format);
    g_autofree char *cause = g_strdup_vprintf(format, values);
    va_end(values);
    fail(&fields->error, "“%s”: %s", key, cause);
}

bool fields_ok(const Fields *fields)
{
    return !fields->error && !fields->missing;
}

bool fields_has(const Fields *fields, const char *key)
{
    return json_object_object_get_ex(fields->object, key, NULL);
}

static json_object *ask(Fields *fields, const char *key)
{
    g_assert(fields->asked_count < FIELDS_MAX);
    fields->asked[fields->asked_count++] = key;
    json_object *value = NULL;
    if (!json_object_object_get_ex(fields->object, key, &value) && !fields->missing)
        fields->missing = key;
    return value;
}

/* JSON allows a NUL within a text, and C would cut it short there. */
static bool is_text(json_object *value)
{
    return json_object_is_type(value, json_type_string) &&
           strlen(json_object_get_string(value)) == (size_t)json_object_get_string_len(value);
}

json_object *fields_value(Fields *fields, const char *key, json_type type)
{
    static const char *const expected[] = {
        [json_type_boolean] = N_("expected true or false"),
        [json_type_int] = N_("expected a whole number"),
        [json_type_object] = N_("expected an object in { }"),
        [json_type_array] = N_("expected a list in [ ]"),
        [json_type_string] = N_("expected text in quotes"),
    };
    json_object *value = ask(fields, key);
    if (type == json_type_string ? is_text(value) : json_object_is_type(value, type))
        return value;
    fields_reject(fields, key, "%s", _(expected[type]));
    return NULL;
}

const char *fields_text(Fields *fields, const char *key)
{
    json_object *value = fields_value(fields, key, json_type_string);
    return value ? json_object_get_string(value) : "";
}

int fields_int(Fields *fields, const char *key, int low, int high)
{
    const int64_t value = json_object_get_int64(fields_value(fields, key, json_type_int));
    if (value < low || value > high)
        fields_reject(fields, key, _("expected a number from %d to %d"), low, high);
    return (int)CLAMP(value, low, high);
}

float fields_float(Fields *fields, const char *key)
{
    json_object *value = ask(fields, key);
    g_autoptr(GError) error = NULL;
    float number = 0;
    if (!text_to_float(value ? json_object_get_string(value) : "null", &number, &error))
        fields_reject(fields, key, "%s", error->message);
    return number;
}

uint64_t fields_id(Fields *fields, const char *key)
{
    guint64 id = 0;
    if (!g_ascii_string_to_unsigned(fields_text(fields, key), 16, 1, G_MAXUINT64, &id, NULL))
        fields_reject(fields, key, _("expected an id of up to 16 hexadecimal digits"));
    return id;
}

bool fields_flag(Fields *fields, const char *key)
{
    return fields_has(fields, key) &&
           json_object_get_boolean(fields_value(fields, key, json_type_boolean));
}

int fields_choice(Fields *fields, const char *key, const char *const *words)
{
    const char *text = fields_text(fields, key);
    for (int index = 0; words[index]; index++) {
        if (g_str_equal(words[index], text))
            return index;
    }
    g_autofree char *choices = g_strjoinv(", ", (char **)words);
    fields_reject(fields, key, _("“%s” is not one of: %s"), text, choices);
    return 0;
}

bool fields_texts(Fields *fields, const char *key, const char **texts, size_t count)
{
    json_object *list = fields_value(fields, key, json_type_array);
    bool fits = list && json_object_array_length(list) == count;
    for (size_t index = 0; fits && index < count; index++) {
        json_object *item = json_object_array_get_idx(list, index);
        fits = is_text(item);
        texts[index] = json_object_get_string(item);
    }
    if (!fits)
        fields_reject(fields, key, _("expected a list of rows in quotes, %zu in all"), count);
    return fits;
}

size_t fields_list(Fields *fields, const char *key, int least, int most, json_object **list)
{
    *list = fields_value(fields, key, json_type_array);
    const size_t count = *list ? json_object_array_length(*list) : 0;
    if (count < (size_t)least || count > (size_t)most)
        fields_reject(fields, key, _("expected a list of %d to %d items"), least, most);
    return fields_ok(fields) ? count : 0;
}

void json_put_text(json_object *object, const char *key, const char *text)
{
    json_object_object_add(object, key, json_object_new_string(text));
}

void json_put_int(json_object *object, const char *key, int value)
{
    json_object_object_add(object, key, json_object_new_int(value));
}

void json_put_float(json_object *object, const char *key, float value)
{
    g_autofree char *text = text_from_float(value);
    if (isfinite(value))
        json_object_object_add(object, key, json_object_new_double_s(value, text));
    else
        json_put_text(object, key, text);
}

void json_put_id(json_object *object, const char *key, uint64_t id)
{
    char text[sizeof "0123456789abcdef"];
    g_snprintf(text, sizeof text, "%016" PRIx64, id);
    json_put_text(object, key, text);
}

void json_put_flag(json_object *object, const char *key, bool value)
{
    if (value)
        json_object_object_add(object, key, json_object_new_boolean(true));
}

json_object *json_put_object(json_object *object, const char *key)
{
    json_object *child = json_object_new_object();
    json_object_object_add(object, key, child);
    return child;
}

json_object *json_put_list(json_object *object, const char *key)
{
    json_object *child = json_object_new_array();
    json_object_object_add(object, key, child);
    return child;
}

json_object *json_append_object(json_object *list)
{
    json_object *object = json_object_new_object();
    json_object_array_add(list, object);
    return object;
}

GBytes *json_to_text(json_object *object, const char *indent)
{
    const int style =
        JSON_C_TO_STRING_PRETTY | JSON_C_TO_STRING_SPACED | JSON_C_TO_STRING_NOSLASHESCAPE;
    size_t size = 0;
    const char *line = json_object_to_json_string_length(object, style, &size);
    const char *end = line + size;
    GString *text = g_string_sized_new(size);
    while (line < end) {
        const char *newline = memchr(line, '\n', (size_t)(end - line));
        const char *next = newline ? newline + 1 : end;
        g_string_append(text, indent);
        g_string_append_len(text, line, next - line);
        line = next;
    }
    return g_string_free_to_bytes(text);
}
