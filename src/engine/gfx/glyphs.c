#include "engine/gfx/glyphs.h"

Glyph glyph_find(uint32_t character)
{
    if (character == ' ')
        return (Glyph){0};
    return (Glyph){{0, 0, 0x7E, 0x42, 0x42, 0x42, 0x42, 0x42, 0x7E, 0}};
}
