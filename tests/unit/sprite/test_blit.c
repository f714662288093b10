#include <glib.h>

#include "engine/sprite/attributes.h"
#include "engine/sprite/sprite.h"

enum { SCREEN_WIDTH = 200, SCREEN_HEIGHT = 12, MOST_WIDTH = 260, MOST_HEIGHT = 16 };

static void draw_slowly(Surface *screen, const Sprite *sprite, Point at, bool flipped)
{
    for (int y = 0; y < sprite->height; y++) {
        for (int x = 0; x < sprite->width; x++) {
            const int across = x - sprite->anchor.x;
            const Point to = {flipped ? at.x - across : at.x + across, at.y + y - sprite->anchor.y};
            if (to.x < 0 || to.x >= screen->width || to.y < 0 || to.y >= screen->height)
                continue;
            uint8_t *pixel = &surface_row(screen, to.y)[to.x];
            *pixel &= sprite->mask[y * sprite->width + x];
            *pixel |= sprite->pixels[y * sprite->width + x];
        }
    }
}

/* Runs of every length, and now and then a pixel outside the mask. */
static void scribble(uint8_t *pixels, uint8_t *mask, int size)
{
    const int run = g_test_rand_int_range(2, 150);
    bool covers = false;
    for (int at = 0; at < size; at++) {
        covers ^= g_test_rand_int_range(0, run) == 0;
        mask[at] = covers ? MASK_COVER : MASK_KEEP;
        pixels[at] = covers || g_test_rand_int_range(0, 99) == 0 ? (uint8_t)g_test_rand_int() : 0;
    }
}

static void test_every_way_equals_the_formula(void)
{
    for (int round = 0; round < 3000; round++) {
        const int width = g_test_rand_int_range(1, round % 2 ? 40 : MOST_WIDTH);
        const int height = g_test_rand_int_range(1, MOST_HEIGHT);
        g_autofree uint8_t *pixels = g_malloc((size_t)width * (size_t)height);
        g_autofree uint8_t *mask = g_malloc((size_t)width * (size_t)height);
        scribble(pixels, mask, width * height);
        Sprite sprite = {width, height, {g_test_rand_int_range(-3, 9), 2}, pixels, mask};
        SpriteRow rows[MOST_HEIGHT];
        sprite_measure(&sprite, rows);
        sprite.rows = g_test_rand_bit() ? rows : NULL;

        uint8_t screens[3][SCREEN_WIDTH * SCREEN_HEIGHT];
        memset(screens, 0xA5, sizeof screens);
        const Point at = {g_test_rand_int_range(-width - 9, SCREEN_WIDTH + 9),
                          g_test_rand_int_range(-height, SCREEN_HEIGHT + 4)};
        const bool flipped = round % 3 == 0;
        draw_slowly(&(Surface){screens[0], SCREEN_WIDTH, SCREEN_HEIGHT}, &sprite, at, flipped);
        sprite_draw(&(Surface){screens[1], SCREEN_WIDTH, SCREEN_HEIGHT}, &sprite, at, flipped);
        sprite_draw_with(SIMD_PORTABLE, &(Surface){screens[2], SCREEN_WIDTH, SCREEN_HEIGHT},
                         &sprite, at, flipped);
        g_assert_true(memcmp(screens[1], screens[0], sizeof *screens) == 0);
        g_assert_true(memcmp(screens[2], screens[0], sizeof *screens) == 0);
    }
}

static void test_half_mask(void)
{
    uint8_t mask[] = {0xFF, 0x00, 0xFF, /**/ 0x00, 0xFF, 0xFF, /**/ 0xFF, 0xFF, 0x00};
    const uint8_t halved[] = {0x00, 0x00, 0xFF, /**/ 0x00, 0x00, 0xFF, /**/ 0xFF, 0xFF, 0x00};
    sprite_halve_mask(&(Sprite){3, 3, .mask = mask}, mask);
    g_assert_true(memcmp(mask, halved, sizeof mask) == 0);
}

static void test_attributes(void)
{
    const uint8_t cells[] = {attribute_make(2, 5, true, false), attribute_make(1, 6, false, true)};
    uint8_t pixels[10] = {1, [8] = 1};
    attributes_apply(&(Surface){pixels, 10, 1}, cells, true);
    const uint8_t expected[] = {10, 13, 13, 13, 13, 13, 13, 13, 6, 1};
    g_assert_true(memcmp(pixels, expected, sizeof pixels) == 0);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/blit/every-way-equals-the-formula", test_every_way_equals_the_formula);
    g_test_add_func("/blit/half-mask", test_half_mask);
    g_test_add_func("/blit/attributes", test_attributes);
    return g_test_run();
}
