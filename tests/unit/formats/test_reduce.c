#include "project/pixel/reduce.h"

enum { SIDE = 64, AREA = SIDE * SIDE };

typedef struct {
    Rgba pixels[AREA];
    uint8_t indices[AREA];
} Sample;

static const Rgb fixed[] = {{255, 0, 255}, {0, 0, 0}, {255, 255, 255}, {0, 0, 0}};

/* Every pixel has a colour of its own, and the first row is see-through. */
static void paint_gradient(Sample *sample)
{
    for (int at = 0; at < AREA; at++)
        sample->pixels[at] =
            (Rgba){(uint8_t)(at % SIDE * 4), (uint8_t)(at / SIDE * 4), 90, at < SIDE ? 127 : 128};
}

static Reduction reduce(Sample *sample, ReduceGoal goal)
{
    return reduce_colours(&(ReduceImage){sample->pixels, {sample->indices, SIDE, SIDE}}, 1, goal);
}

static void test_what_fits_is_exact(void)
{
    Sample sample;
    for (int at = 0; at < AREA; at++)
        sample.pixels[at] = (Rgba){(uint8_t)at, 7, 9, at % 256 ? 255 : 0};
    const Reduction result =
        reduce(&sample, (ReduceGoal){256, 8, true, .transparent = NO_TRANSPARENT_INDEX});
    g_assert_cmpint(result.count, ==, 256);
    g_assert_cmpint(result.source_colours, ==, 255);
    g_assert_cmpint(result.transparent, ==, 0);
    g_assert_cmpfloat(result.changed, ==, 0);
    for (int at = 0; at < AREA; at++)
        g_assert_cmpint(result.palette.colours[sample.indices[at]].red, ==, at % 256);
}

static void test_keeps_to_the_goal(void)
{
    Sample sample;
    paint_gradient(&sample);
    for (int dither = 0; dither <= 1; dither++) {
        const Reduction result = reduce(&sample, (ReduceGoal){16, 4, dither, fixed, 4, 0});
        g_assert_cmpint(result.count, ==, 16);
        g_assert_true(memcmp(result.palette.colours, fixed, sizeof fixed) == 0);
        for (int index = 0; index < result.count; index++)
            g_assert_cmpint(result.palette.colours[index].green % 17, ==, 0);
        for (int at = 0; at < AREA; at++) {
            g_assert_cmpint(sample.indices[at], <, 16);
            g_assert_cmpint(sample.indices[at] == 0, ==, at < SIDE);
        }
        g_assert_cmpfloat(result.changed, >, 0.9);
        g_assert_cmpfloat(result.mean_error, <, 22);
    }
}

static void test_only_fixed_colours(void)
{
    Sample sample;
    paint_gradient(&sample);
    const Reduction result = reduce(&sample, (ReduceGoal){4, 8, false, fixed, 4, 0});
    g_assert_cmpint(result.count, ==, 4);
    g_assert_cmpint(sample.indices[SIDE], ==, 1);
    g_assert_cmpint(sample.indices[AREA - 1], ==, 2);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/reduce/what-fits-is-exact", test_what_fits_is_exact);
    g_test_add_func("/reduce/keeps-to-the-goal", test_keeps_to_the_goal);
    g_test_add_func("/reduce/only-fixed-colours", test_only_fixed_colours);
    return g_test_run();
}
