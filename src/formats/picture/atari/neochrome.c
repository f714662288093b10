/* NEOchrome: a header with the palette, and the screen. */
#include <glib/gi18n.h>

#include "formats/picture/atari/screen.h"
#include "formats/picture/picture_formats.h"

/* NEOchrome Master's “virtual canvas” is two screens wide and two high. */
enum { HEADER_SIZE = 128, VIRTUAL_CANVAS = 0xBABE };

static bool decode(const Import *import, Picture *picture, GError **error)
{
    Reader file = reader_of(import->bytes);
    Reader header = reader_part(&file, HEADER_SIZE);
    const unsigned flags = reader_u16be(&header);
    const unsigned resolution = reader_u16be(&header);
    if ((flags != 0 && flags != VIRTUAL_CANVAS) || resolution >= ST_RESOLUTION_COUNT)
        return fail(error, _("this is not a NEOchrome file: it does not begin like one"));
    const StMode mode = st_mode((StResolution)resolution);
    st_read_palette(&header, (StResolution)resolution, picture);
    const int scale = flags == VIRTUAL_CANVAS ? 2 : 1;
    const PictureFrame *frame =
        picture_add_frame(picture, mode.width * scale, mode.height * scale, NULL);
    for (int y = 0; y < frame->height; y++)
        st_read_row(&file, mode.planes, frame->width, picture_frame_row(frame, y));
    return !file.overrun || fail_cut_short(error, "NEOchrome");
}

const Format neochrome_format = {
    .id = "neo",
    .name = N_("NEOchrome picture"),
    .endings = ENDINGS(".neo"),
    .decode = decode,
    .read = import_picture,
    .import_options = picture_options,
};
