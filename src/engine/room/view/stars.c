#include "engine/room/view/stars.h"

#include "engine/base/random.h"
#include "engine/room/view/camera.h"
#include "engine/room/view/room_palette.h"

enum {
    SEED = 1998,
    FAINTEST_COUNT = 400, /* a star n times as bright is n times as rare */
    BRIGHTEST = BALL_SHADES,
    FIRST_COLOURED = 15,
    FULL_SKY_PIXELS = 4 * GAME_WIDTH * GAME_HEIGHT, /* a smaller picture shows fewer stars */
    PIXELS_PER_DOT = 900,                           /* of the shorter side */
};

static void draw_star(Surface *surface, Random *random, int brightness, int dot)
{
    const int x = random_below(random, surface->width);
    const int y = random_below(random, surface->height);
    uint8_t index = (uint8_t)(INDEX_FIRST_BALL + (brightness - 1) * 3 / 4);
    if (brightness >= FIRST_COLOURED) {
        index = (uint8_t)(INDEX_FIRST_STAR + random_below(random, STAR_SHADES));
        if (brightness == BRIGHTEST) {
            const uint8_t glow = INDEX_FIRST_BALL + 3;
            surface_fill(surface, (Rect){x - dot, y, 3 * dot, dot}, glow);
            surface_fill(surface, (Rect){x, y - dot, dot, 3 * dot}, glow);
        }
    }
    if (dot == 1)
        surface_row(surface, y)[x] = index;
    else
        surface_fill(surface, (Rect){x, y, dot, dot}, index);
}

void stars_draw(Surface *surface)
{
    const double share = fmin(1, (double)surface->width * surface->height / FULL_SKY_PIXELS);
    const int dot = 1 + (int)fmin(surface->width, surface->height) / PIXELS_PER_DOT;
    for (int brightness = 1; brightness <= BRIGHTEST; brightness++) {
        Random random = {(uint64_t)(SEED + brightness)};
        const int count = (int)(share * FAINTEST_COUNT / brightness);
        for (int i = 0; i < count; i++)
            draw_star(surface, &random, brightness,
                      brightness > BRIGHTEST / 2 ? dot : (dot + 1) / 2);
    }
}
