#include "engine/room/art/art.h"

#include "engine/room/art/built_in.h"

static const struct {
    int count;
    const Bitmap *built_in;
} sheets[SHEET_COUNT] = {
    [SHEET_BALL] = {1},
    [SHEET_BONUSES] = {BONUS_COUNT, bonus_art},
    [SHEET_ICONS] = {ICON_COUNT, icon_art},
    [SHEET_FONT] = {sizeof ART_LETTERS - 1},
    [SHEET_SKY] = {SKY_THING_COUNT, sky_art},
};

int sheet_sprite_count(ArtSheet sheet)
{
    return sheets[sheet].count;
}

bool art_has_place(ArtSheet sheet, int place, int width, int height)
{
    return place < sheets[sheet].count && width <= ART_SIDE_MAX && height <= ART_SIDE_MAX;
}

void art_replace(Art *art, ArtSheet sheet, int place, Bitmap sprite)
{
    const int area = sprite.width * sprite.height;
    const bool is_blank =
        area == 0 || (area == 1 && bitmap_at(&sprite, 0, 0) == BITMAP_TRANSPARENT);
    art->sprites[sheet][place] = is_blank ? (Bitmap){0} : sprite;
}

const Bitmap *art_sprite(const Art *art, ArtSheet sheet, int place)
{
    if (art && art->sprites[sheet][place].width > 0)
        return &art->sprites[sheet][place];
    return sheets[sheet].built_in ? &sheets[sheet].built_in[place] : NULL;
}
