#include "engine/sprite/sprite.h"

static SpriteRow measure_row(const uint8_t *pixels, const uint8_t *mask, int width)
{
    SpriteRow row = {.right = width};
    while (row.right > 0 && mask[row.right - 1] == MASK_KEEP && !pixels[row.right - 1])
        row.right--;
    while (row.left < row.right && mask[row.left] == MASK_KEEP && !pixels[row.left])
        row.left++;
    row.solid_left = row.solid_right = row.left;
    for (int x = row.left, start = row.left; x < row.right; x++) {
        if (mask[x] != MASK_COVER) {
            start = x + 1;
        } else if (x + 1 - start > row.solid_right - row.solid_left) {
            row.solid_left = start;
            row.solid_right = x + 1;
        }
    }
    return row;
}

void sprite_measure(const Sprite *sprite, SpriteRow *rows)
{
    for (int y = 0; y < sprite->height; y++) {
        const ptrdiff_t start = (ptrdiff_t)y * sprite->width;
        rows[y] = measure_row(sprite->pixels + start, sprite->mask + start, sprite->width);
    }
}

void sprite_halve_mask(const Sprite *sprite, uint8_t *halved)
{
    for (int y = 0; y < sprite->height; y += 2) {
        const ptrdiff_t upper = (ptrdiff_t)y * sprite->width;
        const ptrdiff_t lower = y + 1 < sprite->height ? upper + sprite->width : upper;
        for (int x = 0; x < sprite->width; x++)
            halved[upper + x] = halved[lower + x] =
                sprite->mask[upper + x] & sprite->mask[lower + x];
    }
}
