/* One room as text to type or to paste into a message: "key: value" lines, then grids of six rows
 * under their names. Whatever is left out is as in a new room. */
#include <glib/gi18n.h>

#include "formats/export.h"
#include "formats/import.h"
#include "formats/room/room_formats.h"
#include "project/room/grid_text.h"
#include "project/text.h"

typedef enum {
    KEY_TITLE,
    KEY_TITLE_COLOUR,
    KEY_START,
    KEY_RADIUS,
    KEY_ELASTICITY,
    KEY_GRAVITY,
    KEY_COUNT,
} Key;

static const char *const key_names[KEY_COUNT + 1] = {
    "title", "title-colour", "start", "radius", "elasticity", "gravity",
};

static bool is_quoted(const char *text)
{
    return strlen(text) >= 2 && text[0] == '"' && g_str_has_suffix(text, "\"");
}

static void append_grid(GString *text, const Room *room, Grid grid)
{
    const size_t start = text->len;
    g_string_append_printf(text, "\n%s\n", grid_name(grid));
    const size_t rows_start = text->len;
    for (int row = 0; row < ROOM_SIDE; row++) {
        g_autofree char *words = grid_row_to_text(room, grid, row);
        g_string_append_printf(text, "%s\n", words);
    }
    if (rows_start + strspn(text->str + rows_start, ". \n") == text->len)
        g_string_truncate(text, start);
}

GBytes *room_to_text(const RoomAsset *asset)
{
    const Room *room = &asset->room;
    g_autofree char *title = g_strdelimit(g_strdup(asset->asset.name), "\r\n", ' ');
    const char *quote = is_quoted(title) || g_ascii_isspace(title[0]) || !title[0] ? "\"" : "";
    g_autofree char *elasticity = text_from_float(room->elasticity);
    g_autofree char *gravity = text_from_float(room->gravity);

    GString *text = g_string_new(NULL);
    g_string_append_printf(text, "title: %s%s%s\n", quote, title, quote);
    g_string_append_printf(text, "title-colour: %d\n", room->title_colour);
    g_string_append_printf(text, "start: %d %d %d\n", room->start.x, room->start.y, room->start.z);
    g_string_append_printf(text, "radius: %d\n", room->radius);
    g_string_append_printf(text, "elasticity: %s\n", elasticity);
    g_string_append_printf(text, "gravity: %s\n", gravity);
    for (int index = 0; index < GRID_COUNT; index++)
        append_grid(text, room, grid_nth(index));
    return g_string_free_to_bytes(text);
}

typedef struct {
    RoomAsset *asset;
    Grid grid;
    int rows_due;
    bool key_seen[KEY_COUNT];
    bool grid_seen[GRID_COUNT];
    bool is_blank;
} Parser;

static bool parse_byte(const char *text, uint8_t *byte, GError **error)
{
    int number = 0;
    const bool parsed = text_to_int(text, 0, UINT8_MAX, &number, error);
    *byte = (uint8_t)number;
    return parsed;
}

static bool parse_start(const char *text, Cell *start, GError **error)
{
    g_auto(GStrv) words = text_words(text, " \t,");
    if (g_strv_length(words) != AXIS_COUNT)
        return fail(error, _("the start needs three numbers: x, y and z"));
    for (int axis = 0; axis < AXIS_COUNT; axis++) {
        if (!text_to_int(words[axis], INT16_MIN, INT16_MAX, &start->along[axis], error))
            return false;
    }
    return true;
}

static bool parse_value(RoomAsset *asset, Key key, char *value, GError **error)
{
    switch (key) {
    case KEY_TITLE_COLOUR:
        return parse_byte(value, &asset->room.title_colour, error);
    case KEY_START:
        return parse_start(value, &asset->room.start, error);
    case KEY_RADIUS:
        return parse_byte(value, &asset->room.radius, error);
    case KEY_ELASTICITY:
        return text_to_float(value, &asset->room.elasticity, error);
    case KEY_GRAVITY:
        return text_to_float(value, &asset->room.gravity, error);
    default:
        if (is_quoted(value)) {
            value[strlen(value) - 1] = '\0';
            value++;
        }
        asset_set_name(&asset->asset, value);
        return true;
    }
}

