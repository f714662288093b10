/* The player's side of a story: the pointer, the item in hand and the menus. It turns clicks and
 * keys into acts. */
#pragma once

#include "engine/adventure/story.h"

/* All zeros is at rest. */
typedef struct {
    bool has_pointer;
    Point pointer;
    ScriptId held;
    Aim menu; /* whose actions are listed */
    Point menu_at;
    int pocket_first;   /* the position of the first item that shows */
    uint32_t typed_out; /* the tick at which the text that it has hurried began */
} Hand;

typedef enum {
    PRESS_PRIMARY,   /* the left button, Enter */
    PRESS_SECONDARY, /* the right button, Space */
    PRESS_CANCEL,
    PRESS_NEXT, /* points at the next thing, item or option */
    PRESS_PREVIOUS,
    PRESS_SCROLL_ON, /* through a pocket that has more items than slots */
    PRESS_SCROLL_BACK,
    PRESS_SAVE,
    PRESS_LOAD,
    PRESS_FIRST_OPTION, /* and one more for each further option */
    PRESS_COUNT = PRESS_FIRST_OPTION + MAX_OPTIONS,
} Press;

void hand_point(Hand *hand, Point pixel);

/* False if there was nothing for it to do. */
bool hand_press(Hand *hand, Story *story, Press press);

/* By the name on the key, in any case: "Enter", "Tab", "F6", "1". False for other keys. */
bool press_for_key(const char *name, Press *press);

/* What is under the pointer, if the player can click on it. */
Aim hand_aim(const Hand *hand, const Story *story);

/* 0 unless the item is still in the pocket. */
ScriptId hand_held(const Hand *hand, const Story *story);

/* The position in the pocket of the first slot's item. */
int hand_pocket_first(const Hand *hand, const Story *story);

/* How many characters show of the text that is being spoken. */
int hand_typed(const Hand *hand, const Story *story);
