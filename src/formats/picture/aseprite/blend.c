#include "formats/picture/aseprite/blend.h"

#include <math.h>

/* Red, green and blue, from 0 to 1. */
typedef struct {
    double of[3];
} Colour;

static double screen(double below, double above)
{
    return below + above - below * above;
}

static double hard_light(double below, double above)
{
    return above <= 0.5 ? below * 2 * above : screen(below, 2 * above - 1);
}

static double soft_light(double below, double above)
{
    const double lit = below <= 0.25 ? ((16 * below - 12) * below + 4) * below : sqrt(below);
    return below + (2 * above - 1) * (above <= 0.5 ? below * (1 - below) : lit - below);
}

static double quotient(double a, double b)
{
    return a == 0 ? 0 : a >= b ? 1 : a / b;
}

static double mix_channel(BlendMode mode, double below, double above)
{
    switch (mode) {
    case BLEND_MULTIPLY:
        return below * above;
    case BLEND_SCREEN:
        return screen(below, above);
    case BLEND_OVERLAY:
        return hard_light(above, below);
    case BLEND_DARKEN:
        return MIN(below, above);
    case BLEND_LIGHTEN:
        return MAX(below, above);
    case BLEND_DODGE:
        return quotient(below, 1 - above);
    case BLEND_BURN:
        return 1 - quotient(1 - below, above);
    case BLEND_HARD_LIGHT:
        return hard_light(below, above);
    case BLEND_SOFT_LIGHT:
        return soft_light(below, above);
    case BLEND_DIFFERENCE:
        return fabs(below - above);
    case BLEND_EXCLUSION:
        return below + above - 2 * below * above;
    case BLEND_ADDITION:
        return MIN(below + above, 1);
    case BLEND_SUBTRACT:
        return MAX(below - above, 0);
    case BLEND_DIVIDE:
        return quotient(below, above);
    default:
        return above;
    }
}

static double luminosity(Colour colour)
{
    return 0.3 * colour.of[0] + 0.59 * colour.of[1] + 0.11 * colour.of[2];
}

static double least(Colour colour)
{
    return fmin(colour.of[0], fmin(colour.of[1], colour.of[2]));
}

static double saturation(Colour colour)
{
    return fmax(colour.of[0], fmax(colour.of[1], colour.of[2])) - least(colour);
}

/* The hue of one colour, with the luminosity of another and as much of the saturation of a third as
 * stays in range. */
static Colour combine(Colour hue, Colour saturated, Colour luminous)
{
    const double light = luminosity(luminous);
    double scale = saturation(hue) > 0 ? saturation(saturated) / saturation(hue) : 0;
    for (int channel = 0; channel < 3; channel++) {
        const double offset = hue.of[channel] - luminosity(hue);
        if (offset != 0)
            scale = fmin(scale, (offset > 0 ? 1 - light : -light) / offset);
    }
    Colour result;
    for (int channel = 0; channel < 3; channel++)
        result.of[channel] = light + scale * (hue.of[channel] - luminosity(hue));
    return result;
}

static Colour mix(BlendMode mode, Colour below, Colour above)
{
    switch (mode) {
    case BLEND_HUE:
        return combine(above, below, below);
    case BLEND_SATURATION:
        return combine(below, above, below);
    case BLEND_COLOUR:
        return combine(above, above, below);
    case BLEND_LUMINOSITY:
        return combine(below, below, above);
    default:
        for (int channel = 0; channel < 3; channel++)
            above.of[channel] = mix_channel(mode, below.of[channel], above.of[channel]);
        return above;
    }
}

static Colour colour_of(Rgba pixel)
{
    return (Colour){{pixel.red / 255.0, pixel.green / 255.0, pixel.blue / 255.0}};
}

static uint8_t towards(int from, int to, int part, int whole)
{
    return (uint8_t)(from + (to - from) * part / whole);
}

static Rgba move_colour(Rgba from, Rgba to, int part, int whole)
{
    return (Rgba){towards(from.red, to.red, part, whole),
                  towards(from.green, to.green, part, whole),
                  towards(from.blue, to.blue, part, whole), from.alpha};
}

Rgba blend(BlendMode mode, Rgba below, Rgba above, int opacity)
{
    above.alpha = (uint8_t)opacity_product(above.alpha, opacity);
    if (above.alpha == 0)
        return below;
    if (below.alpha == 0 || (mode == BLEND_NORMAL && above.alpha == UINT8_MAX))
        return above;
    if (mode != BLEND_NORMAL) {
        const Colour mixed = mix(mode, colour_of(below), colour_of(above));
        const Rgba pixel = {(uint8_t)lround(mixed.of[0] * 255), (uint8_t)lround(mixed.of[1] * 255),
                            (uint8_t)lround(mixed.of[2] * 255)};
        above = move_colour(above, pixel, below.alpha, UINT8_MAX);
    }
    below.alpha = (uint8_t)(above.alpha + below.alpha - opacity_product(above.alpha, below.alpha));
    return move_colour(below, above, above.alpha, below.alpha);
}
