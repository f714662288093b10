#include "project/room/room_asset.h"
#include "project/room/game_sprites.h"

#include <glib/gi18n.h>

#include "engine/room/view/room_draw.h"
#include "engine/room/view/room_palette.h"
#include "project/palette/palette_asset.h"
#include "project/room/grid_text.h"
#include "project/room/replay_json.h"
#include "project/room/title.h"

static void share(Asset *copy)
{
    replay_ref(((RoomAsset *)copy)->replay);
}

static void clear(Asset *asset)
{
    replay_unref(((RoomAsset *)asset)->replay);
}

static size_t weigh(const Asset *asset, const Asset *other)
{
    const Replay *replay = ((const RoomAsset *)asset)->replay;
    const bool is_shared = other && ((const RoomAsset *)other)->replay == replay;
    return replay && !is_shared ? replay->count * sizeof(Pull) : 0;
}

static void renamed(Asset *asset)
{
    title_encode(asset->name, ((RoomAsset *)asset)->room.title);
}

static bool equal(const Asset *a, const Asset *b)
{
    const RoomAsset *first = (const RoomAsset *)a;
    const RoomAsset *second = (const RoomAsset *)b;
    return first->draft == second->draft && room_equal(&first->room, &second->room) &&
           replay_equal(first->replay, second->replay);
}

static const char *const axis_keys[AXIS_COUNT] = {"x", "y", "z"};

static void write_grid(json_object *object, const Room *room, Grid grid)
{
    json_object *rows = json_put_list(object, grid_name(grid));
    for (int row = 0; row < ROOM_SIDE; row++) {
        g_autofree char *text = grid_row_to_text(room, grid, row);
        json_object_array_add(rows, json_object_new_string(text));
    }
}

static void write_json(const Asset *asset, json_object *object)
{
    const Room *room = &((const RoomAsset *)asset)->room;
    json_put_flag(object, "draft", ((const RoomAsset *)asset)->draft);
    json_put_int(object, "title-colour", room->title_colour);
    json_object *start = json_put_object(object, "start");
    for (int axis = 0; axis < AXIS_COUNT; axis++)
        json_put_int(start, axis_keys[axis], room->start.along[axis]);
    json_put_int(object, "radius", room->radius);
    json_put_float(object, "elasticity", room->elasticity);
    json_put_float(object, "gravity", room->gravity);
    for (int index = 0; index < GRID_COUNT; index++)
        write_grid(object, room, grid_nth(index));
    replay_write_json(((const RoomAsset *)asset)->replay, object);
}

static void read_grid(Fields *fields, Room *room, Grid grid)
{
    const char *rows[ROOM_SIDE];
    if (!fields_texts(fields, grid_name(grid), rows, ROOM_SIDE))
        return;
    for (int row = 0; row < ROOM_SIDE; row++) {
        g_autoptr(GError) error = NULL;
        if (!grid_row_from_text(room, grid, row, rows[row], &error))
            fields_reject(fields, grid_name(grid), _("row %d: %s"), row + 1, error->message);
    }
}

static void read_json(Asset *asset, Fields *fields)
{
    Room *room = &((RoomAsset *)asset)->room;
    renamed(asset);
    ((RoomAsset *)asset)->draft = fields_flag(fields, "draft");
    room->title_colour = (uint8_t)fields_int(fields, "title-colour", 0, UINT8_MAX);
    Fields start = fields_open(fields_value(fields, "start", json_type_object));
    for (int axis = 0; axis < AXIS_COUNT; axis++)
        room->start.along[axis] = fields_int(&start, axis_keys[axis], INT16_MIN, INT16_MAX);
    fields_close_into(&start, fields, "“start”");
    room->radius = (uint8_t)fields_int(fields, "radius", 0, UINT8_MAX);
    room->elasticity = fields_float(fields, "elasticity");
    room->gravity = fields_float(fields, "gravity");
    for (int index = 0; index < GRID_COUNT; index++)
        read_grid(fields, room, grid_nth(index));
    ((RoomAsset *)asset)->replay = replay_read_json(fields);
}

static char *summarise(const Asset *asset)
{
    const int count = room_count_breakable(&((const RoomAsset *)asset)->room);
    if (((const RoomAsset *)asset)->draft)
        return g_strdup(_("Draft, not exported"));
    return g_strdup_printf(ngettext("%d brick", "%d bricks", (gulong)count), count);
}

static void describe(const Asset *asset, json_object *facts)
{
    const Room *room = &((const RoomAsset *)asset)->room;
    int bricks = 0;
    int bonuses = 0;
    int holes = 0;
    for (int index = 0; index < ROOM_CELLS; index++) {
        bricks += brick_is_solid(room->bricks[index]);
        bonuses += brick_is_bonus(room->bricks[index]);
        holes += ((const uint8_t *)room->holes)[index] != 0;
    }
    json_object_object_add(facts, "draft",
                           json_object_new_boolean(((const RoomAsset *)asset)->draft));
    json_put_int(facts, "bricks", bricks);
    json_put_int(facts, "breakable", room_count_breakable(room));
    json_put_int(facts, "bonuses", bonuses);
    json_put_int(facts, "holes", holes);
}

static Rendering *render(const Asset *asset, const Project *project, int width, int height)
{
    const Palette palette = project_room_palette(project);
    Rendering *rendering = rendering_new(width, height, &palette);
    const View view = view_orbit(VIEW_STANDARD_YAW, VIEW_STANDARD_PITCH);
    const Camera camera = camera_make(&view, width, height);
    g_autoptr(GameArt) art = game_art_new(project);
    RoomPicture picture = room_picture(&((const RoomAsset *)asset)->room);
    picture.art = &art->art;
    /* On a thumbnail, both would only be clutter. */
    picture.stars = picture.title = height >= GAME_HEIGHT;
    room_draw(&rendering->surface, &camera, &picture);
    return rendering;
}

const AssetClass room_asset_class = {
    .key = "rooms",
    .name_key = "title",
    .noun = N_("room"),
    .names_repeat = true,
    .size = sizeof(RoomAsset),
    .share = share,
    .clear = clear,
    .renamed = renamed,
    .equal = equal,
    .weigh = weigh,
    .write = write_json,
    .read = read_json,
    .summarise = summarise,
    .describe = describe,
    .render = render,
};

RoomAsset *room_asset_new(const Room *room)
{
    g_autofree char *title = title_decode(room->title);
    RoomAsset *asset = asset_new(ASSET_ROOM, title);
    asset->room = *room;
    return asset;
}

void room_keep_replay(RoomAsset *asset, const Replay *replay)
{
    const Replay *old = asset->replay;
    asset->replay = replay_ref(replay);
    replay_unref(old);
}

const Replay *room_fresh_replay(const RoomAsset *asset)
{
    return asset->replay && !replay_why_stale(asset->replay, &asset->room) ? asset->replay : NULL;
}

const RoomAsset *project_room(const Project *project, int position)
{
    return (const RoomAsset *)project_nth(project, ASSET_ROOM, position);
}

int project_count_finished_rooms(const Project *project)
{
    int count = 0;
    for (int position = 0; position < project_count(project, ASSET_ROOM); position++)
        count += !project_room(project, position)->draft;
    return count;
}

Palette project_room_palette(const Project *project)
{
    const PaletteAsset *own = project_gravitoid_palette(project);
    return own ? palette_shown(own) : room_palette();
}
