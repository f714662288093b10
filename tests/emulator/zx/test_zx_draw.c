/* The routines of zx-code, assembled by pasmo and run in libz80ex, against the engine. */
#include "formats/zx_code/zx_code.h"
#include "rig.h"
#include "scratch.h"

typedef SpriteAsset *SpriteMaker(void);

typedef struct {
    SpriteMaker *make;
    const char *options;
} Case;

static SpriteAsset *make_even(void)
{
    SpriteAsset *sprite = sample_sprite("hero");
    sample_add_round(sprite, 24, 21);
    sample_add_noise(sprite, 24, 10);
    return sprite;
}

/* Sizes and anchors of all sorts, a single pixel, and a frame of nothing. */
static SpriteAsset *make_uneven(void)
{
    SpriteAsset *sprite = sample_sprite("hero");
    sample_add_noise(sprite, 13, 9)->anchor = (Point){6, 8};
    sample_add_round(sprite, 43, 12)->anchor = (Point){-3, 2};
    sample_add_round(sprite, 1, 1);
    sprite_append_frame(sprite, plane_new(5, 3, 0));
    return sprite;
}

static SpriteAsset *make_coloured(void)
{
    SpriteAsset *sprite = sample_sprite("hero");
    sample_colour(sample_add_round(sprite, 40, 32));
    sample_colour(sample_add_round(sprite, 21, 27));
    sample_add_noise(sprite, 8, 5);
    for (int frame = 0; frame < sprite->frame_count; frame++)
        sprite->frames[frame].anchor = (Point){5, 3};
    return sprite;
}

/* Too many for an index of eight bits. */
static SpriteAsset *make_many(void)
{
    SpriteAsset *sprite = sample_sprite("hero");
    while (sprite->frame_count < 17)
        sample_add_noise(sprite, 8, 2);
    return sprite;
}

static SpriteAsset *make_vast(void)
{
    SpriteAsset *sprite = sample_sprite("hero");
    sample_add_noise(sprite, SCREEN_WIDTH, 3);
    sample_add_round(sprite, 9, ZX_ROWS);
    return sprite;
}

static SpriteAsset *make_pieces(void)
{
    SpriteAsset *sprite = sample_sprite("hero");
    sample_colour(sample_add_round(sprite, 48, 40));
    sample_colour(sample_add_round(sprite, 24, 24));
    sample_add_noise(sprite, 11, 13)->anchor = (Point){8, 16};
    return sprite;
}

static const Case cases[] = {
    {make_even, ""},
    {make_even, "placement=cell"},
    {make_even, "mask=half"},
    {make_even, "mask=half placement=cell screen=c000"},
    {make_even, "mask=none"},
    {make_even, "mask=none placement=cell"},
    {make_even, "routine=compiled"},
    {make_even, "routine=compiled placement=cell mask=half"},
    {make_even, "routine=compact mask=none screen=both"},
    {make_even, "routine=compact placement=cell draw-only=yes"},
    {make_uneven, "mask=half"},
    {make_uneven, "placement=cell"},
    {make_uneven, "routine=compiled"},
    {make_coloured, "screen=both"},
    {make_coloured, "routine=compiled placement=cell screen=c000"},
    {make_many, "routine=compiled"},
    {make_vast, ""},
    {make_vast, "routine=compact placement=cell mask=half"},
    {make_pieces, "mask=pieces"},
    {make_pieces, "mask=pieces screen=both"},
};

/* Every spot of a cell, at the screen's corners and over the ends of its thirds. */
static int draw_everywhere(Rig *rig, int frame)
{
    const Sprite *flat = rig->frames[frame];
    const Point room = {SCREEN_WIDTH - flat->width, ZX_ROWS - flat->height};
    const Point bases[] = {{0, 0}, {room.x / 2, 56}, {room.x / 3, 120}, {room.x - 7, room.y - 7}};
    int slowest = 0;
    for (const Point *base = bases; base < bases + G_N_ELEMENTS(bases); base++) {
        for (int spot = 0; spot < ZX_CELL * ZX_CELL; spot++) {
            const Point corner = {CLAMP(base->x + spot % ZX_CELL, 0, room.x),
                                  CLAMP(base->y + spot / ZX_CELL, 0, room.y)};
            const Point place = {corner.x + flat->anchor.x, corner.y + flat->anchor.y};
            if (place.x < 0 || place.x > UINT8_MAX || !rig_fits(rig, frame, place))
                continue;
            const int cycles = rig_draw(rig, frame, place);
            slowest = MAX(slowest, cycles);
        }
    }
    return slowest;
}

