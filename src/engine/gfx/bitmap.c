#include "engine/gfx/bitmap.h"

typedef struct {
    Surface *surface;
    Point at;
    int scale;
} Placing;

void bitmap_scan(const Bitmap *bitmap, RunFunc *visit, void *context)
{
    for (int y = 0; y < bitmap->height; y++) {
        for (int x = 0; x < bitmap->width;) {
            const int first = x;
            const uint8_t index = bitmap_at(bitmap, x, y);
            while (x < bitmap->width && bitmap_at(bitmap, x, y) == index)
                x++;
            if (index != BITMAP_TRANSPARENT)
                visit((Rect){first, y, x - first, 1}, index, context);
        }
    }
}

static void fill_run(Rect run, uint8_t index, void *context)
{
    const Placing *placing = context;
    const int scale = placing->scale;
    const Rect area = {placing->at.x + run.x * scale, placing->at.y + run.y * scale,
                       run.width * scale, scale};
    surface_fill(placing->surface, area, index);
}

void bitmap_draw(Surface *surface, const Bitmap *bitmap, Point at, int scale)
{
    bitmap_scan(bitmap, fill_run, &(Placing){surface, at, scale});
}

void bitmap_draw_centred(Surface *surface, const Bitmap *bitmap, Point centre, int scale)
{
    const Point at = {centre.x - bitmap->width * scale / 2, centre.y - bitmap->height * scale / 2};
    bitmap_draw(surface, bitmap, at, scale);
}
