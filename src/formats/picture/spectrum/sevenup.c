/* SevenuP. A frame is its cells by rows, each eight bytes and an attribute; then any mask's cells.
 */
#include <glib/gi18n.h>

#include "engine/sprite/attributes.h"
#include "formats/picture/bits.h"
#include "formats/picture/picture_formats.h"

enum { KIND_MASKED = 2, VERSION_LATEST = 8 };

static bool recognise(GBytes *bytes)
{
    Reader file = reader_of(bytes);
    return reader_take(&file, "Sev") && reader_u8(&file) == 0;
}

/* `attributes` is NULL for a mask, which has none. */
static void read_cells(Reader *file, const PictureFrame *frame, uint8_t *plane, uint8_t *attributes)
{
    for (int top = 0; top < frame->height && !file->overrun; top += ZX_CELL) {
        for (int x = 0; x < frame->width; x += ZX_CELL) {
            const uint8_t *rows = reader_bytes(file, ZX_CELL);
            for (int y = top; rows && y < MIN(top + ZX_CELL, frame->height); y++)
                bits_unpack(rows++, 1, 0, MIN(frame->width - x, ZX_CELL),
                            plane + y * frame->width + x);
            if (attributes)
                *attributes++ = reader_u8(file);
        }
    }
}

static bool decode(const Import *import, Picture *picture, GError **error)
{
    if (!recognise(import->bytes))
        return fail(error, _("this is not a SevenuP file: it does not begin like one"));
    Reader file = reader_of(import->bytes);
    reader_bytes(&file, 4);
    const int version = reader_u16be(&file);
    const int kind = reader_u16le(&file);
    const int count = reader_u16le(&file) + 1;
    const int width = reader_u16le(&file);
    const int height = reader_u16le(&file);
    if (file.overrun)
        return fail_cut_short(error, "SevenuP");
    if (version > VERSION_LATEST || kind > KIND_MASKED)
        return fail(error, _("Gravedit does not read SevenuP files of version %d.%d and kind %d"),
                    version >> 8, version & 0xFF, kind);
    if (!picture_has_room(picture, count, width, height, error))
        return false;

    picture->machine = TARGET_ZX;
    for (int position = 0; position < count && !file.overrun; position++) {
        PictureFrame *frame = picture_add_frame(picture, width, height, NULL);
        read_cells(&file, frame, frame->indices, picture_frame_add_attributes(frame));
        if (kind == KIND_MASKED)
            read_cells(&file, frame, picture_frame_add_mask(frame), NULL);
    }
    return !file.overrun || fail_cut_short(error, "SevenuP");
}

const Format sevenup_format = {
    .id = "sev",
    .name = N_("SevenuP sprite"),
    .endings = ENDINGS(".sev"),
    .recognise = recognise,
    .decode = decode,
    .read = import_picture,
    .import_options = picture_options,
};
