#include <glib/gi18n.h>
#include <zlib.h>

#include "formats/picture/aseprite/document.h"

/* Linked cels and tiles are drawn again and again, so a small file could ask for endless work. */
static const int64_t drawn_pixels_max = 8 * (int64_t)PICTURE_PIXELS_MAX;

/* Draws one cel on a frame. */
typedef struct {
    const AseDocument *document;
    PictureFrame *frame;
    BlendMode mode;
    int opacity;
    Rgba inks[PALETTE_SIZE];
} Painter;

/* Where the pixels of an image are in its data. Negative steps flip it. */
typedef struct {
    const uint8_t *first;
    ptrdiff_t right, down;
} Scan;

static const AseFrame *frame_at(const AseDocument *document, guint position)
{
    return &g_array_index(document->frames, AseFrame, position);
}

static const AseLayer *layer_of(const AseDocument *document, const AseCel *cel)
{
    return &g_array_index(document->layers, AseLayer, cel->layer);
}

static int opacity_of(const AseDocument *document, const AseCel *cel)
{
    const AseLayer *layer = layer_of(document, cel);
    return layer->is_background ? UINT8_MAX : opacity_product(cel->opacity, layer->opacity);
}

/* NULL unless the cel is of tiles, and they are in this file. */
static const AseTileset *tileset_of(const AseDocument *document, const AseCel *cel)
{
    for (guint index = 0; cel->type == CEL_TILES && index < document->tilesets->len; index++) {
        const AseTileset *tileset = &g_array_index(document->tilesets, AseTileset, index);
        if (tileset->id == layer_of(document, cel)->tileset && tileset->packed.data)
            return tileset;
    }
    return NULL;
}

static bool check_work(const AseDocument *document, GError **error)
{
    double total = 0;
    for (guint position = 0; position < document->frames->len; position++) {
        const GArray *cels = frame_at(document, position)->cels;
        for (guint index = 0; index < cels->len; index++) {
            const AseCel *cel = &g_array_index(cels, AseCel, index);
            const AseTileset *tileset = tileset_of(document, cel);
            if (cel->type == CEL_TILES && !tileset)
                return fail(error, _("a layer takes its tiles from another file, and Gravedit "
                                     "reads only this one"));
            double pixels = (double)cel->area.width * cel->area.height;
            if (tileset)
                pixels = (pixels + (double)tileset->count) *
                         MAX(1.0 * tileset->width * tileset->height, 1);
            total += pixels;
            if (pixels > PICTURE_PIXELS_MAX || total > (double)drawn_pixels_max)
                return fail(error, _("the layers hold more pixels than Gravedit will flatten"));
        }
    }
    return true;
}

/* Indices survive unless colours are mixed, or mean different things in different frames. */
static bool keeps_indices(const AseDocument *document)
{
    for (guint position = 0; position < document->frames->len; position++) {
        const AseFrame *frame = frame_at(document, position);
        if (memcmp(frame->palette, frame_at(document, 0)->palette, sizeof frame->palette) != 0)
            return false;
        for (guint index = 0; index < frame->cels->len; index++) {
            const AseCel *cel = &g_array_index(frame->cels, AseCel, index);
            if (layer_of(document, cel)->mode != BLEND_NORMAL ||
                opacity_of(document, cel) < UINT8_MAX)
                return false;
        }
    }
    return document->depth == ASE_INDEXED;
}

static GBytes *inflate_exactly(Reader packed, size_t size)
{
    g_autofree uint8_t *data = g_malloc(MAX(size, 1));
    uLongf length = size;
    if (uncompress(data, &length, packed.data, packed.size) != Z_OK || length != size)
        return NULL;
    return g_bytes_new_take(g_steal_pointer(&data), size);
}

static void paint(const Painter *painter, Scan scan, Rect area)
{
    const PictureFrame *frame = painter->frame;
    const AseDepth depth = painter->document->depth;
    for (int y = MAX(0, -area.y); y < MIN(area.height, frame->height - area.y); y++) {
        for (int x = MAX(0, -area.x); x < MIN(area.width, frame->width - area.x); x++) {
            const uint8_t *in = scan.first + (y * scan.down + x * scan.right) * depth;
            const Rgba pixel = depth == ASE_INDEXED ? painter->inks[*in]
                               : depth == ASE_GREY  ? (Rgba){in[0], in[0], in[0], in[1]}
                                                    : (Rgba){in[0], in[1], in[2], in[3]};
            Rgba *out = &frame->colours[(area.y + y) * frame->width + area.x + x];
            *out = blend(painter->mode, *out, pixel, painter->opacity);
        }
    }
}

