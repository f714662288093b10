#pragma once

#include "analysis/check.h"

/* Can the room be played and won? */
extern const Check start_in_brick_check;
extern const Check nothing_to_break_check;
extern const Check sealed_brick_check;
extern const Check still_ball_check;

/* Does it keep to the game's limits? */
extern const Check title_fits_check;
extern const Check ball_range_check;
extern const Check brick_colour_check;
extern const Check too_many_rooms_check;
