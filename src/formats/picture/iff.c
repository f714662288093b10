/* Deluxe Paint's IFF pictures: ILBM from the Amiga and the ST, PBM from DOS. */
#include <glib/gi18n.h>

#include "formats/picture/bits.h"
#include "formats/picture/picture_formats.h"

typedef enum { MASKING_NONE, MASKING_PLANE, MASKING_COLOUR, MASKING_LASSO } Masking;
typedef enum { PACKING_NONE, PACKING_BYTE_RUN, PACKING_VERTICAL } Packing;
enum { MODE_HALF_BRIGHT = 0x80, MODE_HOLD_AND_MODIFY = 0x800, HALF_BRIGHT_COLOURS = 32 };

typedef struct {
    bool is_chunky;
    bool has_header;
    int width, height;
    int planes;
    Masking masking;
    Packing packing;
    int transparent;
    bool has_mode;
    uint32_t mode;
    Point anchor;
    Reader body;
} Form;

static bool recognise(GBytes *bytes)
{
    Reader file = reader_of(bytes);
    return reader_take(&file, "FORM") && reader_bytes(&file, 4) &&
           (reader_take(&file, "ILBM") || reader_take(&file, "PBM "));
}

static Reader read_chunk(Reader *file, char id[static 5])
{
    for (int letter = 0; letter < 4; letter++) {
        const char byte = (char)reader_u8(file);
        id[letter] = g_ascii_isprint(byte) ? byte : '?';
    }
    id[4] = '\0';
    const Reader chunk = reader_part(file, reader_u32be(file));
    reader_bytes(file, MIN(chunk.size % 2, reader_left(file)));
    return chunk;
}

static void read_header(Reader *chunk, Form *form)
{
    form->width = reader_u16be(chunk);
    form->height = reader_u16be(chunk);
    reader_bytes(chunk, 4); /* its place on the screen */
    form->planes = reader_u8(chunk);
    form->masking = reader_u8(chunk);
    form->packing = reader_u8(chunk);
    reader_u8(chunk);
    form->transparent = reader_u16be(chunk);
    form->has_header = !chunk->overrun;
}

/* Whatever follows the body says nothing about it. */
static bool read_form(Reader *file, Form *form, Picture *picture, GError **error)
{
    static const char *const changing_palettes[] = {"SHAM", "PCHG", "CTBL", "BEAM", "RAST", NULL};
    while (reader_left(file) > 0 && !form->body.data) {
        char id[5];
        Reader chunk = read_chunk(file, id);
        if (chunk.overrun)
            return fail_cut_short(error, "IFF");
        if (g_strv_contains(changing_palettes, id))
            return fail(error,
                        _("Gravedit does not read IFF pictures with a palette for each row (%s)"),
                        id);
        if (g_str_equal(id, "BMHD")) {
            read_header(&chunk, form);
        } else if (g_str_equal(id, "CMAP")) {
            picture->colour_count = 0;
            picture_read_colours(picture, &chunk, (int)MIN(chunk.size / 3, PALETTE_SIZE));
        } else if (g_str_equal(id, "CAMG")) {
            form->has_mode = true;
            form->mode = reader_u32be(&chunk);
        } else if (g_str_equal(id, "GRAB")) {
            form->anchor.x = (int16_t)reader_u16be(&chunk);
            form->anchor.y = (int16_t)reader_u16be(&chunk);
        } else if (g_str_equal(id, "BODY")) {
            form->body = chunk;
        }
    }
    return true;
}

/* The body, once unpacked: for each row, a row of each plane. */

static size_t plane_stride(const Form *form)
{
    return (size_t)(form->is_chunky ? form->width + form->width % 2 : (form->width + 15) / 16 * 2);
}

static size_t row_stride(const Form *form)
{
    return plane_stride(form) *
           (size_t)(form->is_chunky ? 1 : form->planes + (form->masking == MASKING_PLANE));
}

