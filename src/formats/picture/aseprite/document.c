#include "formats/picture/aseprite/document.h"

#include <glib/gi18n.h>

enum { FILE_MAGIC = 0xA5E0, FRAME_MAGIC = 0xF1FA, FILE_HEADER_SIZE = 128, CHUNK_HEADER_SIZE = 6 };
enum { LAYERS_MAX = 4096 }; /* and so of tilesets, and of the cels in a frame */
enum { LAYERS_HAVE_OPACITY = 1, GROUPS_HAVE_OPACITY = 2 };

typedef enum {
    CHUNK_OLD_PALETTE = 0x0004,
    CHUNK_SIX_BIT_PALETTE = 0x0011,
    CHUNK_LAYER = 0x2004,
    CHUNK_CEL = 0x2005,
    CHUNK_TAGS = 0x2018,
    CHUNK_PALETTE = 0x2019,
    CHUNK_SLICE = 0x2022,
    CHUNK_TILESET = 0x2023,
} ChunkType;

typedef struct {
    AseDocument *document;
    Picture *picture;
    int position;    /* of the frame that is being read */
    AseFrame *frame; /* that frame */
    bool has_new_palette;
    bool has_pivots;
    GArray *groups; /* of AseLayer: the latest at each level */
} Parser;

bool aseprite_recognise(GBytes *bytes)
{
    Reader file = reader_of(bytes);
    reader_u32le(&file);
    return reader_u16le(&file) == FILE_MAGIC;
}

static bool fail_damaged(GError **error, const char *cause)
{
    return fail(error, _("this Aseprite file is damaged: %s"), cause);
}

static Reader read_string(Reader *chunk)
{
    return reader_part(chunk, reader_u16le(chunk));
}

static void read_old_palette(Parser *parser, Reader *chunk, int bits)
{
    int index = 0;
    for (int packets = reader_u16le(chunk); packets > 0 && !chunk->overrun; packets--) {
        index += reader_u8(chunk);
        for (int count = (uint8_t)(reader_u8(chunk) - 1) + 1; count > 0; count--, index++) {
            const uint8_t *rgb = reader_bytes(chunk, 3);
            if (rgb && index < PALETTE_SIZE)
                parser->frame->palette[index] =
                    (Rgba){channel_widen(rgb[0], bits), channel_widen(rgb[1], bits),
                           channel_widen(rgb[2], bits), UINT8_MAX};
        }
    }
    if (parser->position == 0)
        parser->document->colour_count = MIN(index, PALETTE_SIZE);
}

static void read_palette(Parser *parser, Reader *chunk)
{
    enum { HAS_NAME = 1 };
    const uint32_t size = reader_u32le(chunk);
    const uint32_t first = reader_u32le(chunk);
    const uint32_t last = reader_u32le(chunk);
    reader_bytes(chunk, 8);
    for (uint32_t index = first; index <= last && index < PALETTE_SIZE; index++) {
        const int flags = reader_u16le(chunk);
        const uint8_t *rgba = reader_bytes(chunk, 4);
        if (rgba)
            parser->frame->palette[index] = (Rgba){rgba[0], rgba[1], rgba[2], rgba[3]};
        if (flags & HAS_NAME)
            read_string(chunk);
    }
    parser->has_new_palette = true;
    if (parser->position == 0)
        parser->document->colour_count = (int)MIN(size, PALETTE_SIZE);
}

static bool read_layer(Parser *parser, Reader *chunk, GError **error)
{
    enum { VISIBLE = 1, BACKGROUND = 8, REFERENCE = 64 };
    enum { TYPE_GROUP = 1, TYPE_TILES = 2 };
    const int flags = reader_u16le(chunk);
    const int type = reader_u16le(chunk);
    AseLayer layer = {
        .is_visible = flags & VISIBLE && !(flags & REFERENCE),
        .is_background = flags & BACKGROUND,
        .level = reader_u16le(chunk),
    };
    reader_bytes(chunk, 4);
    const int mode = reader_u16le(chunk);
    layer.opacity = reader_u8(chunk);
    reader_bytes(chunk, 3);
    read_string(chunk);
    layer.tileset = type == TYPE_TILES ? reader_u32le(chunk) : 0;
    if (mode >= BLEND_MODE_COUNT)
        return fail(error, _("Gravedit does not know Aseprite’s blend mode %d"), mode);
    if (layer.level > (int)parser->groups->len)
        return fail_damaged(error, _("a layer is in a group that is not there"));

    const uint32_t needed = type == TYPE_GROUP ? GROUPS_HAVE_OPACITY : LAYERS_HAVE_OPACITY;
    if (!(parser->document->flags & needed) || layer.is_background)
        layer.opacity = UINT8_MAX;
    if (!layer.is_background && (type != TYPE_GROUP || parser->document->flags & needed))
        layer.mode = (BlendMode)mode;
    if (layer.level > 0) {
        const AseLayer *group = &g_array_index(parser->groups, AseLayer, layer.level - 1);
        layer.is_visible &= group->is_visible;
        layer.opacity = opacity_product(layer.opacity, group->opacity);
        layer.mode = layer.mode == BLEND_NORMAL ? group->mode : layer.mode;
    }
    g_array_set_size(parser->groups, (guint)layer.level);
    g_array_append_val(parser->groups, layer);
    g_array_append_val(parser->document->layers, layer);
    return true;
}

