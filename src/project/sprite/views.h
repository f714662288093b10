/* The ways to look at a frame while it is being drawn. */
#pragma once

#include "project/sprite/sprite_asset.h"

typedef enum {
    SPRITE_VIEW_PIXELS,
    SPRITE_VIEW_MASK,
    SPRITE_VIEW_PAIRS,  /* each pair of pixel and mask in a colour of its own */
    SPRITE_VIEW_RESULT, /* drawn by the engine over a background */
} SpriteView;

/* The indices of the pairs view. */
typedef enum { PAIR_COVERS, PAIR_DRAWS, PAIR_KEEPS, PAIR_MIXES, PAIR_COUNT } MaskPair;
extern const Palette pair_colours;

typedef enum { BACKDROP_CHECKS, BACKDROP_STRIPES, BACKDROP_PLAIN, BACKDROP_PICTURE } Backdrop;

typedef struct {
    SpriteView view;
    bool half_mask;
    bool flashed; /* the phase in which flashing cells swap their colours */

    /* For the result. A picture is the first frame of another sprite; patterns use `index`. */
    Backdrop backdrop;
    const SpriteAsset *picture;
    Palette picture_colours;
    uint8_t index;
    Point offset; /* of the frame, from the middle of the background */
} Viewing;

/* Of the frame's size; but the result is of the background's, as in viewing_stage(). */
Rendering *frame_view(const SpriteAsset *sprite, const Frame *frame, const Palette *colours,
                      const Viewing *viewing);

/* Whether `picture` can be the background of `sprite`: both are the Spectrum's, or neither is. */
bool sprite_can_stand_on(const SpriteAsset *sprite, const SpriteAsset *picture);

/* The background's size, and where the frame's corner starts on it. */
Rect viewing_stage(const Viewing *viewing, const Frame *frame);
