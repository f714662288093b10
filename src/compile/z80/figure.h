/* A sprite as Spectrum code holds it, and the choices about how it is drawn. */
#pragma once

#include "compile/z80/emitter.h"
#include "engine/sprite/attributes.h"

enum { FIGURE_MAX_FRAMES = 256 /* a frame's number is a byte */ };

typedef enum {
    ROUTINE_LOOP,
    ROUTINE_COMPILED,
    ROUTINE_COMPACT, /* compiled, but with one version of the code for every y */
    ROUTINE_COUNT,
} Routine;

typedef enum { PLACEMENT_CELL, PLACEMENT_PIXEL } Placement;

/* Those of zx-masked, zx-half-mask, zx-plain and zx-pieces. */
typedef enum { LAYOUT_MASKED, LAYOUT_HALF_MASK, LAYOUT_PLAIN, LAYOUT_PIECES } DataLayout;

typedef enum { SCREEN_4000, SCREEN_C000, SCREEN_BOTH } ScreenChoice;

/* Pieces go with ROUTINE_LOOP and PLACEMENT_CELL alone. */
typedef struct {
    Routine routine;
    Placement placement;
    DataLayout layout;
    ScreenChoice screen;
    bool draw_only; /* no clipping, saving, restoring or player */
} Method;

/* A set of the 64 places that a frame's top left pixel can have within a cell. */
typedef uint64_t Spots;

static inline Spots spot_at(int x, int y)
{
    return (Spots)1 << ((y & 7) * ZX_CELL + (x & 7));
}

typedef struct {
    int rows;
    Point anchor;
    GBytes *data;       /* in the method's layout */
    GBytes *attributes; /* by rows; NULL if it has none, or they are in its pieces */
    Spots spots;        /* where it may be drawn wholly on the screen */
} FigureFrame;

typedef struct {
    Method method;
    int columns; /* of every frame, in bytes: the narrower ones are padded with background */
    int frame_count;
    FigureFrame frames[FIGURE_MAX_FRAMES];
} Figure;

void figure_free(Figure *figure);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Figure, figure_free)

bool figure_has_attributes(const Figure *figure);

/* Whether it puts attributes on the screen, from `attributes` or from pieces. */
bool figure_is_coloured(const Figure *figure);

bool figure_has_one_anchor(const Figure *figure);

/* The bytes of a row of the data; with half a mask, of one that has the mask. */
int figure_row_size(const Figure *figure);

/* 0 if it has no attributes. */
int figure_attribute_columns(const FigureFrame *frame);

/* The frames' data, with the tables @entries and, if there are attributes, @colours. */
void emit_frames(Z80 *code, const Figure *figure);

/* An entry of @entries is four words. */
enum { ENTRY_SIZE = 8 };

/* HL = the address of entry A of a table, whose entries' size is a power of two. BC is lost. */
void emit_look_up(Z80 *code, const char *table, int entry_size);
