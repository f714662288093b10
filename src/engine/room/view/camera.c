#include "engine/room/view/camera.h"

#define EYE_DISTANCE (3.25 * ROOM_UNITS)

static Vec3 room_centre(void)
{
    return vec3(ROOM_UNITS / 2.0, ROOM_UNITS / 2.0, ROOM_UNITS / 2.0);
}

View view_orbit(double yaw, double pitch)
{
    const Vec3 right = vec3(cos(yaw), 0, sin(yaw));
    const Vec3 down = vec3(sin(yaw) * sin(pitch), cos(pitch), -cos(yaw) * sin(pitch));
    const Vec3 ahead = vec3(-sin(yaw) * cos(pitch), sin(pitch), cos(yaw) * cos(pitch));
    return (View){.turn = {{right, down, ahead}}, .zoom = 1};
}

Camera camera_make(const View *view, int width, int height)
{
    /* The sphere through the room's corners just fits the shorter side. */
    const double radius = vec3_length(room_centre());
    const double tangent = radius / sqrt(EYE_DISTANCE * EYE_DISTANCE - radius * radius);
    const double side = width < height ? width : height;
    return (Camera){
        .turn = view->turn,
        .eye = vec3_sub(room_centre(), vec3_scale(view->turn.rows[AXIS_Z], EYE_DISTANCE)),
        .centre = {width / 2.0 + view->pan.x * side, height / 2.0 + view->pan.y * side},
        .focal = view->zoom * side / 2 / tangent,
    };
}

Vec3 camera_seen(const Camera *camera, Vec3 point)
{
    return mat3_apply(&camera->turn, vec3_sub(point, camera->eye));
}

Vec2 camera_project(const Camera *camera, Vec3 point)
{
    const Vec3 seen = camera_seen(camera, point);
    const double scale = camera->focal / seen.z;
    return (Vec2){camera->centre.x + seen.x * scale, camera->centre.y + seen.y * scale};
}

Ray camera_ray(const Camera *camera, Vec2 pixel)
{
    const Vec3 seen = vec3(pixel.x - camera->centre.x, pixel.y - camera->centre.y, camera->focal);
    return (Ray){camera->eye, mat3_unapply(&camera->turn, vec3_scale(seen, 1 / vec3_length(seen)))};
}

double camera_cell_pixels(const Camera *camera)
{
    return camera->focal * CELL_UNITS / camera_seen(camera, room_centre()).z;
}
