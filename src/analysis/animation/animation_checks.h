/* The checks of an animation's table and stage. */
#pragma once

#include "analysis/check.h"

extern const Check lost_sprite_check;
extern const Check lost_frame_check;
extern const Check off_cell_check;
extern const Check unusable_backdrop_check;
extern const Check backdrop_colours_check;
extern const Check idle_band_check;
