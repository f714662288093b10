/* Saved games. They hold ids and no addresses, so any version of a game can load any other's.
 * docs/adventures.md has the layout. */
#pragma once

#include "engine/adventure/story.h"

#define SAVED_GAME_ENDING ".gravsave"

/* The wire has the file, or the fault. */
Wire saved_game_write(const Story *story);

/* What the game no longer has is passed over, and what the file lacks stays as it is. After a
 * fault, nothing has changed. */
WireFault saved_game_restore(Story *story, const void *data, size_t size);

/* The same through the host, with a notice of the outcome. */
void story_save_game(Story *story);
void story_load_game(Story *story);
