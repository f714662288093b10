#include "project/json/cursor.h"

#include <glib/gi18n.h>

#include "project/text.h"

bool json_cursor_open(JsonCursor *cursor, GBytes *bytes, GError **error)
{
    *cursor = (JsonCursor){0};
    cursor->text = text_in_bytes(bytes, &cursor->length, error);
    if (!cursor->text)
        return false;
    cursor->tokener = json_tokener_new_ex(JSON_DEPTH_MAX);
    return true;
}

void json_cursor_close(JsonCursor *cursor)
{
    g_clear_pointer(&cursor->tokener, json_tokener_free);
}

size_t json_cursor_offset(JsonCursor *cursor)
{
    while (cursor->offset < cursor->length && g_ascii_isspace(cursor->text[cursor->offset]))
        cursor->offset++;
    return cursor->offset;
}

int json_cursor_line(const JsonCursor *cursor, size_t offset)
{
    int line = 1;
    for (size_t index = 0; index < offset; index++)
        line += cursor->text[index] == '\n';
    return line;
}

/* Where the syntax breaks down, a missing end or a merge left half done is the likeliest cause. */
static bool fail_here(JsonCursor *cursor, const char *cause, GError **error)
{
    static const char conflict[] = "<<<<<<<";
    const size_t left = cursor->length - json_cursor_offset(cursor);
    if (left == 0)
        cause = _("the file is cut short");
    else if (left >= strlen(conflict) &&
             memcmp(cursor->text + cursor->offset, conflict, strlen(conflict)) == 0)
        cause = _("a merge conflict is still marked here");
    fail(error, "%s", cause);
    return fail_in(error, _("line %d"), json_cursor_line(cursor, cursor->offset));
}

static bool comes_next(JsonCursor *cursor, char mark)
{
    return json_cursor_offset(cursor) < cursor->length && cursor->text[cursor->offset] == mark;
}

bool json_cursor_take(JsonCursor *cursor, char mark)
{
    const bool found = comes_next(cursor, mark);
    cursor->offset += found;
    return found;
}

bool json_cursor_expect(JsonCursor *cursor, char mark, GError **error)
{
    if (json_cursor_take(cursor, mark))
        return true;
    g_autofree char *cause = g_strdup_printf(_("expected “%c”"), mark);
    return fail_here(cursor, cause, error);
}

bool json_cursor_expect_end(JsonCursor *cursor, GError **error)
{
    return json_cursor_offset(cursor) == cursor->length ||
           fail_here(cursor, _("there is more text after the end"), error);
}

bool json_cursor_value(JsonCursor *cursor, json_object **value, GError **error)
{
    const size_t left = MIN(cursor->length - cursor->offset, (size_t)G_MAXINT);
    json_tokener_reset(cursor->tokener);
    *value = json_tokener_parse_ex(cursor->tokener, cursor->text + cursor->offset, (int)left);
    cursor->offset += json_tokener_get_parse_end(cursor->tokener);
    const enum json_tokener_error result = json_tokener_get_error(cursor->tokener);
    return result == json_tokener_success ||
           fail_here(cursor, json_tokener_error_desc(result), error);
}

char *json_cursor_key(JsonCursor *cursor, GError **error)
{
    g_autoptr(json_object) key = NULL;
    if (!comes_next(cursor, '"')) {
        fail_here(cursor, _("expected a key in quotes"), error);
        return NULL;
    }
    if (!json_cursor_value(cursor, &key, error) || !json_cursor_expect(cursor, ':', error))
        return NULL;
    return g_strdup(json_object_get_string(key));
}
