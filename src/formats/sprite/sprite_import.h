/* The one way from a decoded picture into a project: cut it, fit its colours, make the sprite. */
#pragma once

#include "formats/animation/animation_formats.h"
#include "formats/sprite/cutter.h"
#include "formats/sprite/fitting.h"
#include "formats/sprite/link.h"
#include "formats/sprite/palette_import.h"

extern const Option option_as;
extern const Option option_palette;
extern const Option option_invert_mask;

/* For a Format's `import_options`. */
extern const Option *const picture_options[];
extern const Option *const palette_options[];

/* What the file holds, before any cutting or reduction. The format must have a `decode`. */
Picture *import_decode(const Import *import, GError **error);

/* The `read` of every format that has a `decode`. */
bool import_picture(Import *import, GError **error);

/* Adds a sprite of that name, or replaces it, and uses the picture up. With `palette`, which is the
 * project's, the sprite takes that one's colours; a picture without any keeps its indices. */
bool import_sprite(Import *import, Picture *picture, const char *name, const PaletteAsset *palette,
                   GError **error);

/* The same, after cutting the picture and finding the palette as the import's settings say. */
bool import_cut_sprite(Import *import, Picture *picture, const char *name, GError **error);
