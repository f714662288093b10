/* Degas and Degas Elite: a word for the resolution, the palette, and the screen, plain or packed.
 */
#include <glib/gi18n.h>

#include "formats/picture/atari/degas.h"
#include "formats/picture/atari/screen.h"
#include "formats/picture/bits.h"
#include "formats/picture/picture_formats.h"

/* Elite ends a file with four ranges of colours to cycle. */
enum { PACKED = 0x8000, CYCLE_RANGES = 4, CYCLES_SIZE = 32, CYCLE_OFF = 1 };

/* Each row has one plane after another. */
static void read_packed(Reader *file, StMode mode, PictureFrame *frame)
{
    g_autofree uint8_t *screen = g_malloc0(ST_SCREEN_BYTES);
    packbits_read(file, screen, ST_SCREEN_BYTES);
    for (int line = 0; line < mode.height * mode.planes; line++)
        bits_unpack(screen + line * eights(mode.width), 1, line % mode.planes, mode.width,
                    picture_frame_row(frame, line / mode.planes));
}

/* A file that holds more whole rows is a taller picture; any other surplus is padding. */
static size_t plain_height(StMode mode, size_t size)
{
    const size_t row_size = (size_t)(ST_SCREEN_BYTES / mode.height);
    const size_t surplus = size % row_size;
    return size > ST_SCREEN_BYTES && (surplus == 0 || surplus == CYCLES_SIZE) ? size / row_size
                                                                              : (size_t)mode.height;
}

static bool decode(const Import *import, Picture *picture, GError **error)
{
    Reader file = reader_of(import->bytes);
    const int word = reader_u16be(&file);
    if ((word & ~PACKED) >= ST_RESOLUTION_COUNT)
        return fail(error,
                    _("Gravedit reads Degas pictures in the ST’s three resolutions, and this "
                      "file begins with $%04X"),
                    (unsigned)word);
    const StResolution resolution = (StResolution)(word & ~PACKED);
    const StMode mode = st_mode(resolution);
    st_read_palette(&file, resolution, picture);
    const size_t height =
        word & PACKED ? (size_t)mode.height : plain_height(mode, reader_left(&file));
    PictureFrame *frame = picture_add_frame(picture, mode.width, (int64_t)height, error);
    if (!frame)
        return false;
    if (word & PACKED)
        read_packed(&file, mode, frame);
    for (int y = 0; !(word & PACKED) && y < frame->height; y++)
        st_read_row(&file, mode.planes, mode.width, picture_frame_row(frame, y));
    return !file.overrun || fail_cut_short(error, "Degas");
}

/* Degas unpacks one plane of one row at a time, so no run may cross from one to the next. */
static void write_packed(GByteArray *out, const PictureFrame *frame)
{
    g_autofree uint8_t *line = g_malloc((gsize)eights(frame->width));
    for (int y = 0; y < frame->height; y++) {
        for (int plane = 0; plane < ST_PLANES; plane++) {
            bits_pack(picture_frame_row(frame, y), plane, frame->width, line);
            packbits_write(out, line, eights(frame->width));
        }
    }
    put_space(out, 2 * CYCLE_RANGES * sizeof(uint16_t));
    for (int range = 0; range < CYCLE_RANGES; range++)
        put_u16be(out, CYCLE_OFF);
    put_space(out, CYCLE_RANGES * sizeof(uint16_t));
}

void degas_put(Export *export, const Picture *screen, bool is_packed)
{
    const PictureFrame *frame = picture_frame(screen, 0);
    GByteArray *out = g_byte_array_new();
    put_u16be(out, is_packed ? PACKED | ST_LOW : ST_LOW);
    if (!st_write_palette(out, screen))
        export_note(export, _("the colours were brought to the ST’s three bits a channel"));
    if (is_packed)
        write_packed(out, frame);
    for (int y = 0; !is_packed && y < frame->height; y++)
        st_write_row(out, ST_PLANES, frame->width, picture_frame_row(frame, y));
    export_put(export, g_byte_array_free_to_bytes(out));
}

static bool write_degas(Export *export, GError **error)
{
    const bool is_packed = export->format == &degas_packed_format;
    const StMode mode = st_mode(ST_LOW);
    const SpriteAsset *sprite = export_sprite(export);
    const bool may_be_taller = !is_packed && sprite->frame_count == 1;
    const Point size = {mode.width, MAX(mode.height, may_be_taller ? sprite->frames->height : 0)};
    g_autoptr(Picture) screen = export_screen(export, TARGET_ST, size, error);
    if (screen)
        degas_put(export, screen, is_packed);
    return screen != NULL;
}

const Format degas_format = {
    .id = "pi1",
    .name = N_("Degas picture"),
    .endings = ENDINGS(".pi1", ".pi2", ".pi3"),
    .decode = decode,
    .read = import_picture,
    .import_options = picture_options,
    .kinds = KIND_BIT(ASSET_SPRITE),
    .write = write_degas,
};

const Format degas_packed_format = {
    .id = "pc1",
    .name = N_("Degas Elite packed picture"),
    .endings = ENDINGS(".pc1", ".pc2", ".pc3"),
    .decode = decode,
    .read = import_picture,
    .import_options = picture_options,
    .kinds = KIND_BIT(ASSET_SPRITE),
    .write = write_degas,
};
