#include "engine/room/view/pick.h"

/* Where a ray passes through one of the room's walls. */
typedef struct {
    Wall wall;
    double distance;
} Crossing;

static double distance_to_plane(Ray ray, Axis axis, double position)
{
    return (position - ray.origin.along[axis]) / ray.direction.along[axis];
}

static bool cross_room(Ray ray, Crossing *in, Crossing *out)
{
    *in = (Crossing){WALL_NONE, -INFINITY};
    *out = (Crossing){WALL_NONE, INFINITY};
    for (Axis axis = AXIS_X; axis <= AXIS_Z; axis++) {
        if (ray.direction.along[axis] == 0) {
            if (ray.origin.along[axis] < 0 || ray.origin.along[axis] > ROOM_UNITS)
                return false;
            continue;
        }
        const bool rising = ray.direction.along[axis] > 0;
        const double enters = distance_to_plane(ray, axis, rising ? 0 : ROOM_UNITS);
        const double leaves = distance_to_plane(ray, axis, rising ? ROOM_UNITS : 0);
        if (enters > in->distance)
            *in = (Crossing){wall_on_axis(axis, !rising), enters};
        if (leaves < out->distance)
            *out = (Crossing){wall_on_axis(axis, rising), leaves};
    }
    return in->wall != WALL_NONE && out->wall != WALL_NONE && in->distance < out->distance &&
           out->distance > 0;
}

static Cell cell_at(Ray ray, Crossing crossing)
{
    const Vec3 point = vec3_add(ray.origin, vec3_scale(ray.direction, crossing.distance));
    Cell cell;
    for (Axis axis = AXIS_X; axis <= AXIS_Z; axis++)
        cell.along[axis] = (int)fmin(fmax(point.along[axis] / CELL_UNITS, 0), ROOM_SIDE - 1);
    return cell;
}

/* The face by which the ray leaves the cell. */
static Crossing leave_cell(Ray ray, Cell cell)
{
    Crossing first = {WALL_NONE, INFINITY};
    for (Axis axis = AXIS_X; axis <= AXIS_Z; axis++) {
        if (ray.direction.along[axis] == 0)
            continue;
        const bool rising = ray.direction.along[axis] > 0;
        const double distance =
            distance_to_plane(ray, axis, (cell.along[axis] + rising) * CELL_UNITS);
        if (distance < first.distance)
            first = (Crossing){wall_on_axis(axis, rising), distance};
    }
    return first;
}

Pick room_pick(const Room *room, CellBox visible, Ray ray)
{
    Crossing in;
    Crossing out;
    if (!cross_room(ray, &in, &out))
        return (Pick){.kind = PICK_NOTHING, .face = WALL_NONE};

    Cell cell = cell_at(ray, in);
    while (!cell_box_has(visible, cell) || brick_is_empty(room_brick(room, cell))) {
        out = leave_cell(ray, cell);
        const Cell next = cell_towards(cell, out.wall);
        if (!cell_in_room(next))
            return (Pick){PICK_WALL, cell, out.wall, out.distance};
        cell = next;
        in = (Crossing){wall_opposite(out.wall), out.distance};
    }
    return (Pick){PICK_BRICK, cell, in.wall, in.distance};
}

bool room_pick_walls(Ray ray, Tile *front, Tile *back)
{
    Crossing in;
    Crossing out;
    if (!cross_room(ray, &in, &out))
        return false;
    *front = tile_facing(cell_at(ray, in), in.wall);
    *back = tile_facing(cell_at(ray, out), out.wall);
    return true;
}
