/* A layer or the painted mask of one frame, as a sheet for an easel to draw on. */
#pragma once

#include "project/pixel/easel.h"
#include "project/sprite/sprite_asset.h"

enum { LAYER_MASK = -1 };

typedef struct {
    int frame; /* a position */
    int layer; /* or LAYER_MASK */
} SheetPlace;

/* The ink half of a tool. On a mask, it makes solid and the eraser clears. */
typedef struct {
    uint8_t index;
    /* On the Spectrum the pencil sets pixels and the eraser clears them. In a frame that has
     * attributes, the pencil also sets these bits of each cell that it touches, but for those in
     * `kept`; and if the pixels are kept too, it does nothing else. */
    uint8_t attribute, kept;
    bool keeps_pixels;
} SpriteInk;

/* Why the sheet cannot be drawn on, translated; or NULL. */
const char *sheet_refusal(const SpriteAsset *sprite, SheetPlace place);

/* For the caller to unref. A mask is there to look at even when it is derived. */
const Plane *sheet_plane(const SpriteAsset *sprite, SheetPlace place);

/* `colours` are the sprite's. */
Clip sheet_lift(const SpriteAsset *sprite, SheetPlace place, const Plane *selection,
                const Palette *colours);

/* A clip's colours become the nearest that the sprite has. If that brings Spectrum cells more than
 * they can hold, they are resolved, and returned as in CellFit; otherwise this gives NULL. */
Plane *sheet_apply(SpriteAsset *sprite, const Project *project, SheetPlace place,
                   const PixelEdit *edit, SpriteInk ink);
