/* A scene of an adventure: a picture, the things on it, and maps of where to click and to walk.
 * Its pictures are sprites and animations of the project, which keep their own colours. */
#pragma once

#include "engine/scene/scene.h"
#include "project/sprite/sprite_asset.h"

enum {
    SCENE_MIN_SIDE = 8,
    SCENE_MIN_CELL = 2,
    SCENE_MAX_CELL = 64,
    SCENE_MAX_FOOTPRINT = 16,
    SCENE_MAX_SPEED = 2000,
    BASELINE_AT_BOTTOM = -1,
    WALK_FLOOR = 1, /* in a walk map, where 0 is an obstacle */
};

/* A cutscene has no hero and no characters, and so more colours. An interface is laid over the
 * scenes that choose it, and its clickable map is asked before theirs. */
typedef enum { SCENE_LOCATION, SCENE_CUTSCENE, SCENE_INTERFACE } SceneKind;

typedef enum { MAP_CLICK, MAP_WALK, MAP_BEHIND } MapKind;
enum { MAP_COUNT = 3 };

/* In pixels, but for the footprint. The picture is a band across the screen. */
typedef struct {
    int width, height;
    int picture_top, picture_height;
    int click_cell, walk_cell;
    int footprint_width, footprint_height;
} SceneLayout;

/* The sizes of the palette's ranges. The picture gets the rest. */
typedef struct {
    int interface, portrait;
    int character; /* for each slot, so that anybody can be loaded into any */
} PaletteShares;

/* What a number in a map stands for: a hotspot, or a walk-behind. */
typedef struct {
    char *name; /* NULL if the number is not in use */
    Rgb tint;

    bool has_approach; /* or else it is the nearest place that can be reached */
    Point approach;
    AssetId exit; /* a scene, which may have been deleted */
    int entry;    /* the hotspot there at which the hero appears; 0 for the one that leads back */

    int baseline; /* a row of the screen, or BASELINE_AT_BOTTOM */
} Region;

/* What becomes the engine's Actor. */
typedef struct {
    AssetId art; /* a sprite or an animation; ASSET_NONE if the place is free */
    char *name;  /* NULL if the place is free */
    Point at;
    int depth;
    bool flipped, hidden;
} SceneActor;

typedef struct {
    AssetId walks[HEADING_COUNT];
    AssetId stands[HEADING_COUNT];
    int speed;
} HeroArt;

typedef struct {
    Asset asset;
    Target target; /* TARGET_VGA or TARGET_ZX */
    SceneKind kind;
    SceneLayout layout;
    PaletteShares shares;

    AssetId background; /* a sprite, or none */
    AssetId interface;  /* a scene, or none */
    SceneActor actors[SCENE_MAX_ACTORS];
    HeroArt hero;
    Point start;

    const Plane *maps[MAP_COUNT]; /* each number in them is in use */
    Region hotspots[SCENE_MAX_HOTSPOTS + 1];
    Region walk_behinds[SCENE_MAX_WALK_BEHINDS + 1];
} SceneAsset;

extern const AssetClass scene_asset_class;

/* As files spell them, in the enum's order, and then NULL. */
extern const char *const scene_kind_ids[];

/* With the Spectrum's preset for TARGET_ZX and VGA's for any other, and empty maps. */
SceneAsset *scene_asset_new(const char *name, Target target, SceneKind kind);

SceneLayout scene_preset(Target target, SceneKind kind);
Rect scene_screen(const SceneAsset *scene);
Rect scene_picture_area(const SceneAsset *scene);

/* Where a map lies on the screen, with its cells if the scene has them yet. */
CellMap scene_map(const SceneAsset *scene, MapKind map);
Ground scene_ground(const SceneAsset *scene);

/* The highest number that a region of the map can have; 0 for the walk map. */
int map_max_regions(MapKind map);

/* NULL for a number that is not in use. */
const Region *scene_region(const SceneAsset *scene, MapKind map, int number);

/* The same, to change, and whether or not it is in use. */
Region *scene_edit_region(SceneAsset *scene, MapKind map, int number);

/* Where a character or the portrait goes until it is moved. */
Point scene_usual_place(const SceneAsset *scene, int place);

/* False for the places that a scene of its kind does not show. */
bool scene_has_place(const SceneAsset *scene, int place);

/* NULL unless it has one, for its own machine and screen. */
const SceneAsset *scene_interface(const SceneAsset *scene, const Project *project);
bool scene_suits_interface(const SceneAsset *scene, const SceneAsset *interface);

/* The location or the cutscene that the hotspot leads to, or NULL. */
const SceneAsset *hotspot_destination(const Region *hotspot, const Project *project);

/* The sprite that has the frames of a sprite or an animation. NULL if there is none, or the scene
 * cannot show it because just one of the two is for the Spectrum. */
const SpriteAsset *scene_art_sprite(const SceneAsset *scene, const Project *project, AssetId art);

/* Both give NULL if there is no such scene. */
const SceneAsset *project_scene(const Project *project, int position);
const SceneAsset *project_find_scene(const Project *project, AssetId id);
