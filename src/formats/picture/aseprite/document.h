/* An Aseprite file's layers and cels, with their pixels still packed. */
#pragma once

#include "formats/picture/aseprite/blend.h"
#include "formats/picture/picture.h"

/* The bytes of a pixel. */
typedef enum { ASE_INDEXED = 1, ASE_GREY = 2, ASE_RGBA = 4 } AseDepth;

/* Visibility and opacity include those of the groups that it is in. */
typedef struct {
    bool is_visible;
    bool is_background;
    int level;
    BlendMode mode;
    int opacity;
    uint32_t tileset;
} AseLayer;

typedef struct {
    uint32_t id;
    int64_t count;
    int width, height; /* of a tile */
    Reader packed;     /* without data if the tiles are in another file */
} AseTileset;

typedef enum { CEL_RAW, CEL_LINKED, CEL_PACKED, CEL_TILES } CelType;

typedef struct {
    int layer;
    int z_index;
    int opacity;
    CelType type; /* a linked cel is a copy of the one that it links to */
    Rect area;    /* the size is in tiles, if it has them */
    uint32_t tile_bits, flip_x_bit, flip_y_bit, flip_diagonal_bit;
    Reader data;
} AseCel;

typedef struct {
    int milliseconds;
    Point pivot;
    Rgba palette[PALETTE_SIZE];
    GArray *cels; /* of AseCel, for visible layers only */
} AseFrame;

typedef struct {
    int width, height;
    AseDepth depth;
    uint32_t flags;
    int transparent;
    int colour_count; /* in the first frame */
    GArray *layers;   /* of AseLayer */
    GArray *tilesets; /* of AseTileset */
    GArray *frames;   /* of AseFrame */
} AseDocument;

bool aseprite_recognise(GBytes *bytes);

/* The document borrows `bytes`, and must be cleared either way. Tags go to `picture`. */
bool aseprite_parse(GBytes *bytes, AseDocument *document, Picture *picture, GError **error);
void aseprite_clear(AseDocument *document);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(AseDocument, aseprite_clear)

/* Adds a frame to `picture` for each of the document's. */
bool aseprite_flatten(const AseDocument *document, Picture *picture, GError **error);
