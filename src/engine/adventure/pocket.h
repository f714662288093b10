/* The items that the hero carries, and where they are shown. */
#pragma once

#include "engine/adventure/story.h"

void pocket_take(Story *story, ScriptId id);

/* In the order in which they were taken. NULL past the last. */
const Symbol *pocket_item(const Story *story, int position);
int pocket_count(const Story *story);

/* A row of cells, side by side. */
typedef struct {
    Rect area;
    int count;
    bool is_improvised; /* no script has said where it goes, so it needs a frame of its own */
} PocketSlots;

/* There are none in a scene that lacks the pocket's interface. */
PocketSlots pocket_slots(const Story *story);
Rect pocket_slot(PocketSlots slots, int slot);
