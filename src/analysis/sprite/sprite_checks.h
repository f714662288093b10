#pragma once

#include "analysis/check.h"

/* Will the machine draw the sprite as the editor shows it? */
extern const Check stray_pixels_check;
extern const Check missing_palette_check;
extern const Check colour_range_check;
extern const Check frame_size_check;
