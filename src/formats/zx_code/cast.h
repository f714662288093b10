/* From a Spectrum sprite's frames to the figure that code is written for. */
#pragma once

#include "compile/z80/figure.h"
#include "project/sprite/sprite_asset.h"

/* A frame of the figure: one of the sprite's, perhaps mirrored. */
typedef struct {
    int frame;
    bool flipped;
} Role;

/* For the cell routines, the frames are padded on the left so that they begin on a cell when the
 * anchor is at `place`. Each frame may be drawn at every spot where it fits on the screen. */
Figure *figure_cast(const SpriteAsset *sprite, const GArray *roles, Method method, Point place,
                    GError **error);

/* Each of the sprite's frames, in order. */
GArray *roles_of_sprite(const SpriteAsset *sprite);

/* The memory for code and data, above BASIC's least and below any screen that is paged in. */
enum { ZX_MEMORY_START = 0x5F00 };
int method_memory_end(Method method);

/* Fails, naming the asset, the size and the limit, if that many bytes do not fit there. */
bool method_check_size(Method method, const Asset *asset, size_t size, GError **error);