/* A plane from the ST: runs of words, down one column after another. */
static bool unpack_vertical(const Form *form, Reader *chunk, uint8_t *plane)
{
    enum { LONG_COPY, LONG_RUN };
    Reader commands = reader_part(chunk, (size_t)reader_u16be(chunk) - 2);
    const size_t height = (size_t)form->height;
    const size_t words = plane_stride(form) / 2 * height;
    for (size_t done = 0; done < words;) {
        const int command = reader_u8(&commands);
        const bool is_copy = command == LONG_COPY || command > INT8_MAX;
        const int count = command <= LONG_RUN ? reader_u16be(chunk)
                          : is_copy           ? 256 - command
                                              : command;
        const uint8_t *word = reader_bytes(chunk, is_copy ? 2 * (size_t)count : 2);
        if (!word || commands.overrun)
            return false;
        for (int step = 0; step < count && done < words; step++, done++, word += is_copy ? 2 : 0)
            memcpy(plane + done % height * row_stride(form) + done / height * 2, word, 2);
    }
    return true;
}

static GBytes *unpack_body(const Form *form)
{
    Reader body = form->body;
    const size_t size = row_stride(form) * (size_t)form->height;
    if (form->packing == PACKING_NONE)
        return reader_left(&body) < size ? NULL : g_bytes_new_static(body.data, size);
    g_autofree uint8_t *data = g_malloc0(size);
    if (form->packing == PACKING_BYTE_RUN)
        packbits_read(&body, data, size);
    for (int plane = 0; form->packing == PACKING_VERTICAL && plane < form->planes; plane++) {
        char id[5];
        Reader chunk = read_chunk(&body, id);
        if (!unpack_vertical(form, &chunk, data + (size_t)plane * plane_stride(form)))
            return NULL;
    }
    return body.overrun ? NULL : g_bytes_new_take(g_steal_pointer(&data), size);
}

/* Up to eight planes, from `first` on. */
static void merge_planes(const Form *form, const uint8_t *row, int first, uint8_t *values)
{
    memset(values, 0, (size_t)form->width);
    for (int plane = first; plane < MIN(first + 8, form->planes); plane++)
        bits_unpack(row + (size_t)plane * plane_stride(form), 1, plane - first, form->width,
                    values);
}

/* A pixel is a colour of the palette, or its left neighbour with one channel changed. */
static void hold_and_modify(const Form *form, const Palette *palette, const uint8_t *values,
                            Rgba *out)
{
    const int bits = form->planes > 6 ? 6 : 4;
    Rgb colour = palette->colours[0];
    uint8_t *const channels[] = {NULL, &colour.blue, &colour.red, &colour.green};
    for (int x = 0; x < form->width; x++) {
        const int value = values[x] & ((1 << bits) - 1);
        uint8_t *channel = channels[values[x] >> bits];
        if (channel)
            *channel = channel_widen(value, bits);
        else
            colour = palette->colours[value];
        out[x] = rgba_opaque(colour);
    }
}

static void read_colours(const Form *form, const uint8_t *row, const Palette *palette, Rgba *out)
{
    const int width = form->width;
    g_autofree uint8_t *values = g_malloc_n(4, (gsize)width);
    for (int first = 0; first < form->planes; first += 8)
        merge_planes(form, row, first, values + first / 8 * width);
    if (form->planes <= 8) {
        hold_and_modify(form, palette, values, out);
        return;
    }
    for (int x = 0; x < width; x++)
        out[x] = (Rgba){values[x], values[width + x], values[2 * width + x],
                        form->planes == 32 ? values[3 * width + x] : UINT8_MAX};
}

static void read_pixels(const Form *form, const uint8_t *row, Picture *picture, PictureFrame *frame)
{
    if (form->masking == MASKING_PLANE && !form->is_chunky)
        picture_frame_add_mask(frame);
    for (int y = 0; y < frame->height; y++, row += row_stride(form)) {
        const ptrdiff_t start = (ptrdiff_t)y * frame->width;
        if (form->is_chunky)
            memcpy(frame->indices + start, row, (size_t)frame->width);
        else if (frame->colours)
            read_colours(form, row, &picture->palette, frame->colours + start);
        else
            merge_planes(form, row, 0, frame->indices + start);
        if (frame->mask)
            bits_unpack(row + (size_t)form->planes * plane_stride(form), 1, 0, frame->width,
                        frame->mask + start);
    }
    /* Its set bits are the picture, where ours are the background. */
    if (frame->mask)
        picture_frame_invert_mask(frame);
}

