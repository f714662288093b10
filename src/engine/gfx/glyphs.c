#include "engine/gfx/glyphs.h"

#include <string.h>

#include "engine/gfx/glyph_sheet.h"

enum {
    ACCENT_ROWS = 2,
    CAPITAL_TOP = 2,
    SPARE_ROW = 4, /* the one that a tall letter misses least */
    MOST_LETTERS = 16,
};

/* Each of `letters` is the base letter in the same place, with the accent. */
static const struct {
    uint_least32_t accent;
    uint_least32_t letters[MOST_LETTERS + 1];
    uint_least32_t bases[MOST_LETTERS + 1];
} accents[] = {
    {U'´', U"ÁÉÍĹÓŔÚÝáéíĺóŕúý", U"AEILORUYaeıloruy"},
    {U'ˇ', U"ČĎĚŇŘŠŤŽčěňřšž", U"CDENRSTZcenrsz"},
    {U'¨', U"ÄËÏÖÜŸЁäëïöüÿё", U"AEIOUYEaeıouye"},
    {U'ˆ', U"ÂÊÎÔÛâêîôû", U"AEIOUaeıou"},
    {U'ˋ', U"ÀÈÙàèù", U"AEUaeu"},
    {U'˘', U"Йй", U"Ии"},
};

/* Each of the first looks as the second does: Cyrillic letters, and spaces that do not break. */
static const uint_least32_t twins[] = U"АВЕКМНОРСТХаеорсух\u00A0\u202F";
static const uint_least32_t originals[] = U"ABEKMHOPCTXaeopcyx  ";

static int place_in(const uint_least32_t *characters, uint32_t character)
{
    for (int place = 0; characters[place]; place++)
        if (characters[place] == character)
            return place;
    return -1;
}

static Glyph cut_from_strip(const GlyphStrip *strip, int place)
{
    Glyph glyph = {0};
    for (int row = 0; row < FONT_HEIGHT; row++) {
        const char *dots = &strip->rows[row][place * STRIP_PITCH];
        for (int column = 0; column < FONT_WIDTH; column++)
            glyph.rows[row] = (uint8_t)(glyph.rows[row] << 1 | (dots[column] == '#'));
    }
    return glyph;
}

static Glyph from_sheet(uint32_t character)
{
    for (int strip = 0; strip < glyph_sheet_strips; strip++) {
        const int place = place_in(glyph_sheet[strip].characters, character);
        if (place >= 0)
            return cut_from_strip(&glyph_sheet[strip], place);
    }
    return from_sheet(U'□');
}

/* A tall letter gives up a row, so that a gap is left under the accent. */
static Glyph with_accent(Glyph letter, Glyph accent)
{
    const bool tall = letter.rows[CAPITAL_TOP] != 0;
    if (tall)
        memmove(&letter.rows[1], &letter.rows[0], SPARE_ROW);
    memcpy(&letter.rows[tall ? 0 : 1], accent.rows, ACCENT_ROWS);
    return letter;
}

Glyph glyph_find(uint32_t character)
{
    if (character <= '~')
        return from_sheet(character);
    for (size_t i = 0; i < sizeof accents / sizeof *accents; i++) {
        const int place = place_in(accents[i].letters, character);
        if (place >= 0)
            return with_accent(from_sheet(accents[i].bases[place]), from_sheet(accents[i].accent));
    }
    const int twin = place_in(twins, character);
    return from_sheet(twin >= 0 ? originals[twin] : character);
}
