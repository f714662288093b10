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

int sheet_sprite_count(Sheet sheet)
{
    return sheets[sheet].count;
}

bool art_replace(Art *art, Sheet sheet, int place, Bitmap sprite)
{
    if (place >= sheets[sheet].count || sprite.width > ART_SIDE_MAX || sprite.height > ART_SIDE_MAX)
        return false;
    art->sprites[sheet][place] = sprite.height > 0 ? sprite : (Bitmap){0};
    return true;
}

const Bitmap *art_sprite(const Art *art, Sheet sheet, int place)
{
    if (art && art->sprites[sheet][place].width > 0)
        return &art->sprites[sheet][place];
    return sheets[sheet].built_in ? &sheets[sheet].built_in[place] : NULL;
}
