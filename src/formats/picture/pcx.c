/* ZSoft's PCX. */
#include <glib/gi18n.h>

#include "formats/picture/bits.h"
#include "formats/picture/picture_formats.h"

enum {
    SIGNATURE = 0x0A,
    VERSION_FIXED_PALETTE = 0,
    VERSION_NO_PALETTE = 3,
    VERSION_LATEST = 5,
    HEADER_COLOURS = 16,
    HEADER_FILLER = 60,
    RUN_MARK = 0xC0,
    RUN_MAX = 0x3F,
    PALETTE_MARK = 0x0C,
    DOTS_PER_INCH = 72,
};

typedef struct {
    int version;
    bool has_runs;
    int depth; /* of one plane */
    int planes;
    int width, height;
    const uint8_t *palette;
    size_t stride; /* of one plane */
} Header;

static bool recognise(GBytes *bytes)
{
    Reader file = reader_of(bytes);
    const uint8_t *start = reader_bytes(&file, 4);
    return start && start[0] == SIGNATURE && start[1] <= VERSION_LATEST && start[2] <= 1 &&
           start[3] >= 1 && start[3] <= 32;
}

static Header read_header(Reader *file)
{
    Header header = {0};
    reader_u8(file);
    header.version = reader_u8(file);
    header.has_runs = reader_u8(file);
    header.depth = reader_u8(file);
    const int left = (int16_t)reader_u16le(file);
    const int top = (int16_t)reader_u16le(file);
    header.width = (uint16_t)(reader_u16le(file) - left + 1);
    header.height = (uint16_t)(reader_u16le(file) - top + 1);
    reader_bytes(file, 4); /* resolution */
    header.palette = reader_bytes(file, HEADER_COLOURS * sizeof(Rgb));
    reader_u8(file);
    header.planes = reader_u8(file);
    header.stride = reader_u16le(file);
    reader_bytes(file, HEADER_FILLER);
    return header;
}

/* A run may go on into the next row, so `row` has room for one more. Returns how far it is filled.
 */
static size_t read_row(Reader *restrict file, bool has_runs, uint8_t *restrict row, size_t at,
                       size_t size)
{
    while (at < size && !file->overrun) {
        const uint8_t code = reader_u8(file);
        if (has_runs && code >= RUN_MARK) {
            memset(row + at, reader_u8(file), RUN_MAX + 1);
            at += code & RUN_MAX;
        } else {
            row[at++] = code;
        }
    }
    return at;
}

static void read_pixels(Reader *file, const Header *header, PictureFrame *frame)
{
    const size_t stride = header->stride;
    const size_t size = stride * (size_t)header->planes;
    g_autofree uint8_t *row = g_malloc0(size + RUN_MAX + 1);
    size_t filled = size;
    for (int y = 0; y < frame->height && !file->overrun; y++) {
        memmove(row, row + size, filled - size);
        filled = read_row(file, header->has_runs, row, filled - size, size);
        for (int plane = 0; frame->indices && plane < header->planes; plane++)
            bits_unpack(row + (size_t)plane * stride, header->depth, plane * header->depth,
                        frame->width, picture_frame_row(frame, y));
        for (int x = 0; frame->colours && x < frame->width; x++) {
            const uint8_t *red = row + x;
            frame->colours[y * frame->width + x] =
                (Rgba){*red, red[stride], red[2 * stride],
                       header->planes == 4 ? red[3 * stride] : UINT8_MAX};
        }
    }
}

/* The colours of CGA, which EGA and VGA start with. */
static Rgb standard_colour(int index)
{
    enum { BROWN = 6 };
    const int light = index & 8 ? 0x55 : 0;
    const int green = index == BROWN ? 0x55 : (index >> 1 & 1) * 0xAA;
    return (Rgb){(uint8_t)((index >> 2 & 1) * 0xAA + light), (uint8_t)(green + light),
                 (uint8_t)((index & 1) * 0xAA + light)};
}

/* A CGA screen has codes in place of colours: a background, then a choice of the other three. */
static bool read_cga_palette(const Header *header, Picture *picture)
{
    enum { NO_BURST = 0x80, CYAN_SET = 0x40, INTENSE = 0x20 };
    static const uint8_t zeros[8];
    static const uint8_t green_set[] = {2, 4, 6}, cyan_set[] = {3, 5, 7}, red_set[] = {3, 4, 7};
    if (header->depth != 2 || header->width != 320 || header->height != 200 ||
        memcmp(header->palette + 4, zeros, sizeof zeros) != 0)
        return false;
    const int code = header->palette[3];
    const uint8_t *set = code & NO_BURST ? red_set : code & CYAN_SET ? cyan_set : green_set;
    picture_add_colour(picture, standard_colour(header->palette[0] >> 4));
    for (int index = 0; index < 3; index++)
        picture_add_colour(picture, standard_colour(set[index] + (code & INTENSE ? 8 : 0)));
    return true;
}

