/* The Spectrum's layouts, for exports that hold them among other things. */
#pragma once

#include "formats/format.h"
#include "formats/picture/picture.h"

/* A frame as zx-plain, zx-masked or zx-half-mask writes it by default; or as zx-pieces does. */
GBytes *zx_data_bytes(const Format *format, const PictureFrame *frame);
GBytes *zx_pieces_bytes(const PictureFrame *frame);

/* The memory of a screen of 256×192 pixels. Without attributes, every cell is plain. */
GBytes *zx_screen_bytes(const uint8_t *pixels, const uint8_t *attributes);
