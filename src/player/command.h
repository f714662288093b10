/* What a key, a button or a menu can ask for. */
#pragma once

#include <stdbool.h>

typedef enum {
    COMMAND_NONE,
    COMMAND_LEFT, /* these six in the order of Steer */
    COMMAND_RIGHT,
    COMMAND_UP,
    COMMAND_DOWN,
    COMMAND_NEAR,
    COMMAND_FAR,
    COMMAND_MUSIC, /* these four in the order of Switch */
    COMMAND_EFFECTS,
    COMMAND_FULL_SCREEN,
    COMMAND_SHARP,
    COMMAND_PAUSE,
    COMMAND_STEP,
    COMMAND_RESTART,
    COMMAND_SKIP,
    COMMAND_CHOOSE,
    COMMAND_MENU, /* opens and closes it, or leaves the high scores */
    COMMAND_BACK, /* the same, but quits where there is nowhere to go back to */
    COMMAND_PLAY,
    COMMAND_SCORES,
    COMMAND_GIVE_UP,
    COMMAND_LETTER, /* the one under the cursor */
    COMMAND_ERASE,
    COMMAND_SIGN,
    COMMAND_QUIT,
} Command;

static inline bool command_is_direction(Command command)
{
    return command >= COMMAND_LEFT && command <= COMMAND_FAR;
}

static inline bool command_is_switch(Command command)
{
    return command >= COMMAND_MUSIC && command <= COMMAND_SHARP;
}
