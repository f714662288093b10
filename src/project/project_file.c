#include "project/project_file.h"

#include <glib/gi18n.h>

#include "project/files.h"
#include "project/json/cursor.h"

#define VERSION_KEY "gravedit"

GBytes *project_to_bytes(const Project *project)
{
    GString *text = g_string_new(NULL);
    g_string_append_printf(text, "{\n  \"" VERSION_KEY "\": %d", PROJECT_VERSION);
    for (AssetKind kind = 0; kind < ASSET_KIND_COUNT; kind++) {
        const int count = project_count(project, kind);
        if (count == 0)
            continue;
        g_string_append_printf(text, ",\n  \"%s\": [\n", asset_class(kind)->key);
        for (int position = 0; position < count; position++) {
            size_t size = 0;
            g_autoptr(GBytes) bytes = asset_json(project_nth(project, kind, position));
            const char *json = g_bytes_get_data(bytes, &size);
            g_string_append_len(text, json, (gssize)size);
            g_string_append(text, position + 1 < count ? ",\n" : "\n  ]");
        }
    }
    g_string_append(text, "\n}\n");
    return g_string_free_to_bytes(text);
}

/* A fault in the content does not end the reading: if the version, which may stand last, turns out
 * to be a later one, that is the real cause. */
typedef struct {
    JsonCursor cursor;
    Project *project;
    GHashTable *ids;
    int64_t version;
    GError *fault;
} Reading;

static bool add_asset(Reading *reading, AssetKind kind, json_object *object, GError **error)
{
    Asset *asset = asset_from_json(kind, object, error);
    if (!asset)
        return false;
    project_insert(reading->project, asset, -1);
    if (!g_hash_table_add(reading->ids, &asset->id))
        return fail(error, _("an earlier asset has the same id"));
    return true;
}

static bool read_assets(Reading *reading, AssetKind kind, GError **error)
{
    JsonCursor *cursor = &reading->cursor;
    if (!json_cursor_expect(cursor, '[', error))
        return false;
    if (json_cursor_take(cursor, ']'))
        return true;
    int number = 0;
    do {
        const size_t start = json_cursor_offset(cursor);
        g_autoptr(json_object) object = NULL;
        if (!json_cursor_value(cursor, &object, error))
            return false;
        number++;
        if (!reading->fault && !add_asset(reading, kind, object, &reading->fault))
            fail_in(&reading->fault, _("%s %d, from line %d"), _(asset_class(kind)->noun), number,
                    json_cursor_line(cursor, start));
    } while (json_cursor_take(cursor, ','));
    return json_cursor_expect(cursor, ']', error);
}

static bool read_member(Reading *reading, GError **error)
{
    JsonCursor *cursor = &reading->cursor;
    const size_t start = json_cursor_offset(cursor);
    g_autofree char *key = json_cursor_key(cursor, error);
    if (!key)
        return false;
    for (AssetKind kind = 0; kind < ASSET_KIND_COUNT; kind++) {
        if (g_str_equal(key, asset_class(kind)->key))
            return read_assets(reading, kind, error);
    }

    g_autoptr(json_object) value = NULL;
    if (!json_cursor_value(cursor, &value, error))
        return false;
    if (g_str_equal(key, VERSION_KEY)) {
        if (json_object_is_type(value, json_type_int))
            reading->version = json_object_get_int64(value);
    } else if (!reading->fault) {
        fail(&reading->fault, _("the key “%s” is unknown"), key);
        fail_in(&reading->fault, _("line %d"), json_cursor_line(cursor, start));
    }
    return true;
}

static bool read_members(Reading *reading, GError **error)
{
    JsonCursor *cursor = &reading->cursor;
    if (!json_cursor_take(cursor, '{'))
        return fail(error, _("this is not a Gravedit project: it does not begin with “{”"));
    if (json_cursor_take(cursor, '}'))
        return true;
    do {
        if (!read_member(reading, error))
            return false;
    } while (json_cursor_take(cursor, ','));
    return json_cursor_expect(cursor, '}', error) && json_cursor_expect_end(cursor, error);
}

static bool read_project(Reading *reading, GError **error)
{
    g_autoptr(GError) syntax = NULL;
    read_members(reading, &syntax);
    if (reading->version > PROJECT_VERSION)
        return fail(error,
                    _("a later Gravedit saved this project, in format %d; this one reads "
                      "up to format %d"),
                    (int)MIN(reading->version, G_MAXINT), PROJECT_VERSION);
    if (!syntax && reading->version < 1)
        return fail(error, _("this is not a Gravedit project: it has no version number under “%s”"),
                    VERSION_KEY);
    const GError *fault = syntax ? syntax : reading->fault;
    return !fault || fail(error, "%s", fault->message);
}

Project *project_from_bytes(GBytes *bytes, GError **error)
{
    Reading reading = {0};
    if (!json_cursor_open(&reading.cursor, bytes, error))
        return NULL;
    reading.project = project_new();
    reading.ids = g_hash_table_new(g_int64_hash, g_int64_equal);
    if (!read_project(&reading, error))
        g_clear_pointer(&reading.project, project_unref);
    g_clear_error(&reading.fault);
    g_hash_table_unref(reading.ids);
    json_cursor_close(&reading.cursor);
    return reading.project;
}

Project *project_load(const char *path, GError **error)
{
    g_autoptr(GBytes) bytes = file_read(path, error);
    if (!bytes)
        return NULL;
    Project *project = project_from_bytes(bytes, error);
    if (!project)
        fail_in_file(error, path);
    return project;
}

bool project_save(const Project *project, const char *path, GError **error)
{
    g_autoptr(GBytes) bytes = project_to_bytes(project);
    return file_write(path, bytes, error);
}

bool project_check_path(const char *path, GError **error)
{
    if (path_has_ending(path, PROJECT_ENDING))
        return true;
    fail_usage(error, _("a project’s name must end in %s"), PROJECT_ENDING);
    return fail_in_file(error, path);
}
