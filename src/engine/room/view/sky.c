#include "engine/room/view/sky.h"

#include "engine/base/random.h"
#include "engine/room/view/camera.h"

enum { ONE_SKY_IN = 3, FLIGHT_SECONDS = 7 };

static Point place_on(const Surface *surface, Vec2 fractions)
{
    return (Point){(int)(fractions.x * surface->width), (int)(fractions.y * surface->height)};
}

/* Each has a patch of its own, beside the room and clear of the HUD. */
static void draw_landmarks(Surface *surface, const Art *art, uint64_t seed)
{
    static const Vec2 patches[] = {{0.12, 0.52}, {0.88, 0.35}, {0.88, 0.55}};
    Random random = {seed};
    const int turn = random_below(&random, SKY_UFO);
    for (int thing = SKY_GALAXY; thing < SKY_UFO; thing++) {
        Vec2 at = patches[(thing + turn) % SKY_UFO];
        at.x += random_between(&random, -0.04, 0.04);
        at.y += random_between(&random, -0.04, 0.04);
        if (random_below(&random, ONE_SKY_IN) == 0)
            bitmap_draw_centred(surface, art_sprite(art, SHEET_SKY, thing), place_on(surface, at),
                                game_scale(surface));
    }
}

/* In a straight line, from beyond one side to beyond the other. */
static void draw_ufo(Surface *surface, const Art *art, Sky sky)
{
    const double round = floor(sky.seconds / UFO_SECONDS);
    Random random = {~sky.seed + (uint64_t)round};
    const double start = random_between(&random, 0, UFO_SECONDS - FLIGHT_SECONDS);
    const double done = (sky.seconds - round * UFO_SECONDS - start) / FLIGHT_SECONDS;
    if (done <= 0 || done >= 1)
        return;

    const double from = random_between(&random, 0.05, 0.95);
    const double to = random_between(&random, 0.05, 0.95);
    const double across = random_below(&random, 2) ? done : 1 - done;
    const Vec2 at = {1.2 * across - 0.1, from + (to - from) * done};
    bitmap_draw_centred(surface, art_sprite(art, SHEET_SKY, SKY_UFO), place_on(surface, at),
                        game_scale(surface));
}

void sky_draw(Surface *surface, const Art *art, Sky sky)
{
    if (!sky.is_crowded)
        draw_landmarks(surface, art, sky.seed);
    draw_ufo(surface, art, sky);
}
