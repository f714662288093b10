/* What an adventure is made of. It never changes during play, and its parts refer to one another by
 * number, so that it can be packed into a file. Whoever makes it owns all that it points to. */
#pragma once

#include "engine/anim/animation.h"
#include "engine/scene/palette_plan.h"
#include "engine/scene/way.h"

enum {
    SCENE_MAX_SIDE = 2048, /* of the screen */
    SCENE_MAX_HOTSPOTS = 255,
    SCENE_MAX_WALK_BEHINDS = 32,
};

/* Positions in the adventure's lists, from 1. Zero is none. */
typedef int ArtId;
typedef int SceneId;

/* A picture or an animation, in colours of its own: its indices on the screen are worked out as it
 * is drawn, so any art can go anywhere. */
typedef struct {
    Animation animation; /* only its frames and steps count */
    int rate;            /* in ticks for every ten seconds; 0 for pictures that stand still */
    Colouring colouring; /* unused on the Spectrum */
} SceneArt;

/* The places in a scene's list of actors: the characters' slots, the portrait, and the props. */
enum { ACTOR_PORTRAIT = CHARACTER_SLOTS, ACTOR_FIRST_PROP, SCENE_MAX_ACTORS = 64 };

/* Art in its place on the screen. */
typedef struct {
    ArtId art;
    Point at;  /* of the anchor */
    int depth; /* from its bottom row down to the row on which it counts as standing */
    int frame; /* of art that stands still */
    bool flipped;
    bool hidden;
    uint32_t since;    /* the tick at which its animation began */
    int divider;       /* it plays so many times slower, if this is above 1 */
    bool loops, stops; /* either overrules the animation */
} Actor;

typedef struct {
    const char *name; /* UTF-8; NULL if the number is not in use */
    Rect bounds;      /* in pixels */
    Point approach;   /* the place to which the hero walks */
    SceneId exit;
    Point entry; /* the place where the hero appears there */
} Hotspot;

/* A part of the picture that hides whoever stands above its baseline. */
typedef struct {
    Rect bounds;
    int baseline;
} WalkBehind;

/* Where the art for left or right is missing, the other is flipped. Without art for standing, the
 * hero stands in the walk's first step. */
typedef struct {
    ArtId walks[HEADING_COUNT];
    ArtId stands[HEADING_COUNT];
    int speed; /* in pixels a second */
} Hero;

/* A location, a cutscene or an interface. Only a location has ground. */
typedef struct {
    int width, height; /* of the screen */
    bool is_spectrum;
    PalettePlan plan;
    SceneId interface;
    Colouring shared; /* the interface's colours; a scene without one has some all the same */

    Actor picture;
    Actor actors[SCENE_MAX_ACTORS];
    const uint8_t *behind_map; /* a walk-behind's number, or 0, for each pixel of the screen */
    WalkBehind walk_behinds[SCENE_MAX_WALK_BEHINDS + 1];

    CellMap click_map;
    Hotspot hotspots[SCENE_MAX_HOTSPOTS + 1];

    Ground ground;
    Point start;
    Hero hero;
} Scene;

typedef struct {
    const Scene *const *scenes; /* a scene that is not loaded is NULL */
    int scene_count;
    const SceneArt *const *arts;
    int art_count;
} Adventure;

/* Both give NULL for a number that names nothing. */
static inline const Scene *adventure_scene(const Adventure *adventure, SceneId id)
{
    return id >= 1 && id <= adventure->scene_count ? adventure->scenes[id - 1] : NULL;
}

static inline const SceneArt *adventure_art(const Adventure *adventure, ArtId id)
{
    return id >= 1 && id <= adventure->art_count ? adventure->arts[id - 1] : NULL;
}

/* For the actor in that place of a location or a cutscene. */
static inline PaletteRange actor_range(int place)
{
    if (place < CHARACTER_SLOTS)
        return (PaletteRange)(RANGE_CHARACTER + place);
    return place == ACTOR_PORTRAIT ? RANGE_PORTRAIT : RANGE_PICTURE;
}
