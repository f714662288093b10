/* Checks that a room can be played and won, as far as its geometry tells. */
#include <glib/gi18n.h>

#include "analysis/room/room_checks.h"
#include "project/room/cells.h"
#include "project/room/room_asset.h"

static Room room_as_played(const Checking *checking)
{
    return room_within_limits(&((const RoomAsset *)checking->asset)->room);
}

static void find_start_in_brick(Checking *checking)
{
    const Room room = room_as_played(checking);
    if (brick_is_solid(room_brick(&room, room.start)))
        checking_report(checking, (Place){PLACE_CELL, .cell = room.start},
                        _("The ball starts inside a brick"));
}

static void clear_start(Project *project, const Problem *problem)
{
    RoomAsset *asset = project_edit(project, problem->asset);
    asset->room.bricks[cell_index(problem->place.cell)] = (Brick){0};
}

const Check start_in_brick_check = {
    .id = "start-in-brick",
    .kind = ASSET_ROOM,
    .severity = SEVERITY_ERROR,
    .run = find_start_in_brick,
    .fix_name = N_("Remove Brick"),
    .fix = clear_start,
};

static void find_nothing_to_break(Checking *checking)
{
    const Room room = room_as_played(checking);
    if (room_count_breakable(&room) == 0)
        checking_report(checking, (Place){PLACE_WHOLE}, _("There is nothing to break"));
}

const Check nothing_to_break_check = {
    .id = "nothing-to-break",
    .kind = ASSET_ROOM,
    .severity = SEVERITY_ERROR,
    .run = find_nothing_to_break,
};

/* A ball of any radius fits through a cell and through no narrower gap, so it can reach just the
 * cells that are joined to its start by faces. Blasts and moving bricks keep to those too. */
static void find_sealed_bricks(Checking *checking)
{
    const Room room = room_as_played(checking);
    CellSet passable = {0};
    for (int index = 0; index < ROOM_CELLS; index++) {
        const Brick brick = room.bricks[index];
        passable.has[index] = !brick_is_solid(brick) || brick_is_breakable(brick);
    }
    passable.has[cell_index(room.start)] = true;
    const CellSet reached = cell_set_joined_to(&passable, room.start);

    int count = 0;
    Place first = {PLACE_CELL};
    for (int index = 0; index < ROOM_CELLS; index++) {
        if (brick_is_breakable(room.bricks[index]) && !reached.has[index] && count++ == 0)
            first.cell = cell_from_index(index);
    }
    if (count > 0)
        checking_report(checking, first,
                        ngettext("%d brick is sealed in where the ball cannot reach it",
                                 "%d bricks are sealed in where the ball cannot reach them",
                                 (gulong)count),
                        count);
}

const Check sealed_brick_check = {
    .id = "sealed-brick",
    .kind = ASSET_ROOM,
    .severity = SEVERITY_ERROR,
    .run = find_sealed_bricks,
};

static void find_ball_that_never_moves(Checking *checking)
{
    if (room_as_played(checking).gravity == 0)
        checking_report(checking, (Place){PLACE_FIELD, "gravity"},
                        _("With no gravity, the ball can never move"));
}

static void restore_gravity(Project *project, const Problem *problem)
{
    RoomAsset *asset = project_edit(project, problem->asset);
    asset->room.gravity = room_empty().gravity;
}

const Check still_ball_check = {
    .id = "no-gravity",
    .kind = ASSET_ROOM,
    .severity = SEVERITY_WARNING,
    .run = find_ball_that_never_moves,
    .fix_name = N_("Use Normal Gravity"),
    .fix = restore_gravity,
};
