/* GIF, in memory. */
#pragma once

#include "formats/picture/picture.h"

enum { GIF_TICK_MILLISECONDS = 10 };

/* Each frame is whole, as a viewer shows it. They have indices if they all share one palette. */
bool gif_decode(GBytes *bytes, Picture *picture, GError **error);

/* The frames have indices, one size and no masks. Several play in a loop, or once. */
GBytes *gif_encode(const Picture *picture);
