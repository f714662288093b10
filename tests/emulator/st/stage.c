#include "stage.h"

static Plane *noise(GRand *random, int width, int height)
{
    Plane *plane = plane_new(width, height, 0);
    for (size_t at = 0; at < plane_size(plane); at++)
        plane->pixels[at] = (uint8_t)g_rand_int_range(random, 0, 16);
    return plane;
}

static Plane *round_noise(GRand *random, int width, int height)
{
    Plane *plane = noise(random, width, height);
    for (int y = 0; y < height; y++) {
        for (int x = 0; x < width; x++) {
            const double across = (2.0 * x + 1) / width - 1;
            const double down = (2.0 * y + 1) / height - 1;
            if (across * across + down * down > 1)
                plane_edit_row(plane, y)[x] = 0;
        }
    }
    plane_edit_row(plane, height / 2)[0] = plane_edit_row(plane, height / 2)[width - 1] = 15;
    plane_edit_row(plane, 0)[width / 2] = plane_edit_row(plane, height - 1)[width / 2] = 9;
    return plane;
}

Project *stage_new(int width, int height, int frames)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(68000);
    Project *project = project_new();
    Palette colours = {0};
    for (int index = 0; index < 16; index++)
        colours.colours[index] =
            (Rgb){target_channel(TARGET_ST, index / 2), target_channel(TARGET_ST, index * 3 % 8),
                  target_channel(TARGET_ST, index % 2 * 5)};
    const AssetId palette =
        project_share_palette(project, palette_asset_new("colours", TARGET_ST, &colours, 16));

    SpriteAsset *hero = sprite_asset_new("hero", TARGET_ST, palette);
    hero->transparent = 0;
    for (int frame = 0; frame < frames; frame++) {
        Plane *pixels =
            round_noise(random, MAX(width - frame % 4 * 3, 1), MAX(height - frame % 4, 1));
        sprite_append_frame(hero, pixels)->anchor = (Point){width / 3, height - 1};
    }
    SpriteAsset *land = sprite_asset_new("land", TARGET_ST, palette);
    sprite_append_frame(land, noise(random, 320, 200));
    AnimationAsset *animation = animation_asset_new("hero", hero);
    animation->backdrop = land->asset.id;
    project_put(project, &hero->asset);
    project_put(project, &land->asset);
    project_put(project, &animation->asset);
    return project;
}

SpriteAsset *stage_edit_sprite(Project *project)
{
    return project_edit(project, project_sprite(project, 0)->asset.id);
}

AnimationAsset *stage_edit(Project *project)
{
    return project_edit(project, project_animation(project, 0)->asset.id);
}

void stage_set_steps(Project *project, const Step *steps, int count)
{
    AnimationAsset *animation = stage_edit(project);
    animation_set_steps(animation, steps, count);
    for (int step = 0; step < count; step++)
        animation->steps[step].frame = project_sprite(project, 0)->frames[steps[step].frame].id;
}

void stage_set_bands(Project *project, const Band *bands, int count)
{
    AnimationAsset *animation = stage_edit(project);
    memcpy(animation->bands, bands, (size_t)count * sizeof *bands);
    animation->band_count = count;
}

Reel *stage_reel(const Project *project)
{
    return reel_new(project_animation(project, 0), project, NULL);
}

Export *stage_export(const Project *project, const char *format, const char *path,
                     const char *routine)
{
    Export *export = export_new(project, path, format_find(format, NULL),
                                project_animation(project, 0)->asset.id);
    settings_set(export->settings, "routine", routine);
    return export;
}

void stage_write(Export *export)
{
    g_autoptr(GError) error = NULL;
    if (export_run(export, &error))
        export_write(export, NULL, &error);
    g_assert_no_error(error);
}
