/* PNG, in memory. */
#pragma once

#include "formats/picture/picture.h"

/* Any PNG. Only one with a palette has indices; gamma is not applied. */
bool png_decode(GBytes *bytes, Picture *picture, GError **error);

/* Both write indices of 8 bits; the first with only so many colours. */
GBytes *png_encode(const Rendering *rendering, int colour_count, GError **error);
GBytes *png_from_rendering(const Rendering *rendering, GError **error);
