#include "project/palette/target.h"

#include <glib/gi18n.h>

#include "engine/sprite/attributes.h"

const char *const target_ids[TARGET_COUNT + 1] = {"zx", "st", "ste", "vga", "free"};

const TargetLimits *target_limits(Target target)
{
    static const TargetLimits limits[TARGET_COUNT] = {
        [TARGET_ZX] = {N_("ZX Spectrum"), 256, 192, ZX_COLOURS, 8},
        [TARGET_ST] = {N_("Atari ST"), 320, 200, 16, 3},
        [TARGET_STE] = {N_("Atari STE"), 320, 200, 16, 4},
        [TARGET_VGA] = {N_("VGA"), 0, 0, PALETTE_SIZE, 6},
        [TARGET_FREE] = {N_("Any machine"), 0, 0, PALETTE_SIZE, 8},
    };
    return &limits[target];
}

int target_level(Target target, uint8_t channel)
{
    return channel >> (8 - target_limits(target)->channel_bits);
}

/* The level's bits are repeated, so that the top level is full white. */
uint8_t target_channel(Target target, int level)
{
    const int bits = target_limits(target)->channel_bits;
    const int high = level << (8 - bits);
    return (uint8_t)(high | high >> bits | high >> 2 * bits);
}

int target_top_level(Target target)
{
    return target_level(target, UINT8_MAX);
}

Rgb target_snap(Target target, Rgb colour)
{
    return (Rgb){
        target_channel(target, target_level(target, colour.red)),
        target_channel(target, target_level(target, colour.green)),
        target_channel(target, target_level(target, colour.blue)),
    };
}

Palette target_snap_palette(Target target, const Palette *palette)
{
    Palette snapped;
    for (int index = 0; index < PALETTE_SIZE; index++)
        snapped.colours[index] = target_snap(target, palette->colours[index]);
    return snapped;
}

/* Index 0 is black, as the outline of a mask is, and so cannot be drawn with while it is the
 * transparent one: hence the near-black beside it. The ST can show all sixteen. */
static const Rgb first_colours[] = {
    {0, 0, 0},       {36, 36, 73},    {73, 73, 109}, {146, 146, 182},
    {255, 255, 255}, {109, 36, 73},   {219, 73, 73}, {255, 146, 73},
    {255, 219, 109}, {146, 219, 73},  {36, 146, 73}, {36, 73, 182},
    {73, 182, 255},  {255, 182, 146}, {146, 73, 36}, {182, 109, 219},
};

enum { SHADES = 16 };

/* From nearly black through `pure` to nearly white. */
static uint8_t shade_of(int pure, int shade)
{
    const int middle = SHADES / 2;
    if (shade <= middle)
        return (uint8_t)(pure * (shade + 1) / (middle + 1));
    return (uint8_t)(pure + (UINT8_MAX - pure) * (shade - middle) / middle);
}

Palette target_palette(Target target)
{
    static const Rgb ramps[PALETTE_SIZE / SHADES - 1] = {
        {144, 144, 144}, {120, 132, 168}, {168, 112, 64}, {232, 160, 120}, {224, 48, 48},
        {240, 128, 32},  {240, 208, 48},  {152, 200, 48}, {48, 168, 72},   {32, 176, 160},
        {48, 160, 232},  {56, 88, 224},   {128, 72, 216}, {200, 64, 200},  {232, 72, 136},
    };
    if (target == TARGET_ZX)
        return zx_palette();
    Palette palette = {0};
    memcpy(palette.colours, first_colours, sizeof first_colours);
    for (int index = SHADES; index < target_limits(target)->colours; index++) {
        const Rgb pure = ramps[index / SHADES - 1];
        const int shade = index % SHADES;
        palette.colours[index] = (Rgb){shade_of(pure.red, shade), shade_of(pure.green, shade),
                                       shade_of(pure.blue, shade)};
    }
    return target_snap_palette(target, &palette);
}
