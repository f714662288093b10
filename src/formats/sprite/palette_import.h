/* Colours from a file, as a palette of the project. */
#pragma once

#include "formats/import.h"
#include "formats/picture/picture.h"

extern const Option option_target;

/* --target, or else `usual`. */
Target import_target(const Import *import, Target usual);

/* Adds the picture's palette under the import's name. A palette of that name keeps its id, and
 * where something depends on it, its length. */
void import_palette(Import *import, const Picture *picture);

/* Gravitoid's palette is added to the project when it is first asked for, by either of these. */
const PaletteAsset *import_gravitoid_palette(Import *import);
const PaletteAsset *import_find_palette(Import *import, const char *name);

/* Takes the palette for a sprite that is about to replace `old`, which may be NULL, and returns the
 * id to use. It changes no palette but one that came with `old` and that nothing else uses. */
AssetId import_sprite_palette(Import *import, const SpriteAsset *old, PaletteAsset *palette);
