/* An export's sprite or animation, made ready for Spectrum code. */
#pragma once

#include "compile/z80/figure.h"
#include "formats/export.h"
#include "project/animation/reel.h"

typedef enum {
    PURPOSE_SOURCE, /* all the sprite's frames, for any place, and then those that steps mirror */
    PURPOSE_TAPE,   /* only the frames that the animation shows, for the places where it does */
} Purpose;

typedef struct {
    Reel *reel;
    Figure *figure;
    Animation animation; /* the reel's, recast for the figure; no steps for a sprite's source */
} Production;

/* The subject's reel. Another machine's sprite is converted, if that does not change its look. */
Reel *zx_reel_new(Export *export, GError **error);

/* Says which of the user's steps an error on its way up is about, and returns false. */
bool fail_in_step(GError **error, const Reel *reel, int step);

Production *production_new(Export *export, Purpose purpose, GError **error);
void production_free(Production *production);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Production, production_free)
