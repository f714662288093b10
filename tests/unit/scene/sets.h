/* Small scenes for tests, made of plain rectangles. */
#pragma once

#include "project/scene/regions.h"
#include "project/scene/scene_edit.h"
#include "project/scene/staging.h"

/* The project lends it, and nobody else has it yet. */
static inline SceneAsset *add_scene(Project *project, const char *name, Target target,
                                    SceneKind kind)
{
    SceneAsset *scene = scene_asset_new(name, target, kind);
    project_put(project, &scene->asset);
    return scene;
}

static inline void fill_cells(SceneAsset *scene, MapKind map, Rect cells, uint8_t value)
{
    Plane *plane = plane_copy(scene->maps[map]);
    Surface surface = plane_surface(plane);
    surface_fill(&surface, cells, value);
    scene_set_map(scene, map, plane);
}

/* Each number gives another colour that VGA can show, and none of an interface's usual ones. */
static inline Rgb nth_colour(int number)
{
    return target_snap(TARGET_VGA, (Rgb){(uint8_t)(12 + number % 16 * 12),
                                         (uint8_t)(16 + number / 16 % 16 * 12),
                                         (uint8_t)(100 + number / 256 * 32)});
}

/* Its pixels go through `count` colours, from nth_colour(first) on. */
static inline const SpriteAsset *add_art(Project *project, Point size, int first, int count)
{
    Palette colours = {0};
    for (int index = 0; index < count; index++)
        colours.colours[index] = nth_colour(first + index);
    Plane *pixels = plane_new(size.x, size.y, 0);
    for (size_t at = 0; at < plane_size(pixels); at++)
        pixels->pixels[at] = (uint8_t)(at % (size_t)count);
    g_autofree char *name = project_unused_name(project, ASSET_SPRITE, "art");
    SpriteAsset *sprite = sprite_asset_new(
        name, TARGET_VGA,
        project_share_palette(project, palette_asset_new(name, TARGET_VGA, &colours, count)));
    sprite_append_frame(sprite, pixels);
    project_put(project, &sprite->asset);
    return sprite;
}

static inline void place_art(SceneAsset *scene, int place, const SpriteAsset *art, Point at)
{
    scene_set_actor(scene, place, &art->asset);
    scene->actors[place].at = at;
}

static inline uint8_t index_at(const Rendering *screen, int x, int y)
{
    return surface_row(&screen->surface, y)[x];
}

static inline uint32_t colour_at(const Rendering *screen, int x, int y)
{
    return rgb_word(screen->palette.colours[index_at(screen, x, y)]);
}

#define assert_colour(screen, x, y, number)                                                        \
    g_assert_cmphex(colour_at(screen, x, y), ==, rgb_word(nth_colour(number)))

#define assert_point(point, wanted_x, wanted_y)                                                    \
    do {                                                                                           \
        g_assert_cmpint((point).x, ==, wanted_x);                                                  \
        g_assert_cmpint((point).y, ==, wanted_y);                                                  \
    } while (0)
