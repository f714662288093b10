#include "engine/adventure/scenery.h"

#include <stdlib.h>

#include "engine/pack/rle.h"
#include "engine/sprite/attributes.h"

enum {
    MOST = UINT16_MAX, /* of anything in a list, and in any direction */
    LONGEST_SIDE = 16384,
    LONGEST_MOVE = INT8_MAX + 1,
    WIDEST_FOOTPRINT = 16,
    RLE_MOST_GAIN = 65,
};

static Point transfer_point(Wire *wire, Point point, int reach)
{
    point.x = wire_int(wire, point.x, -reach, reach);
    point.y = wire_int(wire, point.y, -reach, reach);
    return point;
}

static Rect transfer_rect(Wire *wire, Rect rect)
{
    const Point corner = transfer_point(wire, (Point){rect.x, rect.y}, MOST);
    const Point size = transfer_point(wire, (Point){rect.width, rect.height}, MOST);
    return (Rect){corner.x, corner.y, size.x, size.y};
}

static const uint8_t *read_plane(Wire *wire, size_t size)
{
    const size_t stream_size = (size_t)wire_int(wire, 0, 0, (int)size);
    const uint8_t *stream = wire_bytes(wire, NULL, stream_size);
    if (stream_size == size || !wire_require(wire, size / RLE_MOST_GAIN <= stream_size))
        return stream;
    uint8_t *plane = wire_thing(wire, NULL, size);
    Writer unpacked = writer_make(plane, size);
    wire_require(wire,
                 plane && rle_decode(stream, stream_size, &unpacked) && unpacked.size == size);
    return plane;
}

/* The size of a stream, and the stream. It is RLE if it is shorter than the plane. */
static const uint8_t *transfer_plane(Wire *wire, const uint8_t *plane, int width, int height)
{
    const size_t size = (size_t)width * (size_t)height;
    if (wire->is_reading)
        return read_plane(wire, size);
    uint8_t *room = malloc(size);
    Writer packed = writer_make(room, room ? size - 1 : 0);
    rle_encode(plane, size, &packed);
    const size_t stream_size = packed.overrun ? size : packed.size;
    wire_int(wire, (int)stream_size, 0, (int)size);
    wire_bytes(wire, packed.overrun ? plane : room, stream_size);
    free(room);
    return plane;
}

static void transfer_colouring(Wire *wire, Colouring *colouring)
{
    for (int index = 0; index < PALETTE_SIZE; index++) {
        Rgb *colour = &colouring->palette.colours[index];
        colouring->used[index] = wire_flag(wire, colouring->used[index]);
        if (!colouring->used[index])
            continue;
        colour->red = wire_u8(wire, colour->red);
        colour->green = wire_u8(wire, colour->green);
        colour->blue = wire_u8(wire, colour->blue);
    }
}

/* Art */

static const Sprite *transfer_frame(Wire *wire, const Sprite *given)
{
    Sprite *frame = wire_thing(wire, given, sizeof *frame);
    if (!frame)
        return given;
    frame->width = wire_int(wire, frame->width, 1, LONGEST_SIDE);
    frame->height = wire_int(wire, frame->height, 1, LONGEST_SIDE);
    frame->anchor = transfer_point(wire, frame->anchor, MOST);
    frame->pixels = transfer_plane(wire, frame->pixels, frame->width, frame->height);
    frame->mask = transfer_plane(wire, frame->mask, frame->width, frame->height);
    if (wire_flag(wire, frame->attributes))
        frame->attributes = transfer_plane(wire, frame->attributes, zx_cells(frame->width),
                                           zx_cells(frame->height));
    return frame;
}

static void transfer_animation(Wire *wire, Animation *animation)
{
    const Sprite **frames =
        wire_list(wire, animation->frames, sizeof *frames, &animation->frame_count, MOST);
    for (int index = 0; index < animation->frame_count; index++)
        frames[index] = transfer_frame(wire, frames[index]);
    animation->frames = frames;

    Step *steps = wire_list(wire, animation->steps, sizeof *steps, &animation->step_count, MOST);
    wire_require(wire, animation->step_count > 0);
    for (int index = 0; index < animation->step_count; index++) {
        Step *step = &steps[index];
        step->frame = wire_int(wire, step->frame, 0, animation->frame_count - 1);
        step->ticks = wire_int(wire, step->ticks, 1, MOST);
        step->move = transfer_point(wire, step->move, LONGEST_MOVE);
        step->flipped = wire_flag(wire, step->flipped);
    }
    animation->steps = steps;
    animation->loops = wire_flag(wire, animation->loops);
}

/* Arts that differ only in their colours share one animation, which the first of them holds. */
static void transfer_art(Wire *wire, const SceneArt **arts, int index)
{
    SceneArt *art = wire_thing(wire, arts[index], sizeof *art);
    if (!art)
        return;
    arts[index] = art;
    int holder = 0;
    while (!wire->is_reading && arts[holder]->animation.frames != art->animation.frames)
        holder++;
    holder = wire_int(wire, holder, 0, index);
    if (holder == index)
        transfer_animation(wire, &art->animation);
    else
        art->animation = arts[holder]->animation;
    art->rate = wire_int(wire, art->rate, 0, MOST);
    transfer_colouring(wire, &art->colouring);
}

