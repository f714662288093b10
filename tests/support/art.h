/* Small pictures as text: rows between spaces, "." for 0 and a hexadecimal digit for the rest. */
#pragma once

#include "project/sprite/sprite_asset.h"

static inline Plane *art(const char *text)
{
    g_auto(GStrv) rows = g_strsplit(text, " ", -1);
    Plane *plane = plane_new((int)strlen(rows[0]), (int)g_strv_length(rows), 0);
    for (int y = 0; y < plane->height; y++) {
        for (int x = 0; x < plane->width; x++)
            plane_edit_row(plane, y)[x] = (uint8_t)MAX(g_ascii_xdigit_value(rows[y][x]), 0);
    }
    return plane;
}

static inline char *art_text(const Plane *plane)
{
    GString *text = g_string_new(NULL);
    for (int y = 0; y < plane->height; y++) {
        g_string_append(text, y ? " " : "");
        for (int x = 0; x < plane->width; x++)
            g_string_append_c(text, ".123456789abcdef?"[MIN(plane_row(plane, y)[x], 16)]);
    }
    return g_string_free(text, false);
}

#define assert_art(plane, expected)                                                                \
    do {                                                                                           \
        g_autofree char *actual = art_text(plane);                                                 \
        g_assert_cmpstr(actual, ==, expected);                                                     \
    } while (0)

/* A sprite of that one frame, with 0 transparent, lent by the project that it is put in. */
static inline SpriteAsset *add_art(Project *project, Target target, const char *text)
{
    const AssetId palette =
        target == TARGET_ZX
            ? ASSET_NONE
            : project_share_palette(project, palette_asset_new_for("Colours", target));
    g_autofree char *name = project_unused_name(project, ASSET_SPRITE, "Art");
    SpriteAsset *sprite = sprite_asset_new(name, target, palette);
    sprite->transparent = 0;
    sprite_append_frame(sprite, art(text));
    project_put(project, &sprite->asset);
    return sprite;
}
