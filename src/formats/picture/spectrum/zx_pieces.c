/* A colour sprite that does not clash with its background. The cells that the mask covers whole are
 * put on the screen with their attributes, and the ink in the other cells is ORed, as an outline.
 *
 * A frame is a chain of pieces: x in cells and y in pixels from the first piece, the width and
 * height likewise, the distance to the next piece as a word (0 in the last), the type, and data. */
#include <glib/gi18n.h>

#include "engine/sprite/attributes.h"
#include "formats/picture/bits.h"
#include "formats/picture/picture_formats.h"
#include "formats/picture/spectrum/spectrum.h"
#include "formats/sprite/raw.h"
#include "project/pixel/rect.h"

enum { PIECE_HEADER_SIZE = 7 };

/* After each eight rows of pixels, the first kind has a row of attributes. */
typedef enum { PIECE_PUT, PIECE_OUTLINE } PieceType;

typedef struct {
    PieceType type;
    Rect area; /* in pixels; it begins and ends with a cell, but for an outline's top and bottom */
} Piece;

static size_t piece_size(Piece piece)
{
    const int rows =
        piece.area.height + (piece.type == PIECE_PUT ? zx_cells(piece.area.height) : 0);
    return (size_t)piece.area.width / ZX_CELL * (size_t)rows;
}

static Rect bounds_of(const PictureFrame *frame)
{
    return (Rect){0, 0, frame->width, frame->height};
}

static int cell_at(const PictureFrame *frame, int x, int y)
{
    return y / ZX_CELL * zx_cells(frame->width) + x / ZX_CELL;
}

static bool ends_cell_row(Piece piece, int row)
{
    return piece.type == PIECE_PUT &&
           (row % ZX_CELL == ZX_CELL - 1 || row == piece.area.height - 1);
}

/* Writing */

static Plane *covered_cells(const PictureFrame *frame)
{
    Plane *cells =
        plane_new(zx_cells(frame->width), zx_cells(frame->height), frame->attributes != NULL);
    for (int at = 0; at < frame->width * frame->height; at++)
        cells->pixels[cell_at(frame, at % frame->width, at / frame->width)] &=
            frame->mask[at] == MASK_SOLID;
    return cells;
}

/* Takes the cells out of `left`: as wide a run as there is, and as far down as it goes. */
static Piece take_rectangle(Plane *left, int x, int y)
{
    const int width = run_length(plane_row(left, y) + x, left->width - x);
    int height = 0;
    for (; y + height < left->height &&
           !memchr(plane_row(left, y + height) + x, false, (size_t)width);
         height++)
        memset(plane_edit_row(left, y + height) + x, false, (size_t)width);
    return (Piece){PIECE_PUT, {x * ZX_CELL, y * ZX_CELL, width * ZX_CELL, height * ZX_CELL}};
}

static bool is_outline(const PictureFrame *frame, const Plane *covered, int x, int y)
{
    return picture_frame_row(frame, y)[x] && !covered->pixels[cell_at(frame, x, y)];
}

/* So that the frames line up, the first piece is always at the frame's corner, even if blank. */
static GArray *cut_pieces(const PictureFrame *frame, const Plane *covered)
{
    GArray *pieces = g_array_new(false, false, sizeof(Piece));
    g_autoptr(Plane) left = plane_copy(covered);
    Piece outline = {PIECE_OUTLINE};
    for (int y = 0; y < frame->height; y++) {
        for (int x = 0; x < frame->width; x++) {
            if (left->pixels[cell_at(frame, x, y)])
                g_array_append_vals(pieces,
                                    (Piece[]){take_rectangle(left, x / ZX_CELL, y / ZX_CELL)}, 1);
            if (is_outline(frame, covered, x, y))
                outline.area = rect_unite(outline.area, (Rect){x - x % ZX_CELL, y, ZX_CELL, 1});
        }
    }
    const bool has_outline = !rect_is_empty(outline.area);
    const bool outline_leads = has_outline && outline.area.x == 0 && outline.area.y == 0;
    if (has_outline)
        g_array_insert_val(pieces, outline_leads ? 0 : pieces->len, outline);
    if (!outline_leads && !covered->pixels[0])
        g_array_prepend_vals(pieces, &(Piece){PIECE_OUTLINE, {0, 0, ZX_CELL, 1}}, 1);
    return pieces;
}

static void write_piece(Listing *listing, const PictureFrame *frame, const Plane *covered,
                        Piece piece, bool is_last)
{
    const Rect area = piece.area;
    const size_t next = is_last ? 0 : PIECE_HEADER_SIZE + piece_size(piece);
    const size_t columns = (size_t)area.width / ZX_CELL;
    const uint8_t header[PIECE_HEADER_SIZE] = {
        (uint8_t)(area.x / ZX_CELL), (uint8_t)area.y, (uint8_t)columns,
        (uint8_t)area.height,        (uint8_t)next,   (uint8_t)(next >> 8),
        (uint8_t)piece.type};
    listing_bytes(listing, header, sizeof header);
    for (int row = 0; row < area.height; row++) {
        const int y = area.y + row;
        uint8_t bytes[UINT8_MAX] = {0};
        for (int x = area.x; y < frame->height && x < area.x + area.width; x += ZX_CELL) {
            if (covered->pixels[cell_at(frame, x, y)] == (piece.type == PIECE_PUT))
                bits_pack(picture_frame_row(frame, y) + x, 0, MIN(frame->width - x, ZX_CELL),
                          &bytes[(x - area.x) / ZX_CELL]);
        }
        listing_bytes(listing, bytes, columns);
        if (ends_cell_row(piece, row))
            listing_bytes(listing, frame->attributes + cell_at(frame, area.x, y), columns);
    }
}

