#include "engine/room/art/big_font.h"

#include <string.h>

#include "engine/gfx/glyphs.h"
#include "engine/gfx/kamenicky.h"
#include "engine/room/view/room_palette.h"

enum { FIRST_ROW_OF_CAPITALS = 4, HORIZON = 11 };

static bool glyph_has(const Glyph *glyph, int x, int y)
{
    return x >= 0 && x < FONT_WIDTH && y >= 0 && y < FONT_HEIGHT && glyph->rows[y] << x & 0x80;
}

/* Twice the size, with each step of a slope filled in. It leaves a pixel free on the left. */
static bool doubled_has(const Glyph *glyph, int x, int y)
{
    x--;
    if (x < 0 || y < 0)
        return false;
    const Point own = {x / 2, y / 2};
    const Point next = {own.x + (x % 2 ? 1 : -1), own.y + (y % 2 ? 1 : -1)};
    return glyph_has(glyph, own.x, own.y) ||
           (glyph_has(glyph, next.x, own.y) && glyph_has(glyph, own.x, next.y));
}

/* Polished gold, which mirrors a sky above and a ground below. */
static uint8_t polish(int y)
{
    if (y < FIRST_ROW_OF_CAPITALS)
        return ramp_index(RAMP_YELLOW, RAMP_SHADES - 1);
    if (y < HORIZON)
        return ramp_index(RAMP_YELLOW, RAMP_SHADES - 1 - (y - FIRST_ROW_OF_CAPITALS) / 2);
    return ramp_index(RAMP_ORANGE, 3 + (y - HORIZON) / 2);
}

static uint8_t letter_pixel(const Glyph *glyph, int x, int y)
{
    if (doubled_has(glyph, x, y))
        return doubled_has(glyph, x, y - 1) || y > HORIZON ? polish(y) : INDEX_WHITE;
    if (doubled_has(glyph, x - 1, y - 1) || doubled_has(glyph, x, y - 1))
        return ramp_index(RAMP_RED, 2);
    return doubled_has(glyph, x - 1, y - 2) ? ramp_index(RAMP_RED, 0) : INDEX_TRANSPARENT;
}

Bitmap big_font_letter(const Art *art, uint8_t character, BigLetter *space)
{
    if (character >= 'a' && character <= 'z')
        character -= 'a' - 'A';
    const char *const letters = ART_LETTERS;
    const char *found = character ? strchr(letters, character) : NULL;
    const Bitmap *own = found ? art_sprite(art, SHEET_FONT, (int)(found - letters)) : NULL;
    if (own)
        return *own;

    const Glyph glyph = glyph_find(kamenicky_to_unicode(character));
    for (int y = 0; y < BIG_FONT_HEIGHT; y++) {
        for (int x = 0; x < BIG_FONT_WIDTH; x++)
            space->pixels[y][x] = letter_pixel(&glyph, x, y);
    }
    return (Bitmap){BIG_FONT_WIDTH, BIG_FONT_HEIGHT, space->pixels};
}

void big_font_draw(Surface *surface, const Art *art, Point centre, const char *text, int scale)
{
    BigLetter space;
    int width = 0;
    for (const char *next = text; *next; next++)
        width += big_font_letter(art, (uint8_t)*next, &space).width * scale;

    int x = centre.x - width / 2;
    for (const char *next = text; *next; next++) {
        const Bitmap letter = big_font_letter(art, (uint8_t)*next, &space);
        bitmap_draw(surface, &letter, (Point){x, centre.y - letter.height * scale / 2}, scale);
        x += letter.width * scale;
    }
}
