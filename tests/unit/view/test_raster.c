#include <string.h>

#include "engine/gfx/raster.h"
#include "scenes.h"

enum { WIDTH = 150, HEIGHT = 40 };

/* Four points of a circle, which may reach far past the surface. */
static Quad random_quad(Random *random)
{
    const double x = random_between(random, 0, WIDTH);
    const double y = random_between(random, 0, HEIGHT);
    const double radius = exp(random_between(random, 0, 6));
    const double way = random_below(random, 2) ? 1 : -1;
    double angle = random_between(random, 0, 2 * G_PI);
    Quad quad;
    for (int i = 0; i < QUAD_CORNERS; i++) {
        angle += way * random_between(random, 0.01, 2 * G_PI / 3);
        quad.corners[i] = (Vec2){x + radius * cos(angle), y + radius * sin(angle)};
    }
    return quad;
}

static bool has_point(const Quad *quad, Vec2 point)
{
    int clockwise = 0;
    for (int i = 0; i < QUAD_CORNERS; i++) {
        const Vec2 from = quad->corners[i];
        const Vec2 to = quad->corners[(i + 1) % QUAD_CORNERS];
        clockwise += (to.x - from.x) * (point.y - from.y) > (to.y - from.y) * (point.x - from.x);
    }
    return clockwise % QUAD_CORNERS == 0;
}

static void test_every_route_fills_the_inside(void)
{
    g_auto(Surface) expected = surface_new(WIDTH, HEIGHT);
    g_auto(Surface) filled = surface_new(WIDTH, HEIGHT);
    Random random = {1};
    for (int i = 0; i < 1000; i++) {
        const Quad quad = random_quad(&random);
        for (int y = 0; y < HEIGHT; y++)
            for (int x = 0; x < WIDTH; x++)
                surface_row(&expected, y)[x] = has_point(&quad, (Vec2){x + 0.5, y + 0.5}) ? 200 : 7;
        for (Simd simd = SIMD_PORTABLE; simd <= simd_best(); simd++) {
            surface_clear(&filled, 7);
            raster_fill_with(simd, &filled, &quad, 200);
            g_assert_cmpint(memcmp(filled.pixels, expected.pixels, WIDTH * HEIGHT), ==, 0);
        }
    }
}

static void count_visit(Span span, void *surface)
{
    for (int x = span.left; x < span.right; x++)
        surface_row(surface, span.y)[x]++;
}

/* A fan of triangles, all of whose corners are on the centres of pixels. */
static void test_neighbours_share_no_pixel(void)
{
    const Vec2 hub = {20.5, 20.5};
    const Vec2 rim[] = {{-9.5, -9.5},  {20.5, -9.5}, {200.5, -9.5}, {200.5, 20.5},
                        {200.5, 50.5}, {50.5, 50.5}, {-9.5, 50.5},  {-9.5, 20.5}};
    g_auto(Surface) visits = surface_new(WIDTH, HEIGHT);
    for (size_t i = 0; i < G_N_ELEMENTS(rim); i++) {
        const Quad triangle = {{hub, hub, rim[i], rim[(i + 1) % G_N_ELEMENTS(rim)]}};
        raster_scan(&visits, &triangle, count_visit, &visits);
    }
    g_assert_cmpint(count_pixels(&visits, 1, 1), ==, WIDTH * HEIGHT);
}

static void test_thin_lines_are_unbroken(void)
{
    for (int rise = -HEIGHT / 2 + 1; rise < HEIGHT / 2; rise++) {
        g_auto(Surface) surface = surface_new(WIDTH, HEIGHT);
        const Quad line = quad_line((Vec2){10.3, 20.1}, (Vec2){30.3, 20.1 + rise * 0.93}, 1);
        raster_fill(&surface, &line, 1);
        for (int x = 11; x < 30; x++) {
            int thickness = 0;
            for (int y = 0; y < HEIGHT; y++)
                thickness += pixel_at(&surface, x, y);
            g_assert_cmpint(thickness, ==, 1);
        }
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/raster/every-route-fills-the-inside", test_every_route_fills_the_inside);
    g_test_add_func("/raster/neighbours-share-no-pixel", test_neighbours_share_no_pixel);
    g_test_add_func("/raster/thin-lines-are-unbroken", test_thin_lines_are_unbroken);
    return g_test_run();
}