static void write_chain(Listing *listing, const PictureFrame *frame, const Plane *covered)
{
    g_autoptr(GArray) pieces = cut_pieces(frame, covered);
    for (guint index = 0; index < pieces->len; index++)
        write_piece(listing, frame, covered, g_array_index(pieces, Piece, index),
                    index + 1 == pieces->len);
}

GBytes *zx_pieces_bytes(const PictureFrame *frame)
{
    g_autoptr(Plane) covered = covered_cells(frame);
    Listing *listing = listing_new_binary();
    write_chain(listing, frame, covered);
    return listing_finish(listing);
}

static bool loses_paper(const PictureFrame *frame, const Plane *covered)
{
    for (int at = 0; at < frame->width * frame->height; at++) {
        if (frame->mask[at] == MASK_SOLID && !frame->indices[at] &&
            !covered->pixels[cell_at(frame, at % frame->width, at / frame->width)])
            return true;
    }
    return false;
}

static bool write_pieces(Export *export, GError **error)
{
    const TargetLimits *screen = target_limits(TARGET_ZX);
    g_autoptr(Picture) picture = export_for_machine(export, TARGET_ZX, error);
    if (!picture ||
        !sprite_check_frames(export_sprite(export), (Point){screen->width, screen->height}, error))
        return false;
    Listing *listing = raw_listing_new(export, picture);
    bool has_lost = false;
    for (int position = 0; position < picture_count(picture); position++) {
        const PictureFrame *frame = picture_frame(picture, position);
        g_autoptr(Plane) covered = covered_cells(frame);
        raw_listing_mark(listing, position);
        write_chain(listing, frame, covered);
        has_lost |= loses_paper(frame, covered);
    }
    if (has_lost)
        export_note(export, _("paper is see-through, except in cells that have attributes and that "
                              "the mask covers whole"));
    export_put(export, listing_finish(listing));
    return true;
}

/* Reading */

static void draw_piece(Reader *data, Piece piece, PictureFrame *frame)
{
    const Rect area = piece.area;
    const Rect shown = rect_intersect(area, bounds_of(frame));
    if (piece.type == PIECE_PUT && !frame->attributes)
        picture_frame_add_attributes(frame);
    for (int row = 0; row < area.height; row++) {
        const int start = (area.y + row) * frame->width + area.x;
        const uint8_t *bytes = reader_bytes(data, (size_t)area.width / ZX_CELL);
        if (row < shown.height && piece.type == PIECE_PUT) {
            memset(frame->indices + start, 0, (size_t)shown.width);
            memset(frame->mask + start, MASK_SOLID, (size_t)shown.width);
        }
        if (row < shown.height)
            bits_unpack(bytes, 1, 0, shown.width, frame->indices + start);
        if (!ends_cell_row(piece, row))
            continue;
        const int top = row - row % ZX_CELL;
        bytes = reader_bytes(data, (size_t)area.width / ZX_CELL);
        if (top < shown.height)
            memcpy(frame->attributes + cell_at(frame, area.x, area.y + top), bytes,
                   (size_t)zx_cells(shown.width));
    }
}

static bool read_chain(Reader *file, PictureFrame *frame, GError **error)
{
    memset(picture_frame_add_mask(frame), MASK_CLEAR, picture_frame_area(frame));
    for (size_t next = 1; next != 0;) {
        const size_t offset = file->offset;
        const uint8_t *place = reader_bytes(file, 4);
        next = reader_u16le(file);
        const int type = reader_u8(file);
        if (file->overrun)
            return fail_cut_short(error, "zx-pieces");
        const Piece piece = {(PieceType)type,
                             {place[0] * ZX_CELL, place[1], place[2] * ZX_CELL, place[3]}};
        if (type > PIECE_OUTLINE || (next && next < PIECE_HEADER_SIZE + piece_size(piece)))
            return fail(error, _("there is no piece at offset %zu"), offset);
        if (!rect_contains(bounds_of(frame), (Point){piece.area.x, piece.area.y}))
            return fail(error, _("the piece at offset %zu lies outside the frame"), offset);
        Reader data = reader_part(file, next ? next - PIECE_HEADER_SIZE : piece_size(piece));
        if (data.overrun)
            return fail_cut_short(error, "zx-pieces");
        draw_piece(&data, piece, frame);
    }
    return true;
}

static bool decode(const Import *import, Picture *picture, GError **error)
{
    Point size = {0};
    if (!raw_frame_size(import, &size, error))
        return false;
    picture->machine = TARGET_ZX;
    Reader file = reader_of(import->bytes);
    do {
        PictureFrame *frame = picture_add_frame(picture, size.x, size.y, error);
        if (!frame || !read_chain(&file, frame, error))
            return false;
    } while (reader_left(&file) > 0);
    return true;
}

const Format zx_pieces_format = {
    .id = "zx-pieces",
    .name = N_("ZX Spectrum colour sprite in pieces"),
    .endings = listing_endings,
    .needs_id = true,
    .decode = decode,
    .read = import_picture,
    .import_options = OPTIONS(&option_name, &option_frame, &option_count, &option_target,
                              &option_sequence, &option_ticks, &option_link),
    .kinds = KIND_BIT(ASSET_SPRITE),
    .write = write_pieces,
};
