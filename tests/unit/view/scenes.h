/* Rooms, views and surfaces for the renderer's tests. */
#pragma once

#include <glib.h>

#include "engine/base/random.h"
#include "engine/room/view/room_draw.h"
#include "engine/room/view/room_palette.h"

/* Leaves out the greys, so that a grey pixel can only be the ball. */
enum { LAST_HUE = INDEX_FIRST_BALL / RAMP_SHADES - 1 };

/* Exactly as large as it must be, so that the sanitizer sees any stray write. */
static inline Surface surface_new(int width, int height)
{
    return (Surface){g_malloc0((size_t)width * (size_t)height), width, height};
}

static inline void surface_free(Surface *surface)
{
    g_free(surface->pixels);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Surface, surface_free)

static inline uint8_t pixel_at(const Surface *surface, int x, int y)
{
    return surface_row(surface, y)[x];
}

static inline int count_pixels(const Surface *surface, int first_index, int last_index)
{
    int count = 0;
    for (int i = 0; i < surface->width * surface->height; i++)
        count += surface->pixels[i] >= first_index && surface->pixels[i] <= last_index;
    return count;
}

static inline Ray ray_through(const Camera *camera, int x, int y)
{
    return camera_ray(camera, (Vec2){x + 0.5, y + 0.5});
}

/* Plain bricks, from very few to a full room, and a few holes. */
static inline Room random_room(Random *random)
{
    Room room = room_empty();
    const double fullness = pow(random_between(random, 0.1, 1), 2);
    for (int index = 0; index < ROOM_CELLS; index++) {
        const int colour = COLOUR_MIN + random_below(random, LAST_HUE - COLOUR_MIN + 1);
        if (random_between(random, 0, 1) < fullness)
            room.bricks[index] = brick_make(BRICK_PLAIN, colour, false);
    }
    for (int i = 0; i < 12; i++) {
        const Cell cell = cell_from_index(random_below(random, ROOM_CELLS));
        const Tile tile = tile_facing(cell, (Wall)random_below(random, WALL_COUNT));
        room.holes[tile.wall][tile.row][tile.column] = 1;
    }
    return room;
}

/* The whole room, or with one axis cut short. */
static inline CellBox random_cutaway(Random *random)
{
    CellBox box = cell_box_whole_room();
    const int axis = random_below(random, 2 * AXIS_COUNT);
    if (axis < AXIS_COUNT) {
        box.low.along[axis] = random_below(random, ROOM_SIDE / 2);
        box.high.along[axis] -= random_below(random, ROOM_SIDE / 2);
    }
    return box;
}

/* Any turn at all, roll included. */
static inline View random_view(Random *random)
{
    const double yaw = random_between(random, -G_PI, G_PI);
    View view = view_orbit(yaw, asin(random_between(random, -1, 1)));
    const double roll = random_between(random, -G_PI, G_PI);
    const Vec3 right = view.turn.rows[AXIS_X];
    const Vec3 down = view.turn.rows[AXIS_Y];
    view.turn.rows[AXIS_X] = vec3_add(vec3_scale(right, cos(roll)), vec3_scale(down, sin(roll)));
    view.turn.rows[AXIS_Y] = vec3_sub(vec3_scale(down, cos(roll)), vec3_scale(right, sin(roll)));
    view.zoom = exp(random_between(random, log(0.8), log(6)));
    view.pan.x = random_between(random, -0.3, 0.3) * view.zoom;
    view.pan.y = random_between(random, -0.3, 0.3) * view.zoom;
    return view;
}

static inline Camera standard_camera(const Surface *surface)
{
    const View view = view_orbit(VIEW_STANDARD_YAW, VIEW_STANDARD_PITCH);
    return camera_make(&view, surface->width, surface->height);
}

/* No ball, stars or title. */
static inline RoomPicture bare_picture(const Room *room)
{
    return (RoomPicture){.room = room, .visible = cell_box_whole_room()};
}

/* Lines lie over whatever a ray finds. The dark casing of a rim shares the grout's index. */
static inline bool may_be_line(uint8_t index)
{
    return index == INDEX_FRAME || index == INDEX_RIM || index == INDEX_GROUT;
}

static inline bool is_tile(uint8_t index)
{
    return index == INDEX_SIDE_WALL || index == INDEX_END_WALL || index == INDEX_FLOOR;
}