static bool follow_link(const Parser *parser, int position, AseCel *cel)
{
    if (position >= parser->position)
        return false;
    const GArray *cels = g_array_index(parser->document->frames, AseFrame, position).cels;
    for (guint index = 0; index < cels->len; index++) {
        AseCel source = g_array_index(cels, AseCel, index);
        if (source.layer == cel->layer) {
            source.z_index = cel->z_index;
            source.opacity = cel->opacity;
            source.area.x = cel->area.x;
            source.area.y = cel->area.y;
            *cel = source;
            return true;
        }
    }
    return false;
}

static bool read_cel(Parser *parser, Reader *chunk, GError **error)
{
    const GArray *layers = parser->document->layers;
    AseCel cel = {.layer = reader_u16le(chunk)};
    cel.area.x = (int16_t)reader_u16le(chunk);
    cel.area.y = (int16_t)reader_u16le(chunk);
    cel.opacity = reader_u8(chunk);
    cel.type = reader_u16le(chunk);
    cel.z_index = (int16_t)reader_u16le(chunk);
    reader_bytes(chunk, 5);
    if (cel.layer >= (int)layers->len)
        return fail_damaged(error, _("a cel is in a layer that is not there"));
    if (!g_array_index(layers, AseLayer, cel.layer).is_visible)
        return true;
    if (cel.type > CEL_TILES)
        return fail(error, _("Gravedit does not read Aseprite cels of type %d"), (int)cel.type);

    if (cel.type == CEL_LINKED) {
        if (!follow_link(parser, reader_u16le(chunk), &cel))
            return fail_damaged(error, _("a cel is linked to one that is not there"));
    } else {
        cel.area.width = reader_u16le(chunk);
        cel.area.height = reader_u16le(chunk);
        if (cel.type == CEL_TILES) {
            const int bits = reader_u16le(chunk);
            if (bits != 32)
                return fail(error, _("Gravedit does not read Aseprite tile maps of %d bits"), bits);
            cel.tile_bits = reader_u32le(chunk);
            cel.flip_x_bit = reader_u32le(chunk);
            cel.flip_y_bit = reader_u32le(chunk);
            cel.flip_diagonal_bit = reader_u32le(chunk);
            reader_bytes(chunk, 10);
        }
        cel.data = reader_part(chunk, reader_left(chunk));
    }
    g_array_append_val(parser->frame->cels, cel);
    return true;
}

static void read_tileset(Parser *parser, Reader *chunk)
{
    enum { IN_OTHER_FILE = 1, IN_THIS_FILE = 2 };
    AseTileset tileset = {.id = reader_u32le(chunk)};
    const uint32_t flags = reader_u32le(chunk);
    tileset.count = reader_u32le(chunk);
    tileset.width = reader_u16le(chunk);
    tileset.height = reader_u16le(chunk);
    reader_bytes(chunk, 16);
    read_string(chunk);
    reader_bytes(chunk, flags & IN_OTHER_FILE ? 8 : 0);
    if (flags & IN_THIS_FILE)
        tileset.packed = reader_part(chunk, reader_u32le(chunk));
    g_array_append_val(parser->document->tilesets, tileset);
}

static void read_tags(Parser *parser, Reader *chunk)
{
    const int count = reader_u16le(chunk);
    reader_bytes(chunk, 8);
    for (int number = 0; number < count && !chunk->overrun; number++) {
        PictureTag tag = {.first = reader_u16le(chunk)};
        const int last = reader_u16le(chunk);
        const int direction = reader_u8(chunk);
        tag.last = MIN(last, (int)parser->document->frames->len - 1);
        tag.direction = direction <= TAG_PING_PONG_REVERSE ? (TagDirection)direction : TAG_FORWARD;
        tag.repeats = reader_u16le(chunk);
        reader_bytes(chunk, 10);
        const Reader name = read_string(chunk);
        if (name.overrun || tag.first > tag.last)
            continue;
        tag.name = g_utf8_make_valid((const char *)name.data, (gssize)name.size);
        g_array_append_val(parser->picture->tags, tag);
    }
}

/* The first slice that has a pivot gives the frames their anchors. A key holds until the next. */
static void read_slice(Parser *parser, Reader *chunk)
{
    enum { HAS_CENTRE = 1, HAS_PIVOT = 2 };
    GArray *frames = parser->document->frames;
    const uint32_t keys = reader_u32le(chunk);
    const uint32_t flags = reader_u32le(chunk);
    reader_u32le(chunk);
    read_string(chunk);
    if (parser->has_pivots || !(flags & HAS_PIVOT))
        return;
    parser->has_pivots = true;
    for (uint32_t key = 0; key < MIN(keys, frames->len) && !chunk->overrun; key++) {
        const uint32_t first = reader_u32le(chunk);
        uint32_t x = reader_u32le(chunk);
        uint32_t y = reader_u32le(chunk);
        reader_bytes(chunk, flags & HAS_CENTRE ? 24 : 8);
        x += reader_u32le(chunk);
        y += reader_u32le(chunk);
        for (uint32_t position = first; position < frames->len; position++)
            g_array_index(frames, AseFrame, position).pivot = (Point){(int16_t)x, (int16_t)y};
    }
}

