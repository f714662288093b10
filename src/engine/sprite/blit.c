/* Draws sprites many pixels at a time.
 *
 * Laying a pixel twice gives the same as laying it once, so a row that is no whole number of blocks
 * ends in a block that overlaps the one before, and needs no tail. The one body is compiled twice:
 * for any processor, and with AVX-512. */
#include <string.h>

#include "engine/sprite/sprite.h"

#define INLINE static inline __attribute__((always_inline))

enum { CACHE_LINE = 64, WIDE_BLOCK = 32, NARROW_BLOCK = 16, WORD = 8, WORTH_MEASURING = 96 };

/* What is left of a sprite after clipping. */
typedef struct {
    uint8_t *screen;
    const uint8_t *pixels, *mask;
    int screen_stride, stride;
    Rect part; /* of the sprite */
} Blit;

/* `size` is a constant at every call, so this becomes three loads and a store. */
INLINE void lay_block(uint8_t *restrict screen, const uint8_t *restrict pixels,
                      const uint8_t *restrict mask, int size)
{
    for (int x = 0; x < size; x++)
        screen[x] = (screen[x] & mask[x]) | pixels[x];
}

INLINE void lay_run(uint8_t *screen, const uint8_t *pixels, const uint8_t *mask, int count,
                    int block)
{
    const int last = count - block;
    for (int x = 0; x < last; x += block)
        lay_block(screen + x, pixels + x, mask + x, block);
    lay_block(screen + last, pixels + last, mask + last, block);
}

INLINE void lay_rows(Blit blit, int width, int block)
{
    for (int y = 0; y < blit.part.height; y++) {
        lay_run(blit.screen, blit.pixels, blit.mask, width, block);
        blit.screen += blit.screen_stride;
        blit.pixels += blit.stride;
        blit.mask += blit.stride;
    }
}

/* Between the first block and the last, the stores are aligned. */
INLINE void copy_run(uint8_t *screen, const uint8_t *pixels, int count)
{
    const int last = count - CACHE_LINE;
    memcpy(screen, pixels, CACHE_LINE);
    for (int x = CACHE_LINE - (int)((uintptr_t)screen % CACHE_LINE); x < last; x += CACHE_LINE)
        memcpy(screen + x, pixels + x, CACHE_LINE);
    memcpy(screen + last, pixels + last, CACHE_LINE);
}

INLINE int within(int value, int low, int high)
{
    return value < low ? low : value > high ? high : value;
}

/* A short run is widened to a block, as far as the clipped row allows. */
INLINE void lay_between(const Blit *row, int left, int right)
{
    if (left >= right)
        return;
    const int count = right - left < CACHE_LINE ? CACHE_LINE : right - left;
    const int x = within(left, 0, row->part.width - count);
    lay_run(row->screen + x, row->pixels + x, row->mask + x, count, CACHE_LINE);
}

INLINE void lay_measured_rows(Blit blit, const SpriteRow *rows)
{
    const Rect part = blit.part;
    for (const SpriteRow *row = rows + part.y; row < rows + part.y + part.height; row++) {
        const int left = within(row->left - part.x, 0, part.width);
        const int right = within(row->right - part.x, 0, part.width);
        const int solid_left = within(row->solid_left - part.x, 0, part.width);
        const int solid_right = within(row->solid_right - part.x, 0, part.width);
        if (solid_right - solid_left >= CACHE_LINE) {
            lay_between(&blit, left, solid_left);
            lay_between(&blit, solid_right, right);
            copy_run(blit.screen + solid_left, blit.pixels + solid_left, solid_right - solid_left);
        } else {
            lay_between(&blit, left, right);
        }
        blit.screen += blit.screen_stride;
        blit.pixels += blit.stride;
        blit.mask += blit.stride;
    }
}

INLINE void lay(const Blit *blit, const SpriteRow *rows)
{
    const int width = blit->part.width;
    if (width == NARROW_BLOCK)
        lay_rows(*blit, NARROW_BLOCK, NARROW_BLOCK);
    else if (width == WIDE_BLOCK)
        lay_rows(*blit, WIDE_BLOCK, WIDE_BLOCK);
    else if (rows && width >= WORTH_MEASURING)
        lay_measured_rows(*blit, rows);
    else if (width > WIDE_BLOCK)
        lay_rows(*blit, width, WIDE_BLOCK);
    else if (width > NARROW_BLOCK)
        lay_rows(*blit, width, NARROW_BLOCK);
    else if (width >= WORD)
        lay_rows(*blit, width, WORD);
    else
        lay_rows(*blit, width, 1);
}

static uint64_t load_word(const uint8_t *bytes)
{
    uint64_t word;
    memcpy(&word, bytes, sizeof word);
    return word;
}

static void lay_flipped(Blit blit)
{
    const int width = blit.part.width;
    for (int y = 0; y < blit.part.height; y++) {
        int x = 0;
        for (; x + WORD <= width; x += WORD) {
            const int from = width - WORD - x;
            const uint64_t word =
                (load_word(blit.screen + x) & __builtin_bswap64(load_word(blit.mask + from))) |
                __builtin_bswap64(load_word(blit.pixels + from));
            memcpy(blit.screen + x, &word, sizeof word);
        }
        for (; x < width; x++)
            lay_block(blit.screen + x, blit.pixels + width - 1 - x, blit.mask + width - 1 - x, 1);
        blit.screen += blit.screen_stride;
        blit.pixels += blit.stride;
        blit.mask += blit.stride;
    }
}

INLINE void draw(Surface *surface, const Sprite *sprite, Point at, bool flipped)
{
    const Rect bounds = sprite_bounds(sprite, at, flipped);
    if (bounds.x >= surface->width || bounds.x <= -bounds.width || bounds.y >= surface->height ||
        bounds.y <= -bounds.height)
        return;
    const int left = bounds.x < 0 ? -bounds.x : 0;
    const int top = bounds.y < 0 ? -bounds.y : 0;
    const int right = within(surface->width - bounds.x, 0, bounds.width);
    const int bottom = within(surface->height - bounds.y, 0, bounds.height);
    const Rect part = {flipped ? bounds.width - right : left, top, right - left, bottom - top};
    const ptrdiff_t first = (ptrdiff_t)part.y * sprite->width + part.x;
    const Blit blit = {
        .screen = surface_row(surface, bounds.y + top) + bounds.x + left,
        .pixels = sprite->pixels + first,
        .mask = sprite->mask + first,
        .screen_stride = surface->width,
        .stride = sprite->width,
        .part = part,
    };
    if (flipped)
        lay_flipped(blit);
    else
        lay(&blit, sprite->rows);
}

#if SIMD_X86
TARGET_AVX512 static void draw_avx512(Surface *surface, const Sprite *sprite, Point at,
                                      bool flipped)
{
    draw(surface, sprite, at, flipped);
}
#endif

void sprite_draw_with(Simd simd, Surface *surface, const Sprite *sprite, Point at, bool flipped)
{
#if SIMD_X86
    if (simd == SIMD_AVX512) {
        draw_avx512(surface, sprite, at, flipped);
        return;
    }
#endif
    draw(surface, sprite, at, flipped);
}

void sprite_draw(Surface *surface, const Sprite *sprite, Point at, bool flipped)
{
    sprite_draw_with(simd_best(), surface, sprite, at, flipped);
}
