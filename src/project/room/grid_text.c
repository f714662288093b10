#include "project/room/grid_text.h"

#include <glib/gi18n.h>

#include "project/text.h"

enum { BRICK_WORD_WIDTH = 6, TILE_WORD_WIDTH = 1 };

static void append_brick(GString *text, Brick brick)
{
    const int colour = brick_colour(brick);
    const BrickType type = brick_type(brick);
    if (brick_equal(brick, (Brick){0})) {
        g_string_append_c(text, '.');
    } else if (brick_equal(brick, brick_make_bonus(colour))) {
        g_string_append_printf(text, "*%d", colour);
    } else if (brick_equal(brick, brick_make(type, colour, brick_leaves_bonus(brick)))) {
        g_string_append_printf(text, "%d", colour);
        if (type != BRICK_PLAIN)
            g_string_append_printf(text, ":%d", type);
        if (brick_leaves_bonus(brick))
            g_string_append_c(text, '+');
    } else {
        g_string_append_printf(text, "=%02X%02X", brick.bits, brick.colour);
    }
}

static void append_tile(GString *text, uint8_t hole)
{
    if (hole <= 1)
        g_string_append_c(text, hole ? 'o' : '.');
    else
        g_string_append_printf(text, "=%02X", hole);
}

char *grid_row_to_text(const Room *room, Grid grid, int row)
{
    const size_t width = grid.wall == WALL_NONE ? BRICK_WORD_WIDTH : TILE_WORD_WIDTH;
    GString *text = g_string_new(NULL);
    for (int column = 0; column < ROOM_SIDE; column++) {
        if (column > 0) {
            do
                g_string_append_c(text, ' ');
            while (text->len < (size_t)column * (width + 1));
        }
        const Content content = room_content(room, grid_spot(grid, row, column));
        if (grid.wall == WALL_NONE)
            append_brick(text, content.brick);
        else
            append_tile(text, content.hole);
    }
    return g_string_free(text, false);
}

static bool take(const char **word, char mark)
{
    const bool found = **word == mark;
    *word += found;
    return found;
}

static bool take_number(const char **word, int most, int *number)
{
    const char *start = *word;
    for (*number = 0; g_ascii_isdigit(**word) && *number <= most; ++*word)
        *number = *number * 10 + g_ascii_digit_value(**word);
    return *word > start && *number <= most;
}

static bool parse_brick(const char *word, Brick *brick)
{
    guint32 raw = 0;
    if (g_str_equal(word, ".") || text_to_raw(word, 4, &raw)) {
        *brick = (Brick){.bits = (uint8_t)(raw >> 8), .colour = (uint8_t)raw};
        return true;
    }
    const bool is_bonus = take(&word, '*');
    int colour = 0;
    int type = BRICK_PLAIN;
    if (!take_number(&word, COLOUR_MAX, &colour))
        return false;
    if (!is_bonus && take(&word, ':') && !take_number(&word, BRICK_TYPE_COUNT - 1, &type))
        return false;
    *brick =
        is_bonus ? brick_make_bonus(colour) : brick_make((BrickType)type, colour, take(&word, '+'));
    return *word == '\0';
}

static bool parse_tile(const char *word, uint8_t *hole)
{
    guint32 raw = g_ascii_strcasecmp(word, "o") == 0;
    const bool known = raw || g_str_equal(word, ".") || text_to_raw(word, 2, &raw);
    *hole = (uint8_t)raw;
    return known;
}

bool grid_row_from_text(Room *room, Grid grid, int row, const char *text, GError **error)
{
    g_auto(GStrv) words = text_words(text, " \t");
    if (g_strv_length(words) != ROOM_SIDE)
        return fail(error, _("a row needs six squares with spaces between them; this one has %u"),
                    g_strv_length(words));
    for (int column = 0; column < ROOM_SIDE; column++) {
        const char *word = words[column];
        Content content = {0};
        if (grid.wall == WALL_NONE && !parse_brick(word, &content.brick))
            return fail(error,
                        _("“%s” is not a cell; write “.”, a colour up to 31, “12:15” for a "
                          "type, “12+” for a brick with a bonus or “*12” for a free bonus"),
                        word);
        if (grid.wall != WALL_NONE && !parse_tile(word, &content.hole))
            return fail(error, _("“%s” is not a tile; write “.” for wall or “o” for a hole"), word);
        room_set_content(room, grid_spot(grid, row, column), content);
    }
    return true;
}
