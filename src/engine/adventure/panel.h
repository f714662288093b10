/* Where the boxes over a scene go: a choice or a menu of actions, and what is being said. */
#pragma once

#include "engine/adventure/hand.h"

enum { PANEL_PADDING = 4 }; /* in the font's pixels */

typedef struct {
    Rect frame;
    int scale;
    int count; /* 0 if none is showing */
    Rect rows[MAX_OPTIONS];
    const char *texts[MAX_OPTIONS];
    const Handler *actions[MAX_OPTIONS]; /* in a menu */
    int indent;                          /* in pixels, for an option's number */
} Panel;

/* A story without scenes has a black screen of VGA's size. */
Rect story_screen(const Story *story);

/* Of the font. */
int story_scale(const Story *story);

Panel panel_showing(const Hand *hand, const Story *story);

/* The row under the pointer, or -1. */
int panel_row_at(const Panel *panel, const Hand *hand);

/* The frame of the text that is being spoken. */
Rect speech_frame(const Story *story);

/* A frame around so many characters and lines. */
Rect frame_around(Point size, int scale);

/* Moved as little as will bring it within `limits`. */
Rect frame_within(Rect frame, Rect limits);
