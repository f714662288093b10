/* The room renderer. The game, the editor and the command line all draw through it. */
#pragma once

#include "engine/gfx/surface.h"
#include "engine/room/view/facet.h"
#include "engine/room/view/sky.h"

typedef struct {
    const Room *room;
    CellBox visible;       /* bricks outside it are cut away; the walls stay */
    const CellSet *ghosts; /* these cells are drawn see-through; may be NULL */
    Vec3 ball;             /* its centre, which may be outside the room */
    double ball_radius;    /* 0 for no ball */
    int ball_colour;       /* that its greys are changed for; 0 leaves them */
    const Art *art;        /* may be NULL */
    const Sky *sky;        /* may be NULL */
    bool stars;
    bool title;
} RoomPicture;

/* The whole room with the ball at its start, stars and title. It borrows `room`. */
RoomPicture room_picture(const Room *room);

/* Sets every pixel of the surface, for which the camera must have been made. */
void room_draw(Surface *surface, const Camera *camera, const RoomPicture *picture);

/* The walls and bricks that room_draw() paints, for those who would paint them another way. */
void room_facets(const Camera *camera, const RoomPicture *picture, Painter painter);

/* One brick or bonus as a room would show it, filling a surface of INDEX_TRANSPARENT. */
void brick_draw_alone(Surface *surface, Brick brick, const Art *art);