static bool see_once(bool *seen, const char *name, GError **error)
{
    if (*seen)
        return fail(error, _("“%s” is given twice; a text holds one room"), name);
    *seen = true;
    return true;
}

/* The number of the grid that these words name, or -1. */
static int find_grid(const char *heading)
{
    g_auto(GStrv) words = text_words(heading, " \t:");
    g_autofree char *name = g_strjoinv(" ", words);
    int index = GRID_COUNT - 1;
    while (index >= 0 && g_ascii_strcasecmp(name, grid_name(grid_nth(index))) != 0)
        index--;
    return index;
}

static bool fail_short_grid(const Parser *parser, GError **error)
{
    return fail(error, _("“%s” needs six rows and has %d"), grid_name(parser->grid),
                ROOM_SIDE - parser->rows_due);
}

static bool parse_line(Parser *parser, char *line, GError **error)
{
    const int grid = find_grid(line);
    if (parser->rows_due > 0 && grid >= 0)
        return fail_short_grid(parser, error);
    if (parser->rows_due > 0)
        return grid_row_from_text(&parser->asset->room, parser->grid,
                                  ROOM_SIDE - parser->rows_due--, line, error);
    if (grid >= 0) {
        parser->grid = grid_nth(grid);
        parser->rows_due = ROOM_SIDE;
        return see_once(&parser->grid_seen[grid], grid_name(parser->grid), error);
    }

    g_auto(GStrv) parts = g_strsplit(line, ":", 2);
    for (Key key = 0; key < KEY_COUNT && parts[1]; key++) {
        if (g_ascii_strcasecmp(g_strchomp(parts[0]), key_names[key]) == 0)
            return see_once(&parser->key_seen[key], key_names[key], error) &&
                   parse_value(parser->asset, key, g_strchug(parts[1]), error);
    }
    g_autofree char *keys = g_strjoinv(", ", (char **)key_names);
    g_autofree char *start = g_utf8_substring(line, 0, MIN(g_utf8_strlen(line, -1), 40));
    return fail(error,
                _("“%s” is neither a heading, such as “slice 0” or “wall left”, nor one of "
                  "these with a colon: %s"),
                start, keys);
}

static bool parse_lines(Parser *parser, GStrv lines, GError **error)
{
    for (int index = 0; lines[index]; index++) {
        if (lines[index][0] == '\0' || lines[index][0] == '#')
            continue;
        parser->is_blank = false;
        if (!parse_line(parser, lines[index], error))
            return fail_in(error, _("line %d"), index + 1);
    }
    if (parser->is_blank)
        return fail(error, _("there is no room in this text"));
    return parser->rows_due == 0 || fail_short_grid(parser, error);
}

RoomAsset *room_from_text(GBytes *text, GError **error)
{
    g_auto(GStrv) lines = text_lines(text, error);
    if (!lines)
        return NULL;
    const Room empty = room_empty();
    Parser parser = {.asset = room_asset_new(&empty), .is_blank = true};
    if (parse_lines(&parser, lines, error))
        return parser.asset;
    asset_unref(&parser.asset->asset);
    return NULL;
}

static bool read_room(Import *import, GError **error)
{
    RoomAsset *room = room_from_text(import->bytes, error);
    if (!room)
        return false;
    if (option_is_given(&option_name, import->settings))
        asset_set_name(&room->asset, option_text(&option_name, import->settings));
    import_add(import, &room->asset);
    return true;
}

static bool write_room(Export *export, GError **error)
{
    export_put(export, room_to_text((const RoomAsset *)export->subject));
    return true;
}

const Format room_text_format = {
    .id = "room",
    .name = N_("Room as text"),
    .endings = ENDINGS(".room"),
    .read = read_room,
    .import_options = OPTIONS(&option_name),
    .kinds = KIND_BIT(ASSET_ROOM),
    .write = write_room,
};