/* Early files leave the mode out, and six planes can only mean one of two things. */
static void choose_mode(const Form *form, Picture *picture)
{
    uint32_t mode = form->is_chunky ? 0 : form->mode;
    if (!form->has_mode && !form->is_chunky && form->planes == 6 && picture->colour_count > 0 &&
        picture->colour_count <= HALF_BRIGHT_COLOURS)
        mode = picture->colour_count <= 16 ? MODE_HOLD_AND_MODIFY : MODE_HALF_BRIGHT;
    picture->is_true_colour =
        form->planes > 8 || (mode & MODE_HOLD_AND_MODIFY && form->planes >= 5);
    if (picture->is_true_colour)
        return;

    if (picture->colour_count == 0)
        picture_set_greys(picture, 1 << form->planes);
    if (mode & MODE_HALF_BRIGHT && form->planes == 6) {
        picture->colour_count = HALF_BRIGHT_COLOURS;
        for (int index = 0; index < HALF_BRIGHT_COLOURS; index++) {
            const Rgb full = picture->palette.colours[index];
            picture_add_colour(picture, (Rgb){full.red / 2, full.green / 2, full.blue / 2});
        }
    }
    if (form->masking >= MASKING_COLOUR && form->transparent < 1 << form->planes)
        picture->transparent = form->transparent;
}

static bool check_form(const Form *form, GError **error)
{
    if (!form->has_header || !form->body.data)
        return fail(error, _("this IFF file is damaged: it has no %s chunk"),
                    form->has_header ? "BODY" : "BMHD");
    const bool is_deep = !form->is_chunky && (form->planes == 24 || form->planes == 32);
    if (!is_deep && (form->planes < 1 || form->planes > 8))
        return fail(error, _("Gravedit does not read IFF pictures with %d planes"), form->planes);
    if (form->packing > (form->is_chunky ? PACKING_BYTE_RUN : PACKING_VERTICAL))
        return fail(error, _("Gravedit does not read IFF pictures with compression %d"),
                    (int)form->packing);
    return true;
}

static bool decode(const Import *import, Picture *picture, GError **error)
{
    Reader file = reader_of(import->bytes);
    if (!reader_take(&file, "FORM"))
        return fail(error, _("this is not an IFF file: it does not begin like one"));
    const size_t size = reader_u32be(&file);
    const char *type = (const char *)reader_bytes(&file, 4);
    if (!type)
        return fail_cut_short(error, "IFF");
    if (!recognise(import->bytes)) {
        g_autofree char *name = g_utf8_make_valid(type, 4);
        return fail(error, _("Gravedit reads the IFF types ILBM and PBM, and this is “%s”"), name);
    }

    Form form = {.is_chunky = type[0] == 'P'};
    if (!read_form(&file, &form, picture, error))
        return false;
    /* Deluxe Paint saves a palette as a picture without a body. */
    if (!form.body.data && picture->colour_count > 0 && size + 8 <= file.size)
        return true;
    if (!check_form(&form, error))
        return false;
    choose_mode(&form, picture);
    PictureFrame *frame = picture_add_frame(picture, form.width, form.height, error);
    if (!frame)
        return false;
    g_autoptr(GBytes) body = unpack_body(&form);
    if (!body)
        return fail_cut_short(error, "IFF");
    read_pixels(&form, g_bytes_get_data(body, NULL), picture, frame);
    frame->anchor = form.anchor;
    return true;
}

const Format iff_format = {
    .id = "iff",
    .name = N_("IFF picture (ILBM or PBM)"),
    .endings = ENDINGS(".iff", ".lbm", ".ilbm", ".bbm"),
    .recognise = recognise,
    .decode = decode,
    .read = import_picture,
    .import_options = picture_options,
};