/* It ends the file, unless the file has been padded since. */
static bool read_large_palette(Reader *file, Picture *picture, GError **error)
{
    const size_t size = 1 + sizeof(Palette);
    if (reader_left(file) == 0) {
        picture_set_greys(picture, PALETTE_SIZE);
        picture_note(picture, _("the file has no palette, so it is shown in greys"));
        return true;
    }
    if (reader_left(file) < size)
        return fail_cut_short(error, "PCX");
    Reader last = *file;
    reader_bytes(&last, reader_left(file) - size);
    Reader *found = reader_u8(&last) == PALETTE_MARK ? &last : file;
    if (found == file && reader_u8(file) != PALETTE_MARK)
        return fail(error, _("this PCX file is damaged: its palette is not where it belongs"));
    picture_read_colours(picture, found, PALETTE_SIZE);
    return true;
}

static bool read_palette(Reader *file, const Header *header, Picture *picture, GError **error)
{
    const int count = 1 << header->depth * header->planes;
    if (count > HEADER_COLOURS)
        return read_large_palette(file, picture, error);
    if (count == 2) {
        picture_set_greys(picture, count);
    } else if (header->version == VERSION_FIXED_PALETTE || header->version == VERSION_NO_PALETTE) {
        for (int index = 0; index < count; index++)
            picture_add_colour(picture, standard_colour(index));
    } else if (!read_cga_palette(header, picture)) {
        Reader colours = reader_make(header->palette, HEADER_COLOURS * sizeof(Rgb));
        picture_read_colours(picture, &colours, count);
    }
    return true;
}

static bool decode(const Import *import, Picture *picture, GError **error)
{
    if (!recognise(import->bytes))
        return fail(error, _("this is not a PCX file: it does not begin like one"));
    Reader file = reader_of(import->bytes);
    const Header header = read_header(&file);
    if (file.overrun)
        return fail_cut_short(error, "PCX");
    picture->is_true_colour = header.depth == 8 && (header.planes == 3 || header.planes == 4);
    if (!picture->is_true_colour &&
        (8 % header.depth != 0 || header.planes == 0 || header.depth * header.planes > 8))
        return fail(error, _("Gravedit does not read PCX files with %d planes of %d bits"),
                    header.planes, header.depth);
    PictureFrame *frame = picture_add_frame(picture, header.width, header.height, error);
    if (!frame)
        return false;
    if (header.stride < (size_t)eights(header.width * header.depth))
        return fail(error, _("this PCX file is damaged: its rows are shorter than its width"));
    read_pixels(&file, &header, frame);
    if (file.overrun)
        return fail_cut_short(error, "PCX");
    return picture->is_true_colour || read_palette(&file, &header, picture, error);
}

static void write_header(GByteArray *out, const PictureFrame *frame)
{
    enum { COLOUR_PICTURE = 1 };
    put_bytes(out, (uint8_t[]){SIGNATURE, VERSION_LATEST, true, 8}, 4);
    put_space(out, 4);
    put_u16le(out, frame->width - 1);
    put_u16le(out, frame->height - 1);
    put_u16le(out, DOTS_PER_INCH);
    put_u16le(out, DOTS_PER_INCH);
    put_space(out, HEADER_COLOURS * sizeof(Rgb) + 1);
    put_u8(out, 1);
    put_u16le(out, frame->width + frame->width % 2);
    put_u16le(out, COLOUR_PICTURE);
    put_space(out, HEADER_FILLER - 2);
}

static void write_row(GByteArray *out, const uint8_t *row, int width)
{
    for (int x = 0, length = 0; x < width; x += length) {
        length = run_length(row + x, MIN(width - x, RUN_MAX));
        if (length > 1 || row[x] >= RUN_MARK)
            put_u8(out, RUN_MARK | length);
        put_u8(out, row[x]);
    }
    put_space(out, (size_t)width % 2);
}

static bool write_pcx(Export *export, GError **error)
{
    g_autoptr(Picture) picture = export_strip(export, error);
    if (!picture)
        return false;
    const PictureFrame *frame = picture_frame(picture, 0);
    if (picture->transparent != NO_TRANSPARENT_INDEX)
        export_note(export, _("PCX does not record that index %d is transparent"),
                    picture->transparent);
    GByteArray *out = g_byte_array_new();
    write_header(out, frame);
    for (int y = 0; y < frame->height; y++)
        write_row(out, picture_frame_row(frame, y), frame->width);
    put_u8(out, PALETTE_MARK);
    put_bytes(out, &picture->palette, sizeof(Palette));
    export_put(export, g_byte_array_free_to_bytes(out));
    return true;
}

const Format pcx_format = {
    .id = "pcx",
    .name = N_("PCX picture"),
    .endings = ENDINGS(".pcx"),
    .recognise = recognise,
    .decode = decode,
    .read = import_picture,
    .import_options = picture_options,
    .kinds = KIND_BIT(ASSET_SPRITE) | KIND_BIT(ASSET_SCENE),
    .write = write_pcx,
};
