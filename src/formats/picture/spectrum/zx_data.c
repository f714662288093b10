/* Sprites as a Spectrum program holds them: pixel bytes, beside a mask byte on every row, on every
 * other row, or on none. Reading and writing follow the same walk over a frame. */
#include <glib/gi18n.h>

#include "engine/sprite/attributes.h"
#include "formats/picture/bits.h"
#include "formats/picture/picture_formats.h"
#include "formats/picture/spectrum/spectrum.h"
#include "formats/sprite/raw.h"

enum { INVERT_PIXELS = 1, INVERT_MASK = 2 };

static const Option option_order = {
    .name = "order",
    .label = N_("Byte Order"),
    .help = N_("Whether the bytes run along rows or down columns"),
    .type = OPTION_CHOICE,
    .choices = (const Choice[]){{"rows", N_("By Rows")}, {"columns", N_("By Columns")}, {NULL}},
    .fallback = "rows",
};

static const Option option_zigzag = {
    .name = "zigzag",
    .label = N_("Zig-Zag"),
    .help = N_("Every other row or column runs backwards"),
    .type = OPTION_FLAG,
};

static const Option option_mask_byte = {
    .name = "mask-byte",
    .label = N_("Mask Byte"),
    .help = N_("Whether a mask byte comes before its pixel byte or after it"),
    .type = OPTION_CHOICE,
    .choices = (const Choice[]){{"first", N_("First")}, {"last", N_("Last")}, {NULL}},
    .fallback = "first",
};

static const Option option_inverted = {
    .name = "inverted",
    .label = N_("Inverted"),
    .help = N_("Which bytes have their bits turned over"),
    .type = OPTION_CHOICE,
    .choices = (const Choice[]){{"none", N_("None")},
                                {"pixels", N_("Pixels")},
                                {"mask", N_("Mask")},
                                {"both", N_("Both")},
                                {NULL}},
    .fallback = "none",
};

static const Option option_attributes = {
    .name = "attributes",
    .label = N_("Attributes"),
    .help = N_("Each frame is followed by its attributes, row by row"),
    .type = OPTION_FLAG,
};

typedef struct {
    int mask_rows; /* how many rows share one row of mask; 0 for no mask */
    bool by_columns;
    bool zigzag;
    bool mask_last;
    int inverted;
    bool has_attributes;
} Layout;

/* Where a byte of the data belongs. */
typedef struct {
    int x, y; /* of its first pixel */
    bool is_mask;
    uint8_t inversion;
} Slot;

static Layout layout_of(const Format *format, const Settings *settings)
{
    return (Layout){
        .mask_rows = format == &zx_masked_format      ? 1
                     : format == &zx_half_mask_format ? 2
                                                      : 0,
        .by_columns = option_choice(&option_order, settings),
        .zigzag = option_flag(&option_zigzag, settings),
        .mask_last = option_choice(&option_mask_byte, settings),
        .inverted = option_choice(&option_inverted, settings),
        .has_attributes = option_flag(&option_attributes, settings),
    };
}

static GArray *walk(Layout layout, const PictureFrame *frame)
{
    const int lines = layout.by_columns ? eights(frame->width) : frame->height;
    const int steps = layout.by_columns ? frame->height : eights(frame->width);
    GArray *slots = g_array_new(false, false, sizeof(Slot));
    for (int line = 0; line < lines; line++) {
        for (int step = 0; step < steps; step++) {
            const int along = layout.zigzag && line % 2 ? steps - 1 - step : step;
            const int x = 8 * (layout.by_columns ? line : along);
            const int y = layout.by_columns ? along : line;
            const Slot pixels = {x, y, false, layout.inverted & INVERT_PIXELS ? UINT8_MAX : 0};
            const Slot mask = {x, y, true, layout.inverted & INVERT_MASK ? UINT8_MAX : 0};
            const bool has_mask = layout.mask_rows && y % layout.mask_rows == 0;
            if (has_mask && !layout.mask_last)
                g_array_append_val(slots, mask);
            g_array_append_val(slots, pixels);
            if (has_mask && layout.mask_last)
                g_array_append_val(slots, mask);
        }
    }
    return slots;
}

static int slot_rows(Layout layout, Slot slot, const PictureFrame *frame)
{
    return slot.is_mask ? MIN(layout.mask_rows, frame->height - slot.y) : 1;
}

static uint8_t *slot_pixels(Slot slot, int row, const PictureFrame *frame)
{
    return (slot.is_mask ? frame->mask : frame->indices) + (slot.y + row) * frame->width + slot.x;
}

static size_t cell_count(const PictureFrame *frame)
{
    return (size_t)zx_cells(frame->width) * (size_t)zx_cells(frame->height);
}

static size_t frame_size(const Import *import, Point size)
{
    const Layout layout = layout_of(import->format, import->settings);
    const int mask_rows = layout.mask_rows ? (size.y + layout.mask_rows - 1) / layout.mask_rows : 0;
    const int attribute_rows = layout.has_attributes ? zx_cells(size.y) : 0;
    return (size_t)eights(size.x) * (size_t)(size.y + mask_rows + attribute_rows);
}

