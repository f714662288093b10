/* An export's sprite or animation, as an ST can play it. */
#pragma once

#include "formats/export.h"
#include "formats/picture/picture.h"
#include "project/animation/reel.h"

/* On a screen of 320×200, in VBLs, with frames of 16 colours. It fails rather than lose anything.
 */
Reel *st_reel_new(Export *export, GError **error);

/* Fails, naming the limit, for a frame that is too large or too far from its anchor. */
bool st_check_frames(const SpriteAsset *sprite, GError **error);

/* With the reel's colours, and no frames. */
Picture *st_picture_new(const Reel *reel);