/* Scenes */

static void transfer_actor(Wire *wire, Actor *actor)
{
    actor->art = wire_int(wire, actor->art, 0, MOST);
    actor->at = transfer_point(wire, actor->at, MOST);
    actor->depth = wire_int(wire, actor->depth, -MOST, MOST);
    actor->flipped = wire_flag(wire, actor->flipped);
    actor->hidden = wire_flag(wire, actor->hidden);
}

/* False if there is none. */
static bool transfer_map(Wire *wire, CellMap *map)
{
    if (!wire_flag(wire, map->cells))
        return false;
    map->columns = wire_int(wire, map->columns, 1, SCENE_MAX_SIDE / 2);
    map->rows = wire_int(wire, map->rows, 1, SCENE_MAX_SIDE / 2);
    map->cell_size = wire_int(wire, map->cell_size, 1, UINT8_MAX);
    map->origin = transfer_point(wire, map->origin, SCENE_MAX_SIDE);
    map->cells = transfer_plane(wire, map->cells, map->columns, map->rows);
    return true;
}

static void transfer_hotspots(Wire *wire, Scene *scene)
{
    transfer_map(wire, &scene->click_map);
    for (int number = 1; number <= SCENE_MAX_HOTSPOTS; number++) {
        Hotspot *hotspot = &scene->hotspots[number];
        if (!wire_flag(wire, hotspot->name))
            continue;
        hotspot->name = wire_text(wire, hotspot->name);
        hotspot->bounds = transfer_rect(wire, hotspot->bounds);
        hotspot->approach = transfer_point(wire, hotspot->approach, SCENE_MAX_SIDE);
        hotspot->exit = wire_int(wire, hotspot->exit, 0, MOST);
        hotspot->entry = transfer_point(wire, hotspot->entry, SCENE_MAX_SIDE);
    }
}

static void transfer_walking(Wire *wire, Scene *scene)
{
    if (transfer_map(wire, &scene->ground.map)) {
        scene->ground.width = wire_int(wire, scene->ground.width, 1, WIDEST_FOOTPRINT);
        scene->ground.height = wire_int(wire, scene->ground.height, 1, WIDEST_FOOTPRINT);
    }
    scene->start = transfer_point(wire, scene->start, SCENE_MAX_SIDE);
    scene->hero.speed = wire_int(wire, scene->hero.speed, 0, MOST);
    for (int heading = 0; heading < HEADING_COUNT; heading++) {
        scene->hero.walks[heading] = wire_int(wire, scene->hero.walks[heading], 0, MOST);
        scene->hero.stands[heading] = wire_int(wire, scene->hero.stands[heading], 0, MOST);
    }
    scene->behind_map = transfer_plane(wire, scene->behind_map, scene->width, scene->height);
    for (int number = 1; number <= SCENE_MAX_WALK_BEHINDS; number++) {
        WalkBehind *behind = &scene->walk_behinds[number];
        behind->bounds = transfer_rect(wire, behind->bounds);
        behind->baseline = wire_int(wire, behind->baseline, -MOST, MOST);
    }
}

static const Scene *transfer_scene(Wire *wire, const Scene *given)
{
    Scene *scene = wire_thing(wire, given, sizeof *scene);
    if (!scene)
        return given;
    scene->width = wire_int(wire, scene->width, 1, SCENE_MAX_SIDE);
    scene->height = wire_int(wire, scene->height, 1, SCENE_MAX_SIDE);
    scene->is_spectrum = wire_flag(wire, scene->is_spectrum);
    int room = PALETTE_SIZE;
    for (int range = 0; range < RANGE_COUNT; range++) {
        const int least = range == RANGE_INTERFACE;
        scene->plan.sizes[range] = wire_int(wire, scene->plan.sizes[range], least, room);
        room -= scene->plan.sizes[range];
    }
    scene->interface = wire_int(wire, scene->interface, 0, MOST);
    transfer_colouring(wire, &scene->shared);
    transfer_actor(wire, &scene->picture);
    for (int place = 0; place < SCENE_MAX_ACTORS; place++)
        transfer_actor(wire, &scene->actors[place]);
    transfer_hotspots(wire, scene);
    transfer_walking(wire, scene);
    return scene;
}

void scenery_transfer(Wire *wire, Adventure *adventure)
{
    const SceneArt **arts =
        wire_list(wire, adventure->arts, sizeof *arts, &adventure->art_count, MOST);
    for (int index = 0; index < adventure->art_count; index++)
        transfer_art(wire, arts, index);
    adventure->arts = arts;

    const Scene **scenes =
        wire_list(wire, adventure->scenes, sizeof *scenes, &adventure->scene_count, MOST);
    for (int index = 0; index < adventure->scene_count; index++)
        scenes[index] = transfer_scene(wire, scenes[index]);
    adventure->scenes = scenes;
}
