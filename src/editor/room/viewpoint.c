#include "editor/room/viewpoint.h"

#include <glib.h>

#define ZOOM_MIN 0.4
#define ZOOM_MAX 6.0
#define ZOOM_PER_NOTCH 1.15

void viewpoint_reset(Viewpoint *viewpoint)
{
    viewpoint->yaw = VIEW_STANDARD_YAW;
    viewpoint->pitch = VIEW_STANDARD_PITCH;
    viewpoint->zoom = 1;
    viewpoint->pan = (Vec2){0};
}

void viewpoint_orbit(Viewpoint *viewpoint, double yaw, double pitch)
{
    viewpoint->yaw += yaw;
    viewpoint->pitch = CLAMP(viewpoint->pitch + pitch, -G_PI_2, G_PI_2);
}

void viewpoint_zoom(Viewpoint *viewpoint, double notches, Vec2 about)
{
    const double wanted = viewpoint->zoom * pow(ZOOM_PER_NOTCH, notches);
    const double factor = CLAMP(wanted, ZOOM_MIN, ZOOM_MAX) / viewpoint->zoom;
    viewpoint->zoom *= factor;
    viewpoint->pan.x = about.x + (viewpoint->pan.x - about.x) * factor;
    viewpoint->pan.y = about.y + (viewpoint->pan.y - about.y) * factor;
}

Camera viewpoint_camera(const Viewpoint *viewpoint, int width, int height)
{
    View view = view_orbit(viewpoint->yaw, viewpoint->pitch);
    view.zoom = viewpoint->zoom;
    view.pan = viewpoint->pan;
    return camera_make(&view, width, height);
}

void viewpoint_face(Viewpoint *viewpoint, Wall wall)
{
    static const double yaws[WALL_COUNT] = {
        [WALL_LEFT] = -G_PI_2,
        [WALL_RIGHT] = G_PI_2,
        [WALL_FAR] = G_PI,
    };
    static const double pitches[WALL_COUNT] = {[WALL_TOP] = G_PI_2, [WALL_BOTTOM] = -G_PI_2};
    viewpoint->yaw = yaws[wall];
    viewpoint->pitch = pitches[wall];
}

void viewpoint_cut(Viewpoint *viewpoint, int depth)
{
    if (viewpoint->cut_depth == 0) {
        const Vec3 ahead = view_orbit(viewpoint->yaw, viewpoint->pitch).turn.rows[AXIS_Z];
        Axis nearest = AXIS_Z;
        for (Axis axis = AXIS_X; axis < AXIS_Z; axis++) {
            if (fabs(ahead.along[axis]) > fabs(ahead.along[nearest]))
                nearest = axis;
        }
        viewpoint->cut_side = wall_on_axis(nearest, ahead.along[nearest] < 0);
    }
    viewpoint->cut_depth = CLAMP(depth, 0, ROOM_SIDE - 1);
}

CellBox viewpoint_visible(const Viewpoint *viewpoint)
{
    const Wall side = viewpoint->cut_side;
    CellBox box = cell_box_whole_room();
    Cell *corner = wall_sign(side) > 0 ? &box.high : &box.low;
    corner->along[wall_axis(side)] -= wall_sign(side) * viewpoint->cut_depth;
    return box;
}
