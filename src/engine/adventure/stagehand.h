/* Between the scripts' ids and the scene that is showing. An id of 0, or one whose asset is
 * missing, does nothing. */
#pragma once

#include "engine/adventure/story.h"

/* The symbol's `number`, or 0. */
int stage_number(const Story *story, ScriptId id);

/* Variants count from 1, and 0 is the first too. */
static inline int stage_frame(uint16_t variant)
{
    return variant > 0 ? variant - 1 : 0;
}

/* Shows the scene with its things as the scripts have left them, and stops the timers' handlers.
 * False, with nothing changed, if there is no such scene. */
bool stage_enter(Story *story, SceneId scene, const Point *place);

ScriptId stage_scene_id(const Story *story, SceneId scene);

/* The `on enter` of the scene that is showing, or NULL. */
const Handler *stage_greeting(const Story *story);

void stage_walk(Story *story, Point pixel);

/* Carries out any of the commands that load something. */
void stage_load(Story *story, const Instruction *command);
void stage_unload(Story *story, ScriptId art);

void stage_play_sound(Story *story, ScriptId id, bool loops);

/* All of them, for 0. */
void stage_stop_sound(Story *story, ScriptId id);

/* The sound that is going round in the sampler's channel of that number, or 0. */
ScriptId stage_loop(const Story *story, int number);

/* The interface's map is asked first, then one that has been loaded, and then the scene's. */
Hit stage_hit(const Story *story, Point pixel);

/* The scenes whose hotspots can be clicked, in that order; 0 where there is none. */
enum { STAGE_MAP_COUNT = 3 };
SceneId stage_map_scene(const Story *story, int map);

/* Where a hotspot of those is on the screen. */
Rect stage_hit_bounds(const Story *story, Hit hit);

/* Things */

void thing_set(Story *story, ScriptId id, uint16_t value);

/* Its first hotspot, in whichever scene. */
Hit thing_hit(const Story *story, ScriptId id);

/* Of its actor, or else of its hotspots. Empty if it is in another scene. */
Rect thing_bounds(const Story *story, ScriptId id);

/* The id of the item, or of the thing that the hotspot belongs to; 0 if no script names it. */
ScriptId aim_id(const Story *story, Aim aim);

/* True if it is there to be clicked. */
bool aim_is_present(const Story *story, Aim aim);

/* What the player is shown; NULL for nothing. */
const char *aim_label(const Story *story, Aim aim);
