/* SCREEN$: the Spectrum's screen memory. Its size tells which kind it is. */
#include <glib/gi18n.h>

#include "engine/sprite/attributes.h"
#include "formats/picture/bits.h"
#include "formats/picture/picture_formats.h"
#include "formats/picture/spectrum/spectrum.h"

enum {
    WIDTH = 256,
    HEIGHT = 192,
    COLUMNS = WIDTH / ZX_CELL,
    BITMAP_SIZE = COLUMNS * HEIGHT,
    ATTRIBUTES_SIZE = BITMAP_SIZE / ZX_CELL,
    SCREEN_SIZE = BITMAP_SIZE + ATTRIBUTES_SIZE,
    ULAPLUS_COLOURS = 64,
    PLUS3_HEADER_SIZE = 128,
};

static const Option option_bitmap_only = {
    .name = "bitmap-only",
    .label = N_("Bitmap Only"),
    .help = N_("Leave the attributes out, for a file of 6144 bytes"),
    .type = OPTION_FLAG,
};

/* A third of the screen, a row of a cell, a row of cells. */
static int row_offset(int y)
{
    return (y / 64 * 64 + y % 8 * 8 + y / 8 % 8) * COLUMNS;
}

/* On a disk, a file is padded to whole records, and only the header has its true length. */
static Reader without_plus3_header(Reader file)
{
    Reader header = file;
    if (!reader_take(&header, "PLUS3DOS\x1A"))
        return file;
    reader_u16le(&header); /* version */
    const size_t total = reader_u32le(&header);
    reader_bytes(&file, PLUS3_HEADER_SIZE);
    const size_t size = total > PLUS3_HEADER_SIZE ? total - PLUS3_HEADER_SIZE : reader_left(&file);
    return reader_part(&file, MIN(size, reader_left(&file)));
}

/* Flash and bright choose one of four palettes, each of eight inks and then eight papers. */
static void apply_ulaplus(Reader *file, const uint8_t *attributes, Picture *picture)
{
    const PictureFrame *frame = picture_frame(picture, 0);
    for (int at = 0; at < WIDTH * HEIGHT; at++) {
        const int attribute = attributes[at / WIDTH / ZX_CELL * COLUMNS + at % WIDTH / ZX_CELL];
        const int entry = frame->indices[at] ? attribute & ATTRIBUTE_INK
                                             : 8 + ((attribute & ATTRIBUTE_PAPER) >> 3);
        frame->indices[at] = (uint8_t)((attribute >> 6) * 16 + entry);
    }
    for (int index = 0; index < ULAPLUS_COLOURS; index++) {
        const int grb = reader_u8(file);
        picture_add_colour(picture, (Rgb){channel_widen(grb >> 2 & 7, 3),
                                          channel_widen(grb >> 5, 3), (uint8_t)((grb & 3) * 0x55)});
    }
}

static bool check_size(size_t size, GError **error)
{
    /* Some programs add the border's colour. */
    if (size == BITMAP_SIZE || size == SCREEN_SIZE || size == SCREEN_SIZE + 1 ||
        size == SCREEN_SIZE + ULAPLUS_COLOURS)
        return true;
    if (size == 2 * BITMAP_SIZE || size == 2 * BITMAP_SIZE + 1 ||
        size == 2 * BITMAP_SIZE + ULAPLUS_COLOURS)
        return fail(error, _("Gravedit does not read Timex screens, which have %zu bytes"), size);
    if (size == 2 * SCREEN_SIZE)
        return fail(error, _("Gravedit does not read Gigascreens, which have %zu bytes"), size);
    return fail(error, _("a SCREEN$ has 6912, 6144 or 6976 bytes, and this has %zu"), size);
}

static bool decode(const Import *import, Picture *picture, GError **error)
{
    Reader file = without_plus3_header(reader_of(import->bytes));
    if (!check_size(reader_left(&file), error))
        return false;
    PictureFrame *frame = picture_add_frame(picture, WIDTH, HEIGHT, NULL);
    const uint8_t *bitmap = reader_bytes(&file, BITMAP_SIZE);
    for (int y = 0; y < HEIGHT; y++)
        bits_unpack(bitmap + row_offset(y), 1, 0, WIDTH, picture_frame_row(frame, y));

    const uint8_t *attributes = reader_bytes(&file, ATTRIBUTES_SIZE);
    if (reader_left(&file) == ULAPLUS_COLOURS) {
        apply_ulaplus(&file, attributes, picture);
        return true;
    }
    picture->machine = TARGET_ZX;
    if (attributes)
        memcpy(picture_frame_add_attributes(frame), attributes, ATTRIBUTES_SIZE);
    return true;
}

GBytes *zx_screen_bytes(const uint8_t *pixels, const uint8_t *attributes)
{
    uint8_t *data = g_malloc(SCREEN_SIZE);
    for (int y = 0; y < HEIGHT; y++)
        bits_pack(pixels + y * WIDTH, 0, WIDTH, data + row_offset(y));
    for (int cell = 0; cell < ATTRIBUTES_SIZE; cell++)
        data[BITMAP_SIZE + cell] = attributes ? attributes[cell] : ATTRIBUTE_PLAIN;
    return g_bytes_new_take(data, SCREEN_SIZE);
}

static bool write_scr(Export *export, GError **error)
{
    g_autoptr(Picture) screen = export_screen(export, TARGET_ZX, (Point){WIDTH, HEIGHT}, error);
    if (!screen)
        return false;
    const PictureFrame *frame = picture_frame(screen, 0);
    g_autoptr(GBytes) bytes = zx_screen_bytes(frame->indices, frame->attributes);
    const bool is_bitmap = option_flag(&option_bitmap_only, export->settings);
    export_put(export, g_bytes_new_from_bytes(bytes, 0, is_bitmap ? BITMAP_SIZE : SCREEN_SIZE));
    return true;
}

const Format scr_format = {
    .id = "scr",
    .name = N_("ZX Spectrum SCREEN$"),
    .endings = ENDINGS(".scr"),
    .decode = decode,
    .read = import_picture,
    .import_options = picture_options,
    .kinds = KIND_BIT(ASSET_SPRITE),
    .write = write_scr,
    .export_options = OPTIONS(&option_bitmap_only),
};
