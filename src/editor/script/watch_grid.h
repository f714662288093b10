/* The variables and items of a story in play, to watch and to change. */
#pragma once

#include <adwaita.h>

#include "engine/adventure/story.h"

#define GRAVEDIT_TYPE_WATCH_GRID watch_grid_get_type()
G_DECLARE_FINAL_TYPE(WatchGrid, watch_grid, GRAVEDIT, WATCH_GRID, AdwBin)

/* It borrows the story until it is given another, or NULL. */
void watch_grid_set_story(WatchGrid *self, Story *story);
void watch_grid_refresh(WatchGrid *self);
