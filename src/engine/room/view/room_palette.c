#include "engine/room/view/room_palette.h"

#include "engine/room/room.h"

/* A ramp runs through three colours, so that shadows can turn cooler and highlights warmer. */
typedef struct {
    uint32_t darkest, pure, lightest;
} RampKeys;

/* From COLOUR_MIN. In rows of seven, each of the first three rows goes once round the hues. */
static const RampKeys brick_ramps[] = {
    {0x400A22, 0xE0303C, 0xFF9484}, /* red */
    {0x521A10, 0xF47A1C, 0xFFC878}, /* orange */
    {0x5C320C, 0xF2BE1E, 0xFFF69C}, /* yellow */
    {0x08301E, 0x3CB044, 0xB0F088}, /* green */
    {0x062C44, 0x14B4CC, 0x9CF6F4}, /* cyan */
    {0x0E1450, 0x2C68E4, 0x8CC4FF}, /* blue */
    {0x220E4C, 0x8846DC, 0xD2A0FF}, /* violet */

    {0x58203C, 0xF088A0, 0xFFD8DC}, /* rose */
    {0x5C2C28, 0xF4A878, 0xFFE6C4}, /* peach */
    {0x544824, 0xE4D880, 0xFFFED8}, /* lemon */
    {0x184440, 0x78D8A0, 0xDAFFDC}, /* mint */
    {0x20385C, 0x80C4EC, 0xDAF8FF}, /* sky */
    {0x282860, 0x8C98F0, 0xD6E0FF}, /* periwinkle */
    {0x44245C, 0xC890E4, 0xF8DCFF}, /* lilac */

    {0x240618, 0x941838, 0xDC5864}, /* wine */
    {0x24100C, 0x8C4C24, 0xD09458}, /* brown */
    {0x1E200C, 0x7C8024, 0xC6C45C}, /* olive */
    {0x041C18, 0x186C38, 0x5CB464}, /* forest */
    {0x041C2C, 0x107478, 0x50BCB0}, /* teal */
    {0x080A2C, 0x243890, 0x5C80D4}, /* navy */
    {0x1C0830, 0x68247C, 0xAC60BC}, /* plum */

    {0x400A44, 0xDC34A4, 0xFF9CD8}, /* magenta */
    {0x24400C, 0x98D420, 0xEAFF94}, /* lime */
    {0x063428, 0x10C088, 0x88F8C8}, /* jade */
    {0x382820, 0xB09068, 0xF0DCB0}, /* sand */
    {0x141C2C, 0x5C7090, 0xA8BCD4}, /* slate */
};
_Static_assert((COLOUR_MIN + sizeof brick_ramps / sizeof *brick_ramps) * RAMP_SHADES ==
                   INDEX_FIRST_BALL,
               "the ball's greys are the last two ramps");

static const uint32_t room_colours[INDEX_FIRST_STAR] = {
    [INDEX_GROUT] = 0x10141E, [INDEX_SIDE_WALL] = 0x1A202E, [INDEX_END_WALL] = 0x222A3C,
    [INDEX_FLOOR] = 0x2C364C, [INDEX_FRAME] = 0x566890,     [INDEX_RIM] = 0xFFA838,
};

static const uint32_t star_tints[STAR_SHADES / RAMP_SHADES] = {0xFFD860, 0x78A8FF, 0xFF8070};

enum { WHITE = 0xFFFFFF, DARKEST_GREY = 0x14161C };

static uint8_t blend_channel(uint32_t from, uint32_t to, int step, int steps)
{
    const int value = ((int)(from & 0xFF) * (steps - step) + (int)(to & 0xFF) * step) / steps;
    const int six_bits = value >> 2;
    return (uint8_t)(six_bits << 2 | six_bits >> 4);
}

static Rgb blend(uint32_t from, uint32_t to, int step, int steps)
{
    return (Rgb){
        blend_channel(from >> 16, to >> 16, step, steps),
        blend_channel(from >> 8, to >> 8, step, steps),
        blend_channel(from, to, step, steps),
    };
}

static void fill_gradient(Rgb *colours, int count, uint32_t first, uint32_t last)
{
    for (int i = 0; i < count; i++)
        colours[i] = blend(first, last, i, count - 1);
}

Palette room_palette(void)
{
    Palette palette = {0};
    for (int index = 0; index < INDEX_FIRST_STAR; index++)
        palette.colours[index] = blend(room_colours[index], 0, 0, 1);
    for (int tint = 0; tint < STAR_SHADES / RAMP_SHADES; tint++)
        fill_gradient(&palette.colours[INDEX_FIRST_STAR + tint * RAMP_SHADES], RAMP_SHADES,
                      star_tints[tint], WHITE);
    for (int colour = COLOUR_MIN; ramp_index(colour, 0) < INDEX_FIRST_BALL; colour++) {
        const RampKeys keys = brick_ramps[colour - COLOUR_MIN];
        Rgb *ramp = &palette.colours[ramp_index(colour, 0)];
        fill_gradient(ramp, SHADE_PURE + 1, keys.darkest, keys.pure);
        fill_gradient(ramp + SHADE_PURE, RAMP_SHADES - SHADE_PURE, keys.pure, keys.lightest);
    }
    fill_gradient(&palette.colours[INDEX_FIRST_BALL], BALL_SHADES, DARKEST_GREY, WHITE);
    return palette;
}
