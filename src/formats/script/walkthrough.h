/* A list of events that plays a game, as text. docs/adventures.md describes it. */
#pragma once

#include "engine/adventure/hand.h"
#include "project/error.h"

#define WALKTHROUGH_ENDING ".events"

typedef enum {
    CUE_ACT,
    CUE_PRESS, /* with the pointer at `act.at`, if `has_pointer` */
    CUE_WAIT,
    CUE_EXPECT_VALUE,
    CUE_EXPECT_ITEM,
    CUE_EXPECT_SCENE,
    CUE_EXPECT_TEXT,
    CUE_EXPECT_QUIT,
} CueKind;

/* A line of the list. */
typedef struct {
    CueKind kind;
    int line;
    bool interrupts; /* it does not wait for the hero to stop */
    Act act;
    Press press;
    bool has_pointer;
    const Symbol *symbol;
    int number;
    char *text; /* that is expected; or of the option to choose, in place of `act.option` */
} Cue;

/* Of Cue, for that game. An error names the line. */
GArray *walkthrough_read(GBytes *bytes, const Bundle *bundle, GError **error);

/* Starts the story and plays the cues, which may be NULL, and then whatever they have set going. An
 * error names the cue's line, unless it is a script's. */
bool walkthrough_play(const GArray *cues, Story *story, const Bundle *bundle, Host host,
                      GError **error);

/* Appends the lines for an act that is about to be done. `last_tick` begins as 0. */
void walkthrough_record(GString *text, const Story *story, const Act *act, uint32_t *last_tick);

/* Appends what the story has come to, as expectations. */
void walkthrough_conclude(GString *text, const Story *story, uint32_t last_tick);
