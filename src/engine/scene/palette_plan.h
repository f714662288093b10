/* Shares one palette among everything on the screen. Each kind of thing has a range of indices to
 * itself, and all of them may use the interface's colours as well. */
#pragma once

#include <stdbool.h>

#include "engine/gfx/surface.h"

enum { CHARACTER_SLOTS = 4 };

/* In the palette's order. The picture shares its range with the hero and the props. */
typedef enum {
    RANGE_INTERFACE,
    RANGE_PORTRAIT,
    RANGE_CHARACTER, /* and one more for each further slot */
    RANGE_PICTURE = RANGE_CHARACTER + CHARACTER_SLOTS,
    RANGE_COUNT,
} PaletteRange;

/* The sizes add up to PALETTE_SIZE at most, and the interface's is at least 1. */
typedef struct {
    int sizes[RANGE_COUNT];
} PalettePlan;

/* The colours of one picture, by its own indices. */
typedef struct {
    Palette palette;
    bool used[PALETTE_SIZE];
} Colouring;

/* A palette that is being filled. Start with only the plan set, and lay the interface first. */
typedef struct {
    PalettePlan plan;
    Palette palette;
    int filled[RANGE_COUNT];
} ScreenPalette;

/* From a picture's own indices to the screen's. */
typedef struct {
    uint8_t of[PALETTE_SIZE];
} IndexTable;

int palette_plan_first(const PalettePlan *plan, PaletteRange range);

/* Finds or adds each colour. Once the range is full, a colour gets the nearest that it may use, so
 * nothing that is already on the screen ever changes. */
IndexTable screen_palette_lay(ScreenPalette *screen, PaletteRange range,
                              const Colouring *colouring);

/* Among the colours that the range has, and the interface's. */
uint8_t screen_palette_nearest(const ScreenPalette *screen, PaletteRange range, Rgb colour);
