/* Fits colours into the Spectrum's cells, which hold two each, of one brightness. */
#pragma once

#include "engine/sprite/attributes.h"
#include "project/pixel/plane.h"

/* What a pixel would like to be: an index of zx_palette(), with at most one of these added. */
enum {
    WISH_COLOUR = 0x0F,
    WISH_PAPER = 0x10,
    WISH_INK = 0x20,
    WISH_NOTHING = 0x30, /* it is not seen, and becomes paper */
    WISH_ROLE = 0x30,
};

/* Paper and ink, as wishes to stay as they are. `attributes` may be NULL. */
Plane *wishes_from_bits(const Plane *bits, const Plane *attributes);

/* The colour of each wish below WISH_NOTHING. */
Palette wish_palette(void);

typedef struct {
    Plane *bits;
    Plane *attributes;
    Plane *clashes; /* 1 for each cell in which some pixel did not get its colour */
} CellFit;

/* Gives each cell the attribute that changes its colours least and, among those, keeps most of
 * its ink as ink and is most like the one in `earlier`. Where paper is see-through, `fixed_roles`
 * keeps the paper's colour, and never turns ink into paper. */
CellFit cells_fit(const Plane *wishes, const Plane *earlier, bool fixed_roles);
void cell_fit_clear(CellFit *fit);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(CellFit, cell_fit_clear)

/* The attribute of a picture's two commonest colours, the commoner as paper. */
uint8_t wishes_main_attribute(const Plane *wishes);
