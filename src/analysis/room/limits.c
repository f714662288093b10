/* Checks that a room keeps to what rooms.dat and the game can take. */
#include <glib/gi18n.h>

#include "analysis/room/room_checks.h"
#include "engine/pack/rooms_file.h"
#include "project/room/room_asset.h"
#include "project/room/title.h"

static void find_unfit_title(Checking *checking)
{
    g_autoptr(GError) error = NULL;
    if (!title_check(checking->asset->name, &error))
        checking_report(checking, (Place){PLACE_FIELD, "title"}, "%s", error->message);
}

static void fit_title(Project *project, const Problem *problem)
{
    Asset *asset = project_edit(project, problem->asset);
    g_autofree char *title = title_make_fit(asset->name);
    asset_set_name(asset, title);
}

const Check title_fits_check = {
    .id = "title",
    .kind = ASSET_ROOM,
    .severity = SEVERITY_ERROR,
    .run = find_unfit_title,
    .fix_name = N_("Make Title Fit"),
    .fix = fit_title,
};

static void find_ball_out_of_range(Checking *checking)
{
    const Room *room = &((const RoomAsset *)checking->asset)->room;
    const Room safe = room_within_limits(room);
    if (!cell_equal(safe.start, room->start))
        checking_report(checking, (Place){PLACE_FIELD, "start"},
                        _("The start, %d, %d, %d, is outside the room"), room->start.x,
                        room->start.y, room->start.z);
    if (safe.radius != room->radius)
        checking_report(checking, (Place){PLACE_FIELD, "radius"},
                        _("The radius, %d, is not from %d to %d"), room->radius, RADIUS_MIN,
                        RADIUS_MAX);
    if (safe.elasticity != room->elasticity)
        checking_report(checking, (Place){PLACE_FIELD, "elasticity"},
                        _("The elasticity, %g, is not from 0 to 1"), room->elasticity);
    if (safe.gravity != room->gravity)
        checking_report(checking, (Place){PLACE_FIELD, "gravity"},
                        _("The gravity, %g, is not from 0 to %d"), room->gravity, GRAVITY_MAX);
}

static void bring_into_range(Project *project, const Problem *problem)
{
    RoomAsset *asset = project_edit(project, problem->asset);
    asset->room = room_within_limits(&asset->room);
}

const Check ball_range_check = {
    .id = "out-of-range",
    .kind = ASSET_ROOM,
    .severity = SEVERITY_WARNING,
    .run = find_ball_out_of_range,
    .fix_name = N_("Bring Into Range"),
    .fix = bring_into_range,
};

static void find_reserved_colour(Checking *checking)
{
    const Room *room = &((const RoomAsset *)checking->asset)->room;
    for (int index = 0; index < ROOM_CELLS; index++) {
        const Brick brick = room->bricks[index];
        if (!brick_is_empty(brick) && brick_colour(brick) < COLOUR_MIN) {
            checking_report(checking, (Place){PLACE_CELL, .cell = cell_from_index(index)},
                            _("The colour, %d, is not from %d to %d"), brick_colour(brick),
                            COLOUR_MIN, COLOUR_MAX);
            return;
        }
    }
}

const Check brick_colour_check = {
    .id = "reserved-colour",
    .kind = ASSET_ROOM,
    .severity = SEVERITY_WARNING,
    .run = find_reserved_colour,
};

/* The position of the first room that rooms.dat has no space for, or -1. */
static int first_room_too_many(const Project *project)
{
    int finished = 0;
    for (int position = 0; position < project_count(project, ASSET_ROOM); position++) {
        finished += !project_room(project, position)->draft;
        if (finished > ROOMS_MAX)
            return position;
    }
    return -1;
}

static void find_too_many_rooms(Checking *checking)
{
    const Project *project = checking->project;
    if (project_count(project, ASSET_ROOM) > ROOMS_MAX &&
        checking->asset == project_nth(project, ASSET_ROOM, first_room_too_many(project)))
        checking_report(checking, (Place){PLACE_WHOLE},
                        _("There are too many rooms: %d, where the limit is %d"),
                        project_count_finished_rooms(project), ROOMS_MAX);
}

static void make_the_rest_drafts(Project *project, const Problem *problem)
{
    for (int position; (position = first_room_too_many(project)) >= 0;) {
        RoomAsset *asset = project_edit(project, project_room(project, position)->asset.id);
        asset->draft = true;
    }
}

const Check too_many_rooms_check = {
    .id = "too-many-rooms",
    .kind = ASSET_ROOM,
    .severity = SEVERITY_ERROR,
    .run = find_too_many_rooms,
    .fix_name = N_("Make the Rest Drafts"),
    .fix = make_the_rest_drafts,
};
