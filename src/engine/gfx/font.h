/* Text in the 8×10 font. It is Kamenický, of which ASCII is a part. */
#pragma once

#include <stdbool.h>

#include "engine/gfx/surface.h"

enum { FONT_WIDTH = 8, FONT_HEIGHT = 10 };

typedef struct {
    uint8_t index;
    int scale;   /* from 1 */
    bool shadow; /* in index 0, one of the font's pixels down and to the right */
} TextStyle;

static inline int font_text_width(size_t length, int scale)
{
    return (int)length * FONT_WIDTH * scale;
}

/* One line of `length` bytes, with its top left corner at `at`. Clipped to the surface. */
void font_draw_text(Surface *surface, Point at, const void *text, size_t length, TextStyle style);

/* The same two for UTF-8, up to its NUL. */
int font_utf8_width(const char *text, int scale);
void font_draw_utf8(Surface *surface, Point at, const char *text, TextStyle style);