/* A tile is transposed first, and then mirrored. */
static Scan scan_tile(const AseCel *cel, const AseTileset *tileset, uint32_t tile,
                      const uint8_t *pixels, AseDepth depth)
{
    const ptrdiff_t area = (ptrdiff_t)tileset->width * tileset->height;
    Scan scan = {pixels + (ptrdiff_t)(tile & cel->tile_bits) * area * depth, 1, tileset->width};
    if (tile & cel->flip_diagonal_bit && tileset->width == tileset->height)
        scan = (Scan){scan.first, scan.down, scan.right};
    if (tile & cel->flip_x_bit) {
        scan.first += scan.right * (tileset->width - 1) * depth;
        scan.right = -scan.right;
    }
    if (tile & cel->flip_y_bit) {
        scan.first += scan.down * (tileset->height - 1) * depth;
        scan.down = -scan.down;
    }
    return scan;
}

static bool paint_tiles(const Painter *painter, const AseCel *cel)
{
    const AseTileset *tileset = tileset_of(painter->document, cel);
    const AseDepth depth = painter->document->depth;
    const size_t tile_size = (size_t)tileset->width * (size_t)tileset->height * depth;
    g_autoptr(GBytes) pixels = inflate_exactly(tileset->packed, (size_t)tileset->count * tile_size);
    g_autoptr(GBytes) tiles =
        inflate_exactly(cel->data, (size_t)cel->area.width * (size_t)cel->area.height * 4);
    if (!pixels || !tiles || tile_size == 0)
        return false;
    Reader map = reader_of(tiles);
    for (int row = 0; row < cel->area.height; row++) {
        for (int column = 0; column < cel->area.width; column++) {
            const uint32_t tile = reader_u32le(&map);
            const Rect area = {cel->area.x + column * tileset->width,
                               cel->area.y + row * tileset->height, tileset->width,
                               tileset->height};
            if ((tile & cel->tile_bits) < tileset->count)
                paint(painter, scan_tile(cel, tileset, tile, g_bytes_get_data(pixels, NULL), depth),
                      area);
        }
    }
    return true;
}

static bool paint_cel(const Painter *painter, const AseCel *cel)
{
    if (cel->type == CEL_TILES)
        return paint_tiles(painter, cel);
    const size_t size =
        (size_t)cel->area.width * (size_t)cel->area.height * painter->document->depth;
    g_autoptr(GBytes) pixels = cel->type == CEL_PACKED
                                   ? inflate_exactly(cel->data, size)
                                   : g_bytes_new_static(cel->data.data, cel->data.size);
    if (!pixels || g_bytes_get_size(pixels) < size)
        return false;
    paint(painter, (Scan){g_bytes_get_data(pixels, NULL), 1, cel->area.width}, cel->area);
    return true;
}

static void choose_inks(Painter *painter, const AseFrame *source, const AseLayer *layer,
                        bool as_indices)
{
    for (int index = 0; index < PALETTE_SIZE; index++) {
        const Rgba colour = source->palette[index];
        const uint8_t alpha = colour.alpha >= ALPHA_OPAQUE_MIN ? UINT8_MAX : 0;
        painter->inks[index] = as_indices ? (Rgba){.red = (uint8_t)index, .alpha = alpha} : colour;
        if (layer->is_background)
            painter->inks[index].alpha = UINT8_MAX;
        else if (index == painter->document->transparent)
            painter->inks[index].alpha = 0;
    }
}

static int compare_depth(const void *first, const void *second)
{
    const AseCel *a = first;
    const AseCel *b = second;
    const int order = a->layer + a->z_index - (b->layer + b->z_index);
    return order ? order : a->z_index - b->z_index;
}

bool aseprite_flatten(const AseDocument *document, Picture *picture, GError **error)
{
    if (!check_work(document, error))
        return false;
    const bool as_indices = keeps_indices(document);
    picture->is_true_colour = true;
    bool is_translucent = false;
    for (int index = 0; index < document->colour_count; index++) {
        const Rgba colour = frame_at(document, 0)->palette[index];
        picture_add_colour(picture, rgba_colour(colour));
        is_translucent |= colour.alpha > 0 && colour.alpha < UINT8_MAX;
    }
    if (as_indices && is_translucent)
        picture_note(
            picture,
            _("colours with an alpha from 128 up became opaque, and the others transparent"));

    for (guint position = 0; position < document->frames->len; position++) {
        const AseFrame *source = frame_at(document, position);
        Painter painter = {document,
                           picture_add_frame(picture, document->width, document->height, NULL)};
        painter.frame->milliseconds = source->milliseconds;
        painter.frame->anchor = source->pivot;
        g_array_sort(source->cels, compare_depth);
        for (guint index = 0; index < source->cels->len; index++) {
            const AseCel *cel = &g_array_index(source->cels, AseCel, index);
            painter.mode = layer_of(document, cel)->mode;
            painter.opacity = opacity_of(document, cel);
            choose_inks(&painter, source, layer_of(document, cel), as_indices);
            if (!paint_cel(&painter, cel)) {
                fail(error, _("this Aseprite file is damaged: a cel’s pixels cannot be unpacked"));
                return fail_in(error, _("frame %d"), (int)position + 1);
            }
        }
    }
    if (as_indices)
        picture_red_to_indices(picture, document->transparent);
    return true;
}