static void read_frame(const Import *import, Reader *file, PictureFrame *frame)
{
    const Layout layout = layout_of(import->format, import->settings);
    if (layout.mask_rows)
        picture_frame_add_mask(frame);
    g_autoptr(GArray) slots = walk(layout, frame);
    for (guint index = 0; index < slots->len; index++) {
        const Slot slot = g_array_index(slots, Slot, index);
        const uint8_t byte = reader_u8(file) ^ slot.inversion;
        for (int row = 0; row < slot_rows(layout, slot, frame); row++)
            bits_unpack(&byte, 1, 0, MIN(frame->width - slot.x, 8), slot_pixels(slot, row, frame));
    }
    if (layout.has_attributes)
        frame->attributes = g_memdup2(reader_bytes(file, cell_count(frame)), cell_count(frame));
}

static bool decode(const Import *import, Picture *picture, GError **error)
{
    picture->machine = TARGET_ZX;
    return raw_decode(import, picture, frame_size, read_frame, error);
}

/* Past the frame's right edge, the background is kept. */
static uint8_t slot_byte(Layout layout, Slot slot, const PictureFrame *frame)
{
    const int count = MIN(frame->width - slot.x, 8);
    int byte = UINT8_MAX;
    for (int row = 0; row < slot_rows(layout, slot, frame); row++) {
        uint8_t bits = 0;
        bits_pack(slot_pixels(slot, row, frame), 0, count, &bits);
        byte &= bits | (slot.is_mask ? UINT8_MAX >> count : 0);
    }
    return (uint8_t)(byte ^ slot.inversion);
}

static void write_frame(Listing *listing, Layout layout, const PictureFrame *frame)
{
    g_autoptr(GArray) slots = walk(layout, frame);
    g_autoptr(GByteArray) line = g_byte_array_new();
    for (guint index = 0; index < slots->len; index++) {
        const Slot *slot = &g_array_index(slots, Slot, index);
        put_u8(line, slot_byte(layout, *slot, frame));
        if (index + 1 == slots->len ||
            (layout.by_columns ? slot[1].x != slot->x : slot[1].y != slot->y)) {
            listing_bytes(listing, line->data, line->len);
            g_byte_array_set_size(line, 0);
        }
    }
    if (!layout.has_attributes)
        return;
    uint8_t *attributes =
        memset(put_space(line, cell_count(frame)), ATTRIBUTE_PLAIN, cell_count(frame));
    listing_bytes(listing, frame->attributes ? frame->attributes : attributes, cell_count(frame));
}

GBytes *zx_data_bytes(const Format *format, const PictureFrame *frame)
{
    g_autoptr(Settings) defaults = settings_new();
    Listing *listing = listing_new_binary();
    write_frame(listing, layout_of(format, defaults), frame);
    return listing_finish(listing);
}

static bool write_data(Export *export, GError **error)
{
    const Layout layout = layout_of(export->format, export->settings);
    g_autoptr(Picture) picture = export_for_machine(export, TARGET_ZX, error);
    if (!picture)
        return false;
    Listing *listing = raw_listing_new(export, picture);
    for (int position = 0; position < picture_count(picture); position++) {
        raw_listing_mark(listing, position);
        write_frame(listing, layout, picture_frame(picture, position));
    }
    if (picture_frame(picture, 0)->attributes && !layout.has_attributes)
        export_note(export, _("the attributes were left out; --attributes adds them"));
    export_put(export, listing_finish(listing));
    return true;
}

#define PLAIN_OPTIONS &option_order, &option_zigzag, &option_inverted, &option_attributes
#define FRAME_OPTIONS                                                                              \
    &option_name, &option_frame, &option_count, &option_target, &option_sequence, &option_ticks,   \
        &option_link

const Format zx_plain_format = {
    .id = "zx-plain",
    .name = N_("ZX Spectrum pixels"),
    .endings = listing_endings,
    .needs_id = true,
    .decode = decode,
    .read = import_picture,
    .import_options = OPTIONS(FRAME_OPTIONS, &option_transparent, PLAIN_OPTIONS),
    .kinds = KIND_BIT(ASSET_SPRITE),
    .write = write_data,
    .export_options = OPTIONS(PLAIN_OPTIONS),
};

const Format zx_masked_format = {
    .id = "zx-masked",
    .name = N_("ZX Spectrum pixels with a mask"),
    .endings = listing_endings,
    .needs_id = true,
    .decode = decode,
    .read = import_picture,
    .import_options = OPTIONS(FRAME_OPTIONS, &option_invert_mask, &option_mask_byte, PLAIN_OPTIONS),
    .kinds = KIND_BIT(ASSET_SPRITE),
    .write = write_data,
    .export_options = OPTIONS(&option_mask_byte, PLAIN_OPTIONS),
};

const Format zx_half_mask_format = {
    .id = "zx-half-mask",
    .name = N_("ZX Spectrum pixels with a half-height mask"),
    .endings = listing_endings,
    .needs_id = true,
    .decode = decode,
    .read = import_picture,
    .import_options = OPTIONS(FRAME_OPTIONS, &option_invert_mask, &option_mask_byte, PLAIN_OPTIONS),
    .kinds = KIND_BIT(ASSET_SPRITE),
    .write = write_data,
    .export_options = OPTIONS(&option_mask_byte, PLAIN_OPTIONS),
};
