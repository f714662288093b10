/* What an actor or the hero looks like at a tick. */
#pragma once

#include "engine/scene/visit.h"

typedef struct {
    ArtId art;
    const Sprite *sprite; /* NULL if there is nothing to show */
    Point at;
    bool flipped;
    int baseline; /* things are drawn in the order of these */
} Look;

/* An animation's moves carry the actor along, and round the screen's edges. */
Look actor_look(const Actor *actor, const Visit *visit, const Adventure *adventure);

/* The way moves the hero, and its animations' moves do not. A frame whose anchor is still in its
 * corner stands on the middle of its bottom row. */
Look hero_look(const Visit *visit, const Adventure *adventure);

static inline Rect look_bounds(Look look)
{
    return look.sprite ? sprite_bounds(look.sprite, look.at, look.flipped) : (Rect){0};
}