static void draw_on_edges(Rig *rig, int frame)
{
    const Sprite *flat = rig->frames[frame];
    const int xs[] = {-flat->width,
                      1 - flat->width,
                      -9,
                      -4,
                      0,
                      101,
                      SCREEN_WIDTH - flat->width,
                      SCREEN_WIDTH - flat->width + 1,
                      249,
                      255,
                      256,
                      -2048,
                      2048 + 16};
    const int ys[] = {-flat->height,
                      1 - flat->height,
                      -2,
                      -1,
                      59,
                      ZX_ROWS - flat->height + 1,
                      191,
                      192,
                      -256,
                      256};
    for (size_t across = 0; across < G_N_ELEMENTS(xs); across++) {
        for (size_t down = 0; down < G_N_ELEMENTS(ys); down++)
            rig_draw_clipped(rig, frame,
                             (Point){xs[across] + flat->anchor.x, ys[down] + flat->anchor.y});
    }
}

static void test_case(const void *data)
{
    const Case *test = data;
    scratch_enter();
    g_autoptr(Rig) rig = rig_new(test->make(), test->options);
    int slowest = 0;
    for (int frame = 0; frame < rig->frame_count; frame++) {
        const int cycles = draw_everywhere(rig, frame);
        slowest = MAX(slowest, cycles);
        if (!rig->method.draw_only)
            draw_on_edges(rig, frame);
    }
    g_assert_cmpint(rig->cost.cycles, ==, slowest);
}

/* The mean over every y and, at any pixel, every shift. */
static int mean_cycles(Point size, const char *options)
{
    SpriteAsset *sprite = sample_sprite("hero");
    sample_add_round(sprite, size.x, size.y);
    g_autoptr(Rig) rig = rig_new(sprite, options);
    int sum = 0;
    for (int spot = 0; spot < ZX_CELL * ZX_CELL; spot++)
        sum += rig_draw(rig, 0, (Point){64 + spot % ZX_CELL, 60 + spot / ZX_CELL});
    const int mean = sum / (ZX_CELL * ZX_CELL);
    g_test_message("%d×%d, %s: %d T-states, %zu bytes", size.x, size.y, options, mean,
                   rig->cost.bytes);
    return mean;
}

/* The yardsticks are the routines in Demon's “Game Making #2”, Adventurer 11, measured alike. */
static void test_speed(void)
{
    static const struct {
        Point size;
        int plain, masked, shifted;
        double cell_gain, pixel_gain;
    } goals[] = {
        {{16, 17}, 2045, 2754, 7082, 2.0, 5},
        {{32, 32}, 4663, 7764, 23108, 2.5, 7},
        {{32, 52}, 7425, 12446, 37368, 2.5, 7},
    };
    for (size_t row = 0; row < G_N_ELEMENTS(goals); row++) {
        const Point size = goals[row].size;
        const int masked = goals[row].masked;
        const int shifted = goals[row].shifted;
        g_assert_cmpint(mean_cycles(size, "placement=cell mask=none"), <=, goals[row].plain);
        g_assert_cmpint(mean_cycles(size, "placement=cell"), <=, masked);
        g_assert_cmpint(mean_cycles(size, "placement=cell mask=half"), <=, masked);
        g_assert_cmpint(mean_cycles(size, "placement=pixel"), <=, shifted);
        g_assert_cmpint(mean_cycles(size, "placement=pixel mask=half"), <=, shifted);
        g_assert_cmpint(mean_cycles(size, "placement=pixel mask=none"), <=, shifted);
        g_assert_cmpfloat(mean_cycles(size, "placement=cell routine=compiled"), <=,
                          masked / goals[row].cell_gain);
        g_assert_cmpfloat(mean_cycles(size, "placement=pixel routine=compiled"), <=,
                          shifted / goals[row].pixel_gain);
        g_assert_cmpint(mean_cycles(size, "placement=cell routine=compact"), <=, masked * 2 / 3);
        g_assert_cmpint(mean_cycles(size, "placement=pixel routine=compact"), <=, shifted / 4);
    }
}

static void test_size(void)
{
    SpriteAsset *sprite = sample_sprite("hero");
    sample_add_round(sprite, 32, 32);
    sample_add_round(sprite, 32, 32);
    g_autoptr(GArray) list = zx_code_costs(sprite, NULL, NULL);
    g_assert_cmpuint(list->len, ==, ROUTINE_COUNT);
    const Cost *costs = &g_array_index(list, Cost, 0);
    g_assert_cmpuint(costs[ROUTINE_COMPILED].bytes, <=, 32768);
    g_assert_cmpuint(costs[ROUTINE_COMPACT].bytes, <, costs[ROUTINE_COMPILED].bytes * 2 / 3);
    g_assert_cmpuint(costs[ROUTINE_LOOP].bytes, <, 2048);
    asset_unref(&sprite->asset);
}

int main(int argc, char **argv)
{
    scratch_init(&argc, &argv);
    for (size_t row = 0; row < G_N_ELEMENTS(cases); row++) {
        g_autofree char *path = g_strdup_printf("/zx/draw/%zu", row);
        g_test_add_data_func(path, &cases[row], test_case);
    }
    scratch_add_test("/zx/speed", test_speed);
    scratch_add_test("/zx/size", test_size);
    return scratch_run();
}
