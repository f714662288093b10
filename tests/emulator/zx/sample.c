#include "sample.h"

#include "compile/z80/screen.h"
#include "engine/base/random.h"
#include "project/text.h"

/* The same art each time, so that the figures in the manual are those of a run. */
static Random dice;

Plane *sample_plane(int width, int height, int values)
{
    Plane *plane = plane_new(width, height, 0);
    for (size_t at = 0; at < plane_size(plane); at++)
        plane->pixels[at] = (uint8_t)random_below(&dice, values);
    return plane;
}

SpriteAsset *sample_sprite(const char *name)
{
    dice = (Random){0};
    SpriteAsset *sprite = sprite_asset_new(name, TARGET_ZX, ASSET_NONE);
    sprite->mask.mode = MASK_PAINTED;
    return sprite;
}

Frame *sample_add_round(SpriteAsset *sprite, int width, int height)
{
    Plane *pixels = sample_plane(width, height, 2);
    Plane *mask = plane_new(width, height, MASK_SOLID);
    for (int at = 0; at < width * height; at++) {
        const int row = at / width;
        const double x = (2.0 * (at % width) + 1) / width - 1;
        const double y = (2.0 * row + 1) / height - 1;
        if (x * x + y * y > 1) {
            pixels->pixels[at] = 0;
            mask->pixels[at] = MASK_CLEAR;
        }
    }
    Frame *frame = sprite_append_frame(sprite, pixels);
    plane_replace(&frame->mask, mask);
    return frame;
}

Frame *sample_add_noise(SpriteAsset *sprite, int width, int height)
{
    Frame *frame = sprite_append_frame(sprite, sample_plane(width, height, 2));
    plane_replace(&frame->mask, sample_plane(width, height, 2));
    return frame;
}

void sample_colour(Frame *frame)
{
    plane_replace(&frame->attributes,
                  sample_plane(zx_cells(frame->width), zx_cells(frame->height), UINT8_MAX + 1));
}

Settings *sample_settings(const char *options)
{
    Settings *settings = settings_new();
    g_auto(GStrv) words = text_words(options, " =");
    for (char **word = words; *word; word += 2)
        settings_set(settings, word[0], word[1]);
    return settings;
}

Export *sample_export(const Project *project, const Asset *subject, const char *path,
                      const char *format, const char *options, GError **error)
{
    Export *export = export_new(project, path, format_find(format, NULL), subject->id);
    g_tree_unref(export->settings);
    export->settings = sample_settings(options);
    g_autoptr(GError) failure = NULL;
    if (export_run(export, error ? error : &failure))
        export_write(export, NULL, &failure);
    g_assert_no_error(failure);
    return export;
}

void sample_put_screen(uint8_t *memory, const Animator *animator, Rect area)
{
    for (int y = area.y; y < area.y + area.height; y++) {
        for (int x = area.x; x < area.x + area.width; x++) {
            uint8_t *byte = &memory[(y & 0xC0) << 5 | (y & 0x07) << 8 | (y & 0x38) << 2 | x >> 3];
            const int bit = 0x80 >> x % 8;
            *byte =
                (uint8_t)(surface_row(&animator->pixels.shown, y)[x] ? *byte | bit : *byte & ~bit);
        }
    }
    memcpy(memory + ZX_BITMAP_SIZE, animator->attributes.shown.pixels,
           ZX_SCREEN_SIZE - ZX_BITMAP_SIZE);
}
