#include "scenes.h"

static double distance_between(Rgb a, Rgb b)
{
    return vec3_length(vec3(a.red - b.red, a.green - b.green, a.blue - b.blue));
}

static double luma(Rgb colour)
{
    return 0.299 * colour.red + 0.587 * colour.green + 0.114 * colour.blue;
}

static void test_vga_can_show_it(void)
{
    const Palette palette = room_palette();
    for (size_t byte = 0; byte < sizeof palette; byte++) {
        const uint8_t value = ((const uint8_t *)&palette)[byte];
        g_assert_cmpint(value & 3, ==, value >> 6);
    }
    g_assert_cmphex(rgb_word(palette.colours[INDEX_BLACK]), ==, 0xFF000000);
}

static void test_ramps_brighten(void)
{
    const Palette palette = room_palette();
    for (int colour = COLOUR_MIN; colour <= COLOUR_MAX; colour++) {
        const Rgb *ramp = &palette.colours[ramp_index(colour, 0)];
        for (int shade = 1; shade < RAMP_SHADES; shade++)
            g_assert_cmpfloat(luma(ramp[shade]) - luma(ramp[shade - 1]), >, 8);
    }
}

static void test_colours_are_distinct(void)
{
    const Palette palette = room_palette();
    for (int first = COLOUR_MIN; first <= COLOUR_MAX; first++)
        for (int second = COLOUR_MIN; second < first; second++)
            if (distance_between(palette.colours[ramp_index(first, SHADE_PURE)],
                                 palette.colours[ramp_index(second, SHADE_PURE)]) < 40)
                g_test_fail_printf("colours %d and %d are alike", first, second);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/room-palette/vga-can-show-it", test_vga_can_show_it);
    g_test_add_func("/room-palette/ramps-brighten", test_ramps_brighten);
    g_test_add_func("/room-palette/colours-are-distinct", test_colours_are_distinct);
    return g_test_run();
}
