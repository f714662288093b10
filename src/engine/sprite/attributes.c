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

static int cell_holding(int pixel)
{
    return (pixel < 0 ? pixel - (ZX_CELL - 1) : pixel) / ZX_CELL;
}

Rect attributes_reach(Rect bounds)
{
    return (Rect){cell_holding(bounds.x), cell_holding(bounds.y), zx_cells(bounds.width),
                  zx_cells(bounds.height)};
}

void attributes_draw(Surface *cells, const Sprite *sprite, Point at, bool flipped)
{
    const Rect reach = attributes_reach(sprite_bounds(sprite, at, flipped));
    const Rect seen = surface_clip(cells, reach);
    for (int y = seen.y; y < seen.y + seen.height; y++) {
        const uint8_t *row = sprite->attributes + (ptrdiff_t)(y - reach.y) * reach.width;
        for (int x = seen.x; x < seen.x + seen.width; x++)
            surface_row(cells, y)[x] = row[flipped ? reach.x + reach.width - 1 - x : x - reach.x];
    }
}
