#include "engine/room/view/wall_facets.h"

#include "engine/room/view/room_palette.h"

enum { WALL_TILES = ROOM_SIDE * ROOM_SIDE };

#define GROUT_FRACTION 0.02

static const LinePen frame_pen = {INDEX_FRAME, 0.4};
static const LinePen rim_pen = {INDEX_RIM, 0.9};
static const LinePen rim_casing_pen = {INDEX_GROUT, 1.6}; /* sets a rim off from bricks behind it */

static const uint8_t tile_indices[AXIS_COUNT] = {INDEX_SIDE_WALL, INDEX_FLOOR, INDEX_END_WALL};

static Tile nth_tile(Wall wall, int n)
{
    return (Tile){wall, n / ROOM_SIDE, n % ROOM_SIDE};
}

static bool is_near(const Stage *stage, Wall wall)
{
    return stage_sees_face(stage, tile_cell((Tile){.wall = wall}), wall);
}

/* Paints the edge that two faces of a cube share. */
static void paint_edge(const Stage *stage, Vec3 centre, double side, Wall first, Wall second,
                       LinePen pen)
{
    const int lengthwise = AXIS_COUNT - (int)wall_axis(first) - (int)wall_axis(second);
    centre.along[wall_axis(first)] += wall_sign(first) * side / 2;
    centre.along[wall_axis(second)] += wall_sign(second) * side / 2;
    Vec3 from = centre;
    Vec3 to = centre;
    from.along[lengthwise] -= side / 2;
    to.along[lengthwise] += side / 2;
    stage_line(stage, from, to, pen);
}

static void paint_tile(const Stage *stage, Tile tile)
{
    Facet facet = stage_face(stage, tile_cell(tile), tile.wall);
    const Quad whole = facet.outline;
    stage_paint(stage, &facet, INDEX_GROUT);
    if (quad_inset(&whole, GROUT_FRACTION, 0.5, &facet.outline))
        stage_paint(stage, &facet, tile_indices[wall_axis(tile.wall)]);
}

/* Holes that touch are one opening, with one rim around it. */
static void paint_rim(const Stage *stage, const Room *room, Tile hole, LinePen pen)
{
    const Cell cell = tile_cell(hole);
    for (Wall side = WALL_LEFT; side <= WALL_FAR; side++) {
        const Cell next = cell_towards(cell, side);
        if (wall_axis(side) == wall_axis(hole.wall) ||
            (cell_in_room(next) && room_has_hole(room, tile_facing(next, hole.wall))))
            continue;
        paint_edge(stage, cell_centre(cell), CELL_UNITS, hole.wall, side, pen);
    }
}

/* Of all the near walls, or of all the far ones. */
static void paint_rims(const Stage *stage, const Room *room, bool near, LinePen pen)
{
    for (Wall wall = WALL_LEFT; wall <= WALL_FAR; wall++) {
        if (is_near(stage, wall) != near)
            continue;
        for (int n = 0; n < WALL_TILES; n++)
            if (room_has_hole(room, nth_tile(wall, n)))
                paint_rim(stage, room, nth_tile(wall, n), pen);
    }
}

void far_wall_facets(const Stage *stage, const Room *room)
{
    for (Wall wall = WALL_LEFT; wall <= WALL_FAR; wall++) {
        if (is_near(stage, wall))
            continue;
        for (int n = 0; n < WALL_TILES; n++)
            if (!room_has_hole(room, nth_tile(wall, n)))
                paint_tile(stage, nth_tile(wall, n));
    }
    paint_rims(stage, room, false, rim_pen);
}

void near_wall_facets(const Stage *stage, const Room *room)
{
    const Vec3 centre = vec3_scale(vec3(1, 1, 1), ROOM_UNITS / 2.0);
    for (Wall first = WALL_LEFT; first <= WALL_FAR; first++)
        for (Wall second = first; second <= WALL_FAR; second++)
            if (wall_axis(first) != wall_axis(second) &&
                (is_near(stage, first) || is_near(stage, second)))
                paint_edge(stage, centre, ROOM_UNITS, first, second, frame_pen);
    paint_rims(stage, room, true, rim_casing_pen);
    paint_rims(stage, room, true, rim_pen);
}
