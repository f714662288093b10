/* The sheet cutter: frames, and their masks, out of a larger picture. */
#pragma once

#include "formats/option.h"
#include "formats/picture/picture.h"

extern const Option option_frame;
extern const Option option_count;
extern const Option option_origin;
extern const Option option_step;
extern const Option option_row_step;
extern const Option option_mask_origin;

typedef struct {
    int sheet; /* the frame of the picture that it is cut from */
    Rect pixels;
    Rect mask; /* empty without --mask-origin */
} Cut;

/* Where the settings put each frame: an array of Cut. Without --frame, each is a whole sheet. */
GArray *cutter_plan(const Picture *picture, const Settings *settings, GError **error);

/* In a mask's picture, any index but 0 keeps the background, as does any light colour. */
Picture *cutter_cut(const Picture *picture, const GArray *cuts, GError **error);
