/* Plays an animation as the machines do. The screen is never cleared: at each tick the background
 * under the figure is put back, the bands turn, and the figure is drawn over what has been saved.
 */
#pragma once

#include "engine/anim/animation.h"

/* The pixels or the attributes of a screen, and what the figure hides of them. */
typedef struct {
    Surface shown;
    uint8_t *saved;
    Rect hidden;
} ScreenLayer;

typedef struct {
    const Animation *animation;
    ScreenLayer pixels;     /* only 0 and 1 on the Spectrum */
    ScreenLayer attributes; /* empty on other machines */
    int64_t tick;
} Animator;

/* The bytes that an animator needs. */
size_t animator_size(const Animation *animation);

/* It shows tick 0. It borrows the animation and the memory. */
Animator animator_start(const Animation *animation, uint8_t *memory);

/* Any tick from 0 may follow any other. */
void animator_show(Animator *animator, int64_t tick);

/* The screen as indices of the palette, onto a surface of its size. */
void animator_picture(const Animator *animator, Surface *picture);
