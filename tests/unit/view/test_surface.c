#include <limits.h>
#include <string.h>

#include "scenes.h"

static void test_fill_is_clipped(void)
{
    g_auto(Surface) surface = surface_new(4, 3);
    surface_fill(&surface, (Rect){-5, -5, 7, 6}, 1);
    surface_fill(&surface, (Rect){3, 1, INT_MAX, INT_MAX}, 2);
    surface_fill(&surface, (Rect){2, 2, -2, 1}, 3);
    surface_fill(&surface, (Rect){4, 0, 1, 1}, 4);
    const uint8_t expected[] = {1, 1, 0, 0, 0, 0, 0, 2, 0, 0, 0, 2};
    g_assert_cmpint(memcmp(surface.pixels, expected, sizeof expected), ==, 0);
}

static void assert_converts(Simd simd, const Surface *surface, const Palette *palette)
{
    const int stride = surface->width + 3;
    g_autofree uint32_t *words = g_new0(uint32_t, (size_t)(stride * surface->height));
    surface_to_rgb_with(simd, surface, palette, words, (size_t)stride);
    for (int y = 0; y < surface->height; y++) {
        for (int x = 0; x < surface->width; x++) {
            const Rgb colour = palette->colours[pixel_at(surface, x, y)];
            g_assert_cmphex(words[y * stride + x], ==,
                            0xFF000000U + colour.red * 0x10000U + colour.green * 0x100U +
                                colour.blue);
        }
        for (int x = surface->width; x < stride; x++)
            g_assert_cmphex(words[y * stride + x], ==, 0);
    }
}

static void test_every_route_to_rgb(void)
{
    Random random = {1};
    Palette palette;
    for (size_t byte = 0; byte < sizeof palette; byte++)
        ((uint8_t *)&palette)[byte] = (uint8_t)random_next(&random);

    for (int width = 1; width <= 200; width++) {
        /* The rows go from noise to long runs. */
        g_auto(Surface) surface = surface_new(width, 8);
        uint8_t index = 0;
        for (int i = 0; i < surface.width * surface.height; i++) {
            if (random_below(&random, 1 << i / width) == 0)
                index = (uint8_t)random_next(&random);
            surface.pixels[i] = index;
        }
        for (Simd simd = SIMD_PORTABLE; simd <= simd_best(); simd++)
            assert_converts(simd, &surface, &palette);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/surface/fill-is-clipped", test_fill_is_clipped);
    g_test_add_func("/surface/every-route-to-rgb", test_every_route_to_rgb);
    return g_test_run();
}
