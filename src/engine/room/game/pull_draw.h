/* The two signs of where gravity points. */
#pragma once

#include "engine/gfx/surface.h"
#include "engine/room/view/camera.h"

/* Lights that wall in a picture that room_draw() has made with the same camera. A wall
 * that is lit already keeps its tiles. */
void pull_light_wall(Surface *surface, const Camera *camera, Wall pull, int colour);

/* A solid arrow that turns with the room, within a square. */
void pull_draw_arrow(Surface *surface, const Mat3 *turn, Rect square, Wall pull, int colour);
