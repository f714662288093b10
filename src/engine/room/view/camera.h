/* Where the room is seen from: perspective, from its own space to pixels and back. */
#pragma once

#include "engine/gfx/surface.h"
#include "engine/room/room.h"

enum { GAME_WIDTH = 320, GAME_HEIGHT = 200 };

static inline bool game_screen_has(Point pixel)
{
    return pixel.x >= 0 && pixel.x < GAME_WIDTH && pixel.y >= 0 && pixel.y < GAME_HEIGHT;
}

/* How many times text and sprites are enlarged, on a surface of any size. */
static inline int game_scale(const Surface *surface)
{
    const int across = surface->width / GAME_WIDTH;
    const int down = surface->height / GAME_HEIGHT;
    return (int)fmax(1, fmin(across, down));
}

/* A point of view, for a picture of any size. The eye is always outside the room. */
typedef struct {
    Mat3 turn;   /* about the room's centre; the identity looks in through the near wall */
    double zoom; /* a magnification: at 1, the room fits the picture however it is turned */
    Vec2 pan;    /* of the room's centre from the picture's, in shorter sides of the picture */
} View;

/* A view, worked out for one size of picture. The centre of pixel (0, 0) is at (0.5, 0.5). */
typedef struct {
    Mat3 turn;
    Vec3 eye;     /* in the room's space */
    Vec2 centre;  /* where the room's centre is drawn */
    double focal; /* in pixels */
} Camera;

typedef struct {
    Vec3 origin, direction;
} Ray;

/* Angles are in radians. A positive yaw shows the right wall from outside, and a positive pitch
 * the top one. */
View view_orbit(double yaw, double pitch);

/* The three-quarter view of thumbnails, and of the editor on opening. */
#define VIEW_STANDARD_YAW 0.55
#define VIEW_STANDARD_PITCH 0.42

Camera camera_make(const View *view, int width, int height);

/* The point as the eye has it: x to the right, y down and z ahead, still in the room's units. */
Vec3 camera_seen(const Camera *camera, Vec3 point);

/* The point must be ahead of the eye, as everything in and near the room is. */
Vec2 camera_project(const Camera *camera, Vec3 point);

/* From the eye through that place of the picture, in the room's space. The direction's length is
 * 1. */
Ray camera_ray(const Camera *camera, Vec2 pixel);

/* The width in pixels of a cell at the room's centre. */
double camera_cell_pixels(const Camera *camera);
