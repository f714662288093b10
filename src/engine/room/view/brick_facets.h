/* How each kind of brick looks, and a free bonus. */
#pragma once

#include "engine/gfx/bitmap.h"
#include "engine/room/view/stage.h"

/* One face of a solid brick. It covers that face of the cell exactly. */
void brick_face_facets(const Stage *stage, Cell cell, Wall face, Brick brick, bool ghost);

/* A sprite that faces the eye, in the middle of its cell. */
void bonus_facets(const Stage *stage, Cell cell, const Bitmap *sprite, bool ghost);