static bool read_chunk(Parser *parser, ChunkType type, Reader *chunk, GError **error)
{
    switch (type) {
    case CHUNK_OLD_PALETTE:
    case CHUNK_SIX_BIT_PALETTE:
        if (!parser->has_new_palette)
            read_old_palette(parser, chunk, type == CHUNK_OLD_PALETTE ? 8 : 6);
        break;
    case CHUNK_PALETTE:
        read_palette(parser, chunk);
        break;
    case CHUNK_LAYER:
        return read_layer(parser, chunk, error);
    case CHUNK_CEL:
        return read_cel(parser, chunk, error);
    case CHUNK_TAGS:
        read_tags(parser, chunk);
        break;
    case CHUNK_SLICE:
        read_slice(parser, chunk);
        break;
    case CHUNK_TILESET:
        read_tileset(parser, chunk);
        break;
    }
    return true;
}

static bool read_frame(Parser *parser, Reader *file, int usual_milliseconds, GError **error)
{
    Reader frame = reader_part(file, reader_u32le(file) - 4);
    const int magic = reader_u16le(&frame);
    const uint32_t short_count = reader_u16le(&frame);
    const int milliseconds = reader_u16le(&frame);
    reader_u16le(&frame);
    const uint32_t long_count = reader_u32le(&frame);
    if (frame.overrun)
        return fail_cut_short(error, "Aseprite");
    if (magic != FRAME_MAGIC)
        return fail_damaged(error, _("a frame does not begin like one"));

    parser->frame->milliseconds = milliseconds ? milliseconds : usual_milliseconds;
    parser->frame->cels = g_array_new(false, false, sizeof(AseCel));
    for (uint32_t count = long_count ? long_count : short_count; count > 0; count--) {
        const uint32_t size = reader_u32le(&frame);
        const ChunkType type = reader_u16le(&frame);
        Reader chunk = reader_part(&frame, size - CHUNK_HEADER_SIZE);
        if (!chunk.overrun && !read_chunk(parser, type, &chunk, error))
            return false;
        if (chunk.overrun)
            return fail_cut_short(error, "Aseprite");
        if (parser->document->layers->len > LAYERS_MAX ||
            parser->document->tilesets->len > LAYERS_MAX || parser->frame->cels->len > LAYERS_MAX)
            return fail(error, _("there are more layers than the limit of %d"), LAYERS_MAX);
    }
    return true;
}

static void free_cels(void *frame)
{
    g_clear_pointer(&((AseFrame *)frame)->cels, g_array_unref);
}

bool aseprite_parse(GBytes *bytes, AseDocument *document, Picture *picture, GError **error)
{
    Reader file = reader_of(bytes);
    Reader header = reader_part(&file, FILE_HEADER_SIZE);
    reader_bytes(&header, 6);
    const int count = reader_u16le(&header);
    document->width = reader_u16le(&header);
    document->height = reader_u16le(&header);
    const int bits = reader_u16le(&header);
    document->depth = (AseDepth)(bits / 8);
    document->flags = reader_u32le(&header);
    const int milliseconds = reader_u16le(&header);
    reader_bytes(&header, 8);
    document->transparent = reader_u8(&header);
    if (header.overrun || count == 0)
        return fail_cut_short(error, "Aseprite");
    if (bits != 8 && bits != 16 && bits != 32)
        return fail(error, _("Gravedit does not read Aseprite files with %d bits a pixel"), bits);
    if (!picture_has_room(picture, count, document->width, document->height, error))
        return false;

    document->layers = g_array_new(false, false, sizeof(AseLayer));
    document->tilesets = g_array_new(false, false, sizeof(AseTileset));
    document->frames = g_array_set_size(g_array_new(false, true, sizeof(AseFrame)), (guint)count);
    g_array_set_clear_func(document->frames, free_cels);
    g_autoptr(GArray) groups = g_array_new(false, false, sizeof(AseLayer));
    Parser parser = {.document = document, .picture = picture, .groups = groups};
    for (; parser.position < count; parser.position++) {
        parser.frame = &g_array_index(document->frames, AseFrame, parser.position);
        if (parser.position > 0)
            memcpy(parser.frame->palette, parser.frame[-1].palette, sizeof parser.frame->palette);
        if (!read_frame(&parser, &file, milliseconds, error))
            return fail_in(error, _("frame %d"), parser.position + 1);
    }
    return true;
}

void aseprite_clear(AseDocument *document)
{
    g_clear_pointer(&document->layers, g_array_unref);
    g_clear_pointer(&document->tilesets, g_array_unref);
    g_clear_pointer(&document->frames, g_array_unref);
}
