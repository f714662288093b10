/* The game's sprites: those built in, and those that a bank puts in their place. */
#pragma once

#include "engine/gfx/bitmap.h"
#include "engine/room/rules.h"

/* A block of the bank each, in its order. */
typedef enum { SHEET_BALL, SHEET_BONUSES, SHEET_ICONS, SHEET_FONT, SHEET_SKY } ArtSheet;
enum { SHEET_COUNT = SHEET_SKY + 1 };

typedef enum {
    ICON_POINTER,
    ICON_BRICK,
    ICON_LIFE,
    ICON_CLOCK,
    ICON_STAR,
    ICON_WON,
    ICON_LOST,
    ICON_TROPHY,
} Icon;
enum { ICON_COUNT = ICON_TROPHY + 1 };

typedef enum { SKY_GALAXY, SKY_COMET, SKY_PLANET, SKY_UFO } SkyThing;
enum { SKY_THING_COUNT = SKY_UFO + 1 };

/* What SHEET_FONT holds. */
#define ART_LETTERS "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789"

enum { SHEET_SPRITES_MAX = sizeof ART_LETTERS - 1, ART_SIDE_MAX = 256 };

/* A sprite of no width stands for the built-in one, so an Art of zeros, or NULL, is all built in.
 */
typedef struct {
    Bitmap sprites[SHEET_COUNT][SHEET_SPRITES_MAX];
} Art;

int sheet_sprite_count(ArtSheet sheet);

bool art_has_place(ArtSheet sheet, int place, int width, int height);

/* There must be a place for it. A single transparent pixel asks for the built-in sprite. */
void art_replace(Art *art, ArtSheet sheet, int place, Bitmap sprite);

/* NULL for the built-in ball and letters, which are worked out and not stored. */
const Bitmap *art_sprite(const Art *art, ArtSheet sheet, int place);
