/* From the export's sprite to the pictures that encoders take. Losses become the export's notes. */
#pragma once

#include "formats/export.h"
#include "formats/picture/picture.h"
#include "project/sprite/convert.h"

const SpriteAsset *export_sprite(const Export *export);

/* The export's project with that sprite on the machine. It fails if it would visibly change. */
Project *export_convert(Export *export, const SpriteAsset *sprite, Target machine, GError **error);

/* The frames as the machine draws them: each with a mask, and with 0 for the transparent index.
 * `machine` is TARGET_ZX or TARGET_ST. It fails for a sprite that would visibly have to change. */
Picture *export_for_machine(Export *export, Target machine, GError **error);

/* The frames as they look, in ordinary indices, each with a mask of just what is see-through. */
Picture *export_shown(Export *export, const SpriteAsset *sprite);

/* Gives such a picture of the sprite a transparent index in place of its masks. */
void export_use_transparent_index(Export *export, const SpriteAsset *sprite, Picture *picture);

/* The frames as they look, with a transparent index in place of masks: as one frame, side by side
 * from the left; or as frames of one size, with their anchors in one place. A scene's strip is its
 * screen. */
Picture *export_strip(Export *export, GError **error);
Picture *export_flipbook(Export *export, GError **error);

/* One frame of that size for the machine, without a mask, that has the sprite's frames in rows. */
Picture *export_screen(Export *export, Target machine, Point size, GError **error);

/* Fails, naming the sprite, its size and the limit, if a frame is larger. */
bool sprite_check_frames(const SpriteAsset *sprite, Point limit, GError **error);

/* Adds a sentence about any loss to `notes`. */
void note_conversion(GPtrArray *notes, Target target, ConversionLoss loss);
