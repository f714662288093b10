#include "engine/sprite/attributes.h"

Palette zx_palette(void)
{
    Palette palette = {0};
    for (int index = 0; index < ZX_COLOURS; index++) {
        const uint8_t level = index & ZX_BRIGHT ? 0xFF : 0xCD;
        palette.colours[index] = (Rgb){
            .red = index & 2 ? level : 0,
            .green = index & 4 ? level : 0,
            .blue = index & 1 ? level : 0,
        };
    }
    return palette;
}

void attributes_apply(Surface *surface, const uint8_t *attributes, bool flashed)
{
    const int width = surface->width;
    const int columns = zx_cells(width);
    for (int y = 0; y < surface->height; y++) {
        uint8_t *row = surface_row(surface, y);
        for (int column = 0; column < columns; column++) {
            const uint8_t cell =
                attributes ? attributes[y / ZX_CELL * columns + column] : ATTRIBUTE_PLAIN;
            const bool swapped = flashed && cell & ATTRIBUTE_FLASH;
            const uint8_t colours[] = {attribute_paper(cell), attribute_ink(cell)};
            for (int x = column * ZX_CELL; x < (column + 1) * ZX_CELL && x < width; x++)
                row[x] = colours[(row[x] != 0) != swapped];
        }
    }
}
