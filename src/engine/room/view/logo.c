#include "engine/room/view/logo.h"

#include "engine/room/art/big_font.h"
#include "engine/room/view/camera.h"

/* Lengths are in pixels of the game's screen, and times in ticks. */
enum { LETTER_STEP = 33, FLOOR = 62, SLIDE_SPEED = 8, LANDING_SPEED = 6, LAG = 2 };
enum { HOP_TICKS = 2 * LANDING_SPEED, FIRST_HOPS = 4, HOPS_IN_A_ROUND = 6 };

/* A letter's speed grows by 1 a tick, and changes its sign when it reaches LANDING_SPEED. Once all
 * have arrived, they hop only now and then, as a wave. */
static double hop_height(double ticks)
{
    const int hop = (int)(ticks / HOP_TICKS);
    if (ticks < 0 || (hop >= FIRST_HOPS && (hop + 1) % HOPS_IN_A_ROUND))
        return 0;
    const double speed = ticks - hop * HOP_TICKS - LANDING_SPEED;
    return (LANDING_SPEED * LANDING_SPEED - speed * speed) / 2;
}

void logo_draw(Surface *surface, const Art *art, double seconds)
{
    static const char name[] = "GRAVITOID";
    const int count = sizeof name - 1;
    const int scale = game_scale(surface);
    const double ticks = seconds * TICKS_PER_SECOND;
    const double still_to_slide = fmax(0, GAME_WIDTH - SLIDE_SPEED * ticks);

    for (int place = 0; place < count; place++) {
        BigLetter space;
        const Bitmap letter = big_font_letter(art, (uint8_t)name[place], &space);
        const double x = (place - (count - 1) / 2.0) * LETTER_STEP + still_to_slide;
        const double y = FLOOR - letter.height - hop_height(ticks - place * LAG);
        const Point centre = {surface->width / 2 + (int)(x * scale), (int)(y * scale)};
        bitmap_draw_centred(surface, &letter, centre, 2 * scale);
    }
}
