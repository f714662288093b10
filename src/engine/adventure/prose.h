/* Text in several lines. It is UTF-8, and breaks at spaces and line feeds. */
#pragma once

#include "engine/gfx/font.h"

enum { PROSE_LINE_HEIGHT = FONT_HEIGHT + 1 };

/* In characters and lines. */
Point prose_measure(const char *text, int columns);

/* Draws the first `typed` characters into `area`. Once that is full, the lines move up. */
void prose_draw(Surface *surface, Rect area, const char *text, int typed, TextStyle style);
