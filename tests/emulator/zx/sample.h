/* Random Spectrum art, and its exports. Any failure here fails the test. */
#pragma once

#include "engine/anim/animator.h"
#include "formats/export.h"
#include "project/animation/reel.h"

/* Of random bytes below `values`. */
Plane *sample_plane(int width, int height, int values);

/* With a painted mask, and as yet no frames. */
SpriteAsset *sample_sprite(const char *name);

/* An ellipse of random pixels that fills the frame, in a mask of the same shape. */
Frame *sample_add_round(SpriteAsset *sprite, int width, int height);

/* Random pixels in a random mask, so that all four pairs occur. */
Frame *sample_add_noise(SpriteAsset *sprite, int width, int height);
void sample_colour(Frame *frame);

/* `options` is like "routine=compiled draw-only=yes". */
Settings *sample_settings(const char *options);

/* The export has been run, and on success written. */
Export *sample_export(const Project *project, const Asset *subject, const char *path,
                      const char *format, const char *options, GError **error);

/* Writes that part of the animator's pixels, and all its attributes, to a screen's memory. */
void sample_put_screen(uint8_t *memory, const Animator *animator, Rect area);
