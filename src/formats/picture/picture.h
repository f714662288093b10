/* What a picture or palette file holds, in the file's own terms. Every decoder fills one, and every
 * encoder is given one; sprite/ turns them into assets and back. */
#pragma once

#include "formats/bytes.h"
#include "project/pixel/reduce.h"
#include "project/sprite/sprite_asset.h"

enum {
    PICTURE_SIDE_MAX = 65534, /* a sheet may be far wider than the frames that are cut from it */
    PICTURE_FRAMES_MAX = SPRITE_MAX_FRAMES,
    PICTURE_PIXELS_MAX = SPRITE_MAX_PIXELS, /* of all its frames together */
};

/* Rows follow one another without padding. It has either `indices` or `colours`. */
typedef struct {
    int width, height;
    uint8_t *indices;
    Rgba *colours;
    uint8_t *mask;       /* NULL, or a byte a pixel: MASK_SOLID or MASK_CLEAR */
    uint8_t *attributes; /* NULL, or the Spectrum's, a byte for each 8×8 cell that is begun */
    Point anchor;
    int milliseconds; /* 0 if the file does not say */
} PictureFrame;

/* In Aseprite's order. */
typedef enum { TAG_FORWARD, TAG_REVERSE, TAG_PING_PONG, TAG_PING_PONG_REVERSE } TagDirection;

/* A named run of frames. */
typedef struct {
    char *name;
    int first, last; /* from 0 */
    TagDirection direction;
    int repeats; /* 0 for ever */
} PictureTag;

typedef struct Picture {
    GPtrArray *frames; /* of PictureFrame; none in a palette file */
    size_t pixel_count;
    bool is_true_colour; /* then any palette is the one that the artist worked with */
    Palette palette;
    int colour_count; /* 0 if the file has no palette */
    int transparent;  /* an index */
    Target machine;   /* on the Spectrum, the indices are 0 and 1 */
    bool plays_once;
    GArray *tags;     /* of PictureTag */
    GPtrArray *notes; /* sentences about what was lost on the way here */
} Picture;

/* Without frames, colours, transparency or a machine. */
Picture *picture_new(void);
void picture_free(Picture *picture);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Picture, picture_free)

/* The same but for its frames, tags and notes. */
Picture *picture_new_like(const Picture *model);

static inline int picture_count(const Picture *picture)
{
    return (int)picture->frames->len;
}

static inline PictureFrame *picture_frame(const Picture *picture, int position)
{
    return picture->frames->pdata[position];
}

static inline size_t picture_frame_area(const PictureFrame *frame)
{
    return (size_t)frame->width * (size_t)frame->height;
}

static inline uint8_t *picture_frame_row(const PictureFrame *frame, int y)
{
    return frame->indices + (ptrdiff_t)y * frame->width;
}

/* The bytes of a bit plane that span so many pixels. */
static inline int eights(int pixels)
{
    return (pixels + 7) / 8;
}

/* Fails, naming the limit, unless so many more frames of this size fit. */
bool picture_has_room(const Picture *picture, int64_t frames, int64_t width, int64_t height,
                      GError **error);

/* The frame's pixels are zero, and take up no memory until they are written. */
PictureFrame *picture_add_frame(Picture *picture, int64_t width, int64_t height, GError **error);

/* Both return the new plane: solid all over, or black on white. */
uint8_t *picture_frame_add_mask(PictureFrame *frame);
uint8_t *picture_frame_add_attributes(PictureFrame *frame);
void picture_frame_invert_mask(PictureFrame *frame);

/* Returns false if the palette is full. */
bool picture_add_colour(Picture *picture, Rgb colour);

/* Adds so many triples of red, green and blue. */
void picture_read_colours(Picture *picture, Reader *reader, int count);
void picture_set_greys(Picture *picture, int count);

/* Which indices occur where the mask, if any, is solid. Returns true if it is clear anywhere. */
bool picture_find_used(const Picture *picture, bool is_used[static PALETTE_SIZE]);
int picture_highest_index(const Picture *picture);

/* Turns the masks into a transparent index: `wanted` if no opaque pixel has that, or else a new or
 * unused one. Returns false, and changes nothing, if all 256 are opaque somewhere. */
bool picture_masks_to_index(Picture *picture, int wanted);

/* For decoders that compose frames as Rgba, with an index in place of red. */
void picture_red_to_indices(Picture *picture, int transparent);

void picture_note(Picture *picture, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* The error of a file that ends too soon. `kind` is the format's name: "PCX". */
bool fail_cut_short(GError **error, const char *kind);
