#include "large_project.h"

#include "engine/base/random.h"
#include "project/project_file.h"
#include "project/room/room_asset.h"
#include "project/scene/scene_asset.h"

enum { ROOMS = 255, BRICKS = 60, SPRITES = 100, FRAMES_EACH = 20, SCENES = 100 };

static void add_room(Project *project, Random *random)
{
    Room room = room_empty();
    for (int brick = 0; brick < BRICKS; brick++) {
        const int colour = COLOUR_MIN + random_below(random, COLOUR_MAX - COLOUR_MIN + 1);
        room.bricks[random_below(random, ROOM_CELLS)] = brick_make(BRICK_PLAIN, colour, false);
    }
    project_insert(project, &room_asset_new(&room)->asset, -1);
}

/* Short runs of colours, as in dithered art. */
static Plane *speckled(int width, int height, int colours, Random *random)
{
    Plane *plane = plane_new(width, height, 0);
    for (size_t index = 1; index < plane_size(plane); index++) {
        plane->pixels[index] = random_below(random, 4) ? plane->pixels[index - 1]
                                                       : (uint8_t)random_below(random, colours);
    }
    return plane;
}

static SpriteAsset *add_sprite(Project *project, const char *stem, int number)
{
    g_autofree char *name = g_strdup_printf("%s %d", stem, number);
    SpriteAsset *sprite = sprite_asset_new(name, TARGET_VGA, project_palette(project, 0)->asset.id);
    project_insert(project, &sprite->asset, -1);
    return sprite;
}

static void add_figure(Project *project, int number, Random *random)
{
    SpriteAsset *sprite = add_sprite(project, "Figure", number);
    sprite->transparent = 0;
    for (int frame = 0; frame < FRAMES_EACH; frame++)
        sprite_append_frame(sprite, speckled(32, 52, 16, random));
}

static void add_scene(Project *project, int number, Random *random)
{
    g_autofree char *name = g_strdup_printf("Scene %d", number);
    SceneAsset *scene = scene_asset_new(name, TARGET_VGA, SCENE_LOCATION);
    SpriteAsset *background = add_sprite(project, "Background", number);
    const Rect area = scene_picture_area(scene);
    sprite_append_frame(background, speckled(area.width, area.height, 96, random));
    scene->background = background->asset.id;
    project_insert(project, &scene->asset, -1);
}

Project *large_project(int share)
{
    Random random = {1};
    Project *project = project_new();
    project_insert(project, &palette_asset_new_for("Colours", TARGET_VGA)->asset, -1);
    for (int number = 1; number <= ROOMS / share; number++)
        add_room(project, &random);
    for (int number = 1; number <= SPRITES / share; number++)
        add_figure(project, number, &random);
    for (int number = 1; number <= SCENES / share; number++)
        add_scene(project, number, &random);
    return project;
}

void large_project_save(int share, const char *path)
{
    g_autoptr(Project) project = large_project(share);
    g_assert_true(project_save(project, path, NULL));
}

size_t project_count_pixels(const Project *project)
{
    size_t count = 0;
    for (int position = 0; position < project_count(project, ASSET_SPRITE); position++) {
        const SpriteAsset *sprite = project_sprite(project, position);
        for (int frame = 0; frame < sprite->frame_count; frame++)
            count += plane_size(sprite->frames[frame].cels[0]);
    }
    for (int position = 0; position < project_count(project, ASSET_SCENE); position++) {
        for (int map = 0; map < MAP_COUNT; map++)
            count += plane_size(project_scene(project, position)->maps[map]);
    }
    return count;
}
