/* The adventure, playing as gravplay would play it.
 *
 * "ticked": time has passed in it. */
#pragma once

#include <gtk/gtk.h>

#include "formats/script/bundling.h"

#define GRAVEDIT_TYPE_STORY_VIEW story_view_get_type()
G_DECLARE_FINAL_TYPE(StoryView, story_view, GRAVEDIT, STORY_VIEW, GtkDrawingArea)

/* Takes the shipment. A saved game lasts from one play to the next, but a recording begins without
 * one, as its replay will. */
void story_view_start(StoryView *self, Shipment *shipment, SceneId first_scene, bool records);

/* Gives the walkthrough, if one was being recorded. */
char *story_view_stop(StoryView *self);

/* NULL while it is stopped. */
Story *story_view_story(StoryView *self);
