/* An adventure being played. A visit is a plain value without pointers: it can be copied and saved,
 * and the same clicks at the same ticks always give the same visit.
 *
 * The engine reports what the player has done, and leaves the answer to its caller, which may load
 * art into actors, disable hotspots, send the hero somewhere, or take an exit. */
#pragma once

#include "engine/scene/scene.h"
#include "engine/scene/walker.h"

/* A scene as it now stands. */
typedef struct {
    SceneId scene;
    Actor picture;
    Actor actors[SCENE_MAX_ACTORS];
    bool disabled[SCENE_MAX_HOTSPOTS + 1]; /* the pointer passes through these hotspots */
} Setting;

/* A hotspot. All zeros is none. */
typedef struct {
    SceneId scene; /* the location's or the interface's */
    uint8_t number;
} Hit;

/* Start with all zeros, and visit_enter(). */
typedef struct {
    uint32_t tick;
    Setting location; /* or cutscene */
    Setting interface;

    bool has_hero;
    Walker hero;
    uint32_t hero_since; /* the tick at which it last set out or stopped */
    Hit errand;          /* what it is walking to */

    bool has_pointer;
    Point pointer;
} Visit;

/* Shows a scene afresh, with the hero at that place, or at the start for NULL. An interface that
 * the last scene had too stays as it is. False, with nothing changed, if there is no such scene. */
bool visit_enter(Visit *visit, const Adventure *adventure, SceneId id, const Point *place);

/* For when the adventure has been edited: sets the scene anew, and lets the hero walk on. */
void visit_refresh(Visit *visit, const Adventure *adventure, SceneId id);

/* The interface's map is asked first, and then the scene's. */
Hit visit_hit(const Visit *visit, const Adventure *adventure, Point pixel);

/* NULL if there is none. */
const Hotspot *hit_hotspot(Hit hit, const Adventure *adventure);

/* Sends the hero to the hotspot or the floor under that pixel. */
void visit_click(Visit *visit, const Adventure *adventure, Point pixel);

/* Sends the hero as near to the place as it can get. visit_tick() reports `errand` if it gets all
 * the way; and at once if that is the interface's, or there is no hero. */
void visit_send(Visit *visit, const Adventure *adventure, Point place, Hit errand);

/* Plays one of SCENE_TICKS_PER_SECOND, and gives the hotspot that has been reached in it. */
Hit visit_tick(Visit *visit, const Adventure *adventure);

/* False if the hotspot leads nowhere. */
bool visit_take_exit(Visit *visit, const Adventure *adventure, Hit hit);

/* Starts the art in one of a setting's actors. */
void visit_load(const Visit *visit, Actor *actor, ArtId art);

/* Loads a character into the preferred slot or, if somebody else is there, the next that is free.
 * One who is already in a slot stays there. Returns the slot, or -1 if all are taken. */
int visit_load_character(Visit *visit, ArtId art, int preferred_slot);
