/* The formats that hold pictures, and what they all need. */
#pragma once

#include "formats/sprite/sprite_export.h"
#include "formats/sprite/sprite_import.h"

extern const Format png_format;
extern const Format gif_format;
extern const Format bmp_format;
extern const Format pcx_format;
extern const Format iff_format;
extern const Format aseprite_format;
extern const Format csp_format;

extern const Format scr_format;
extern const Format sevenup_format;
extern const Format zx_plain_format;
extern const Format zx_masked_format;
extern const Format zx_half_mask_format;
extern const Format zx_pieces_format;

extern const Format degas_format;
extern const Format degas_packed_format;
extern const Format neochrome_format;
extern const Format st_planar_format;
extern const Format st_masked_format;
