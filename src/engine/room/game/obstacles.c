#include "engine/room/game/obstacles.h"

/* A ball this close to a surface touches it. Without that, one that settles between two edges would
 * close in on them by ever smaller moves. */
static const double SKIN = 1e-4;

/* Far above the error of a product of two lengths, and far below anything that can be seen. */
static const double ROUNDING = 1e-11;

/* The part of a move during which the ball's centre is in one cell. The ball is smaller than a
 * cell, so it can only meet the 26 around that one: 6 by a face, 12 by an edge and 8 by a corner.
 */
typedef struct {
    Cell home;
    Vec3 start, move;
    double radius;
    double length; /* as a fraction of the move */
} Leg;

Cell cell_nearest(Vec3 point)
{
    Cell cell = cell_make(0, 0, 0);
    for (int axis = 0; axis < AXIS_COUNT; axis++) {
        if (point.along[axis] >= ROOM_UNITS - CELL_UNITS)
            cell.along[axis] = ROOM_SIDE - 1;
        else if (point.along[axis] > 0)
            cell.along[axis] = (int)(point.along[axis] / CELL_UNITS);
    }
    return cell;
}

bool cell_overlaps_ball(Cell cell, Vec3 centre, double radius)
{
    const Vec3 offset = vec3_sub(centre, cell_centre(cell));
    double distance_squared = 0;
    for (int axis = 0; axis < AXIS_COUNT; axis++) {
        const double beyond = fabs(offset.along[axis]) - CELL_UNITS / 2.0;
        if (beyond > 0)
            distance_squared += beyond * beyond;
    }
    return distance_squared < radius * radius - ROUNDING;
}

/* True if an obstacle between `home` and `cell` is met no later. Leaving those edges and corners
 * out is what makes a floor of bricks one smooth floor. */
static bool is_sheltered(const Obstacles *obstacles, Cell home, Cell cell)
{
    for (int axis = 0; axis < AXIS_COUNT; axis++) {
        if (cell.along[axis] == home.along[axis])
            continue;
        Cell nearer = cell;
        nearer.along[axis] = home.along[axis];
        if (obstacles_has(obstacles, nearer) || is_sheltered(obstacles, home, nearer))
            return true;
    }
    return false;
}

/* Faces, edges and corners differ only in the number of axes that the distance is measured on:
 * those on which the cell is not level with the ball's. */
static bool leg_meets(const Leg *leg, Cell cell, Contact *contact)
{
    Vec3 offset = vec3(0, 0, 0);
    Vec3 move = vec3(0, 0, 0);
    for (int axis = 0; axis < AXIS_COUNT; axis++) {
        const int own = leg->home.along[axis];
        const int other = cell.along[axis];
        if (other != own) {
            offset.along[axis] = leg->start.along[axis] - (other > own ? other : own) * CELL_UNITS;
            move.along[axis] = leg->move.along[axis];
        }
    }
    const double closing = -vec3_dot(offset, move);
    if (closing <= ROUNDING)
        return false;

    double fraction = 0;
    const double clearance = vec3_dot(offset, offset) - leg->radius * leg->radius;
    if (clearance > 2 * leg->radius * SKIN) {
        const double discriminant = closing * closing - vec3_dot(move, move) * clearance;
        if (discriminant < 0)
            return false;
        fraction = clearance / (closing + sqrt(discriminant));
        if (fraction > leg->length)
            return false;
    }
    offset = vec3_add(offset, vec3_scale(move, fraction));
    *contact = (Contact){cell, vec3_scale(offset, 1 / vec3_length(offset)), fraction};
    return true;
}

/* The home cell, and those of its neighbours that the ball comes near. */
static CellBox leg_reach(const Leg *leg)
{
    const double reach = leg->radius + SKIN;
    CellBox box = {leg->home, leg->home};
    for (int axis = 0; axis < AXIS_COUNT; axis++) {
        const double from = leg->start.along[axis] - leg->home.along[axis] * CELL_UNITS;
        const double to = from + leg->move.along[axis] * leg->length;
        box.low.along[axis] -= (from < to ? from : to) < reach;
        box.high.along[axis] += (from > to ? from : to) > CELL_UNITS - reach;
    }
    return box;
}

static bool leg_first_contact(const Leg *leg, const Obstacles *obstacles, Contact *first)
{
    const CellBox box = leg_reach(leg);
    bool found = false;
    for (int z = box.low.z; z <= box.high.z; z++) {
        for (int y = box.low.y; y <= box.high.y; y++) {
            for (int x = box.low.x; x <= box.high.x; x++) {
                const Cell cell = cell_make(x, y, z);
                Contact contact;
                if (obstacles_has(obstacles, cell) && leg_meets(leg, cell, &contact) &&
                    (!found || contact.fraction < first->fraction) &&
                    !is_sheltered(obstacles, leg->home, cell)) {
                    *first = contact;
                    found = true;
                }
            }
        }
    }
    return found;
}

/* Ends the leg where the centre leaves its cell, if it does, and returns the face that it leaves
 * by.
 */
static Wall leg_cut(Leg *leg)
{
    Wall face = WALL_NONE;
    for (Axis axis = AXIS_X; axis <= AXIS_Z; axis++) {
        const bool rising = leg->move.along[axis] > 0;
        const double ahead = (leg->home.along[axis] + rising) * CELL_UNITS - leg->start.along[axis];
        const double distance = rising ? ahead : -ahead;
        const double speed = fabs(leg->move.along[axis]);
        if (speed > 0 && distance < speed * leg->length) {
            leg->length = distance > 0 ? distance / speed : 0;
            face = wall_on_axis(axis, rising);
        }
    }
    return face;
}

bool obstacles_sweep(const Obstacles *obstacles, Vec3 centre, double radius, Vec3 move,
                     Contact *contact)
{
    double done = 0;
    for (Cell home = cell_nearest(centre); cell_in_room(home);) {
        Leg leg = {home, vec3_add(centre, vec3_scale(move, done)), move, radius, 1 - done};
        const Wall face = leg_cut(&leg);
        if (leg_first_contact(&leg, obstacles, contact)) {
            contact->fraction += done;
            return true;
        }
        if (face == WALL_NONE)
            break;
        done += leg.length;
        home = cell_towards(home, face);
    }
    return false;
}
