/* Changes of how a picture holds its colours: ink and paper, indices, or true colour. */
#pragma once

#include "formats/picture/picture.h"

/* Makes a Spectrum picture one of ordinary indices: 0 to 15, or 0 and 1 if it has no attributes. */
void picture_apply_attributes(Picture *picture);

/* Gives every pixel that a mask or the transparent index lets through an alpha of 0. */
void picture_make_true_colour(Picture *picture);

/* Gives indices to a picture in true colour, and a note of any loss. */
void picture_reduce(Picture *picture, ReduceGoal goal);

/* The same, around the picture's own palette if that loses nothing. */
void picture_reduce_freely(Picture *picture, ReduceGoal goal);
