/* Sprites as an ST program holds them: in the screen's own layout, with or without a mask word
 * before each group of planes. */
#include <glib/gi18n.h>

#include "formats/picture/atari/screen.h"
#include "formats/picture/picture_formats.h"
#include "formats/sprite/raw.h"

/* The mask is handled as one more plane, below the four. */
static int planes_of(const Format *format)
{
    return ST_PLANES + (format == &st_masked_format);
}

static int padded(int width)
{
    return (width + ST_GROUP - 1) / ST_GROUP * ST_GROUP;
}

static size_t frame_size(const Import *import, Point size)
{
    return (size_t)(eights(padded(size.x)) * planes_of(import->format)) * (size_t)size.y;
}

static void read_frame(const Import *import, Reader *file, PictureFrame *frame)
{
    for (int y = 0; y < frame->height; y++)
        st_read_row(file, planes_of(import->format), frame->width, picture_frame_row(frame, y));
    if (import->format != &st_masked_format)
        return;
    picture_frame_add_mask(frame);
    for (size_t at = 0; at < picture_frame_area(frame); at++) {
        frame->mask[at] = frame->indices[at] & 1;
        frame->indices[at] >>= 1;
    }
}

static bool decode(const Import *import, Picture *picture, GError **error)
{
    picture->machine = TARGET_ST;
    return raw_decode(import, picture, frame_size, read_frame, error);
}

/* Returns true if a pixel outside the mask was dropped. */
static bool write_frame(Listing *listing, const PictureFrame *frame, int planes)
{
    const int width = padded(frame->width);
    g_autofree uint8_t *row = g_malloc((gsize)width);
    g_autoptr(GByteArray) out = g_byte_array_new();
    bool has_strays = false;
    for (int y = 0; y < frame->height; y++) {
        for (int x = 0; x < width; x++) {
            const int at = y * frame->width + x;
            const bool is_clear = x >= frame->width || frame->mask[at] == MASK_CLEAR;
            row[x] = x < frame->width ? frame->indices[at] : 0;
            if (planes > ST_PLANES) {
                has_strays |= is_clear && row[x];
                row[x] = (uint8_t)(is_clear ? 1 : row[x] << 1);
            }
        }
        st_write_row(out, planes, width, row);
    }
    listing_words(listing, out->data, out->len, (size_t)planes * (width % (2 * ST_GROUP) ? 1 : 2));
    return has_strays;
}

static bool write_data(Export *export, GError **error)
{
    g_autoptr(Picture) picture = export_for_machine(export, TARGET_ST, error);
    if (!picture)
        return false;
    Listing *listing = raw_listing_new(export, picture);
    bool has_strays = false;
    for (int position = 0; position < picture_count(picture); position++) {
        raw_listing_mark(listing, position);
        has_strays |=
            write_frame(listing, picture_frame(picture, position), planes_of(export->format));
    }
    if (has_strays)
        export_note(export, _("pixels outside the mask were left out"));
    export_put(export, listing_finish(listing));
    return true;
}

static const Option *const import_options[] = {
    &option_name,   &option_frame,   &option_count,  &option_transparent,
    &option_target, &option_palette, &option_dither, &option_sequence,
    &option_ticks,  &option_link,    NULL,
};

const Format st_planar_format = {
    .id = "st-planar",
    .name = N_("Atari ST bit planes"),
    .endings = listing_endings,
    .needs_id = true,
    .decode = decode,
    .read = import_picture,
    .import_options = import_options,
    .kinds = KIND_BIT(ASSET_SPRITE),
    .write = write_data,
};

const Format st_masked_format = {
    .id = "st-masked",
    .name = N_("Atari ST bit planes with a mask"),
    .endings = listing_endings,
    .needs_id = true,
    .decode = decode,
    .read = import_picture,
    .import_options = import_options,
    .kinds = KIND_BIT(ASSET_SPRITE),
    .write = write_data,
};
