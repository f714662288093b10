#include "formats/sprite/raw.h"

#include <glib/gi18n.h>

bool raw_frame_size(const Import *import, Point *size, GError **error)
{
    if (syntax_for_path(import->path) != SYNTAX_BINARY)
        return fail(
            error,
            _("this is source code, and Gravedit reads only the bytes that it assembles to"));
    *size = option_pair(&option_frame, import->settings);
    return size->x > 0 ||
           fail_usage(error, _("raw data does not say how large a frame is; give --frame"));
}

bool raw_decode(const Import *import, Picture *picture, RawMeasure *measure, RawReader *read,
                GError **error)
{
    Point size = {0};
    if (!raw_frame_size(import, &size, error))
        return false;
    Reader file = reader_of(import->bytes);
    const size_t each = measure(import, size);
    const size_t wanted = (size_t)option_number(&option_count, import->settings);
    if (wanted * each > file.size)
        return fail(error, _("%zu frames of %d×%d take %zu bytes, and the file has %zu"), wanted,
                    size.x, size.y, wanted * each, file.size);
    if (!wanted && (file.size == 0 || file.size % each != 0))
        return fail(error,
                    _("a frame of %d×%d takes %zu bytes, and the file’s %zu are not a whole number "
                      "of frames"),
                    size.x, size.y, each, file.size);

    const size_t count = wanted ? wanted : file.size / each;
    if (!picture_has_room(picture, (int64_t)count, size.x, size.y, error))
        return false;
    for (size_t position = 0; position < count; position++)
        read(import, &file, picture_add_frame(picture, size.x, size.y, NULL));
    return true;
}

static void put_size(Listing *listing, const char *prefix, const PictureFrame *frame)
{
    g_autofree char *width = g_strconcat(prefix, "width", NULL);
    g_autofree char *height = g_strconcat(prefix, "height", NULL);
    listing_constant(listing, width, frame->width);
    listing_constant(listing, height, frame->height);
}

Listing *raw_listing_new(Export *export, const Picture *picture)
{
    const PictureFrame *first = picture_frame(picture, 0);
    bool has_one_size = true;
    for (int position = 1; position < picture_count(picture); position++) {
        const PictureFrame *frame = picture_frame(picture, position);
        has_one_size &= frame->width == first->width && frame->height == first->height;
    }

    Listing *listing = listing_new(export);
    listing_constant(listing, "frames", picture_count(picture));
    if (has_one_size)
        put_size(listing, "", first);
    for (int position = 0; !has_one_size && position < picture_count(picture); position++) {
        g_autofree char *prefix = g_strdup_printf("frame%d", position);
        put_size(listing, prefix, picture_frame(picture, position));
    }
    if (!has_one_size && syntax_for_path(export->path) == SYNTAX_BINARY)
        export_note(export, _("the frames differ in size, and only source code says by how much"));
    listing_block(listing, "data");
    return listing;
}

void raw_listing_mark(Listing *listing, int position)
{
    g_autofree char *name = g_strdup_printf("frame%d", position);
    listing_mark(listing, name);
}
