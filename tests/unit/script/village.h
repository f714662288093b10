/* A small adventure for tests: two locations with a door between them, and one of everything. */
#pragma once

#include "../scene/sets.h"
#include "plays.h"
#include "project/animation/animation_asset.h"
#include "project/sound/sound_asset.h"

enum { KEY_COLOUR = 40, FOX_COLOUR = 50, NIGHT_COLOUR = 60 };

static inline int add_hotspot(SceneAsset *scene, const char *name, Rect pixels)
{
    const int number = scene_add_region(scene, MAP_CLICK);
    const int cell = scene->layout.click_cell;
    region_set_name(&scene->hotspots[number], name);
    fill_cells(scene, MAP_CLICK,
               (Rect){pixels.x / cell, pixels.y / cell, pixels.width / cell, pixels.height / cell},
               (uint8_t)number);
    return number;
}

static inline const SpriteAsset *add_named_art(Project *project, const char *name, Point size,
                                               int colour)
{
    const SpriteAsset *art = add_art(project, size, colour, 1);
    asset_set_name((Asset *)&art->asset, name);
    return art;
}

static inline SceneAsset *add_location(Project *project, const char *name, int colour)
{
    SceneAsset *scene = add_scene(project, name, TARGET_VGA, SCENE_LOCATION);
    scene->background = add_art(project, (Point){640, 360}, colour, 1)->asset.id;
    const CellMap floor = scene_map(scene, MAP_WALK);
    fill_cells(scene, MAP_WALK, (Rect){0, 0, floor.columns, floor.rows}, 0);
    fill_cells(scene, MAP_WALK, (Rect){0, floor.rows * 3 / 4, floor.columns, floor.rows},
               WALK_FLOOR);
    scene->start = (Point){floor.columns / 2, floor.rows - 3};
    return scene;
}

static inline void add_beep(Project *project, const char *name)
{
    static const uint8_t wave[] = {40, 40, 220, 220};
    g_auto(Recording) recording = {8000, 1, DEPTH_8, g_bytes_new(wave, sizeof wave)};
    project_put(project, &sound_asset_new(name, &recording)->asset);
}

static inline Project *village_new(const char *script)
{
    Project *project = project_of_script(script);
    SceneAsset *yard = add_location(project, "Yard", 1);
    SceneAsset *hut = add_location(project, "Old Hut", 2);
    const int way_in = add_hotspot(yard, "door", (Rect){40, 120, 80, 160});
    const int way_out = add_hotspot(hut, "door", (Rect){520, 120, 80, 160});
    yard->hotspots[way_in].exit = hut->asset.id;
    hut->hotspots[way_out].exit = yard->asset.id;
    add_hotspot(yard, "key", (Rect){400, 200, 20, 20});
    add_hotspot(hut, "chest", (Rect){200, 200, 80, 60});
    place_art(yard, ACTOR_FIRST_PROP, add_named_art(project, "key", (Point){20, 20}, KEY_COLOUR),
              (Point){400, 200});

    SpriteAsset *fox = (SpriteAsset *)add_named_art(project, "fox", (Point){30, 30}, FOX_COLOUR);
    AnimationAsset *run = animation_asset_new("run", fox);
    animation_set_steps(run, (Step[]){{fox->frames[0].id, 1, {1, 0}}}, 1);
    run->rate = RATE_70;
    project_put(project, &run->asset);
    const Palette night = {{nth_colour(NIGHT_COLOUR)}};
    project_put(project, &palette_asset_new("night", TARGET_VGA, &night, 1)->asset);
    add_beep(project, "beep");
    return project;
}
