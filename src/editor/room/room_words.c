#include "editor/room/room_words.h"

#include <glib/gi18n.h>

#include "editor/room/room_tools.h"
#include "project/room/cells.h"

const char *wall_label(Wall wall)
{
    static const char *const labels[WALL_COUNT] = {
        N_("Left wall"),   N_("Right wall"), N_("Top wall"),
        N_("Bottom wall"), N_("Near wall"),  N_("Far wall"),
    };
    return _(labels[wall]);
}

char *room_words_type(BrickType type)
{
    return g_strdup_printf("%s\n%s", _(brick_rules[type].name), _(brick_rules[type].description));
}

char *room_words_bonus(int colour)
{
    const BonusRule *rule = &bonus_rules[bonus_of_colour(colour)];
    if (rule->ticks == 0)
        return g_strdup_printf(_("%s: %s"), _(rule->name), _(rule->description));
    return g_strdup_printf(_("%s, for %.0f s: %s"), _(rule->name), rule->ticks / TICKS_PER_SECOND,
                           _(rule->description));
}

char *room_words_place(const RoomSession *session)
{
    const Spot spot = session->aim.spot;
    if (!session->aim.is_set)
        return NULL;
    if (spot_is_tile(spot)) {
        const Tile tile = spot_tile(spot);
        return g_strdup_printf(_("%s · row %d, column %d"), wall_label(tile.wall), tile.row,
                               tile.column);
    }
    const Brick brick = room_brick(&session->asset->room, spot.cell);
    GString *text = g_string_new(NULL);
    g_string_printf(text, "x %d  y %d  z %d", spot.cell.x, spot.cell.y, spot.cell.z);
    if (brick_is_solid(brick))
        g_string_append_printf(text, _(" · %s, colour %d"), _(brick_rules[brick_type(brick)].name),
                               brick_colour(brick));
    if (brick_is_bonus(brick) || brick_leaves_bonus(brick))
        g_string_append_printf(text, _(" · Bonus: %s"),
                               _(bonus_rules[bonus_of_colour(brick_colour(brick))].name));
    return g_string_free(text, false);
}

const char *room_words_hint(const RoomSession *session)
{
    static const char *const hints[] = {
        [ROOM_TOOL_ADD] = N_("Click to add · Shift erases · Alt picks · Right drag orbits"),
        [ROOM_TOOL_ERASE] = N_("Click to erase · Shift adds · Alt picks · Right drag orbits"),
        [ROOM_TOOL_PAINT] = N_("Click a brick to give it the chosen type, colour and bonus"),
        [ROOM_TOOL_PICK] = N_("Click a brick to choose its type, colour and bonus"),
        [ROOM_TOOL_SELECT] = N_("Drag to select, and again to move · Shift extends · X, Y, Z turn"),
        [ROOM_TOOL_HOLE] =
            N_("Click a wall to open or close a hole · Ctrl reaches the front walls"),
        [ROOM_TOOL_START] = N_("Click to put the ball’s start there"),
    };
    const Aim *aim = &session->aim;
    Ink ink = INK_ADD;
    if (session->playback.is_watching && !aim->is_set)
        return _("Drag the slider to scrub the replay · Esc stops");
    if (session->playback.is_on && !aim->is_set)
        return _("Click a wall, or press an arrow, to turn gravity · The slices stay editable");
    if (aim->is_set && spot_is_tile(aim->spot) && aim->tool != ROOM_TOOL_HOLE &&
        room_aim_ink(&session->asset->room, *aim, &ink))
        return ink == INK_ADD ? _("Click to open a hole · Right click closes it")
                              : _("Click to close the hole");
    return _(hints[aim->is_set ? aim->tool : session->tool]);
}

char *room_words_facts(const RoomSession *session)
{
    const int selected = cell_set_count(&session->selection.cells);
    const int bricks = room_count_breakable(&session->asset->room);
    if (selected > 0)
        return g_strdup_printf(ngettext("%d selected", "%d selected", (gulong)selected), selected);
    return g_strdup_printf(ngettext("%d brick to break", "%d bricks to break", (gulong)bricks),
                           bricks);
}
