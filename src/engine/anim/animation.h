/* An animation as a machine plays it: a table of steps, and the stage on which they are shown.
 * What is on the screen depends only on the tick, which counts from 0.
 *
 * Steps. The figure has a place, at first `start`. As a step begins, its move is added to the
 * place, and its frame is then shown for its ticks. So tick 0 already shows the first step's move.
 * After the last step comes the first again; or, without `loops`, the last stays for good.
 *
 * Frames. A frame is drawn by sprite_draw(), with its anchor on the place. A flip swaps left and
 * right about the anchor's column, and leaves the move as it is.
 *
 * Edges. A frame is clipped to the screen, and never drawn twice. The place wraps round within
 * `range`, so a figure walks right off one edge before it comes in at the other.
 *
 * Bands. A band's rows of the backdrop turn round within the screen's width: at tick t, column x
 * shows the backdrop's column (x + floor(t × speed / BAND_SPEED_UNIT)) mod width. The figure stands
 * on the screen, and is not carried along. This is what an STE does in hardware; a Spectrum cannot
 * keep up with it, and has no bands.
 *
 * Attributes. On the Spectrum, a frame that has attributes puts all of them on the screen, mirrored
 * if it is flipped, starting at the cell that holds the frame's top left pixel. */
#pragma once

#include "engine/sprite/sprite.h"

enum { BAND_SPEED_UNIT = 16, RANGE_GRAIN = 16 };

typedef struct {
    int frame; /* a position in the frames */
    int ticks; /* at least 1 */
    Point move;
    bool flipped;
} Step;

typedef struct {
    int top, height;
    int speed; /* in sixteenths of a pixel a tick; above zero, the picture moves to the left */
} Band;

/* The caller owns all that it points to. */
typedef struct {
    const Sprite *const *frames;
    int frame_count;
    const Step *steps;
    int step_count; /* at least 1 */
    bool loops;

    Point start;
    Rect range;                /* from animation_range() */
    Surface backdrop;          /* of the screen's size; only 0 and 1 on the Spectrum */
    const uint8_t *attributes; /* the backdrop's, on the Spectrum; otherwise NULL */
    const Band *bands;         /* from the top down, on the screen, and without overlaps */
    int band_count;
} Animation;

typedef struct {
    int step;
    Point place; /* within the range */
} Pose;

/* The screen, with margins in which every step's frame is out of sight. They are multiples of
 * RANGE_GRAIN, so wrapping round keeps a figure's shift within a byte or a word. */
Rect animation_range(const Animation *animation);

/* The ticks that pass before a step begins; for `step_count`, those of the whole table. */
int64_t animation_ticks_before(const Animation *animation, int step);

/* The sum of the moves before a step; for `step_count`, of all. */
Point animation_moves_before(const Animation *animation, int step);

Pose animation_pose(const Animation *animation, int64_t tick);

/* The backdrop's column that the band has at the screen's left edge. */
int band_offset(Band band, int64_t tick, int width);
