/* The scene's own tools, which take the canvas's drags in place of its pixel tools. */
#pragma once

#include "editor/scene/scene_session.h"

/* A CanvasGrab. */
void scene_tools_grab(void *owner, Point from, Point to, bool is_release);

/* The canvas calls it at most once a frame, so this is where a drag becomes an edit. */
void scene_tools_hover(SceneSession *session);

/* What the move tool would take there, and its number or place. */
Held scene_tools_find(const SceneSession *session, Point pixel, int *item);

void scene_tools_close_polygon(SceneSession *session);

/* Moves what is chosen by so many of its own steps: pixels, or cells. */
void scene_tools_nudge(SceneSession *session, Point by);

/* Where the actor in that place is shown, hidden or not. */
Rect scene_actor_bounds(const SceneSession *session, int place);

/* The pixels under the hero's footprint at that place. */
Rect scene_footprint(const SceneSession *session, Point place);
