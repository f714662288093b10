/* Source and programs for the Atari ST. docs/atari-st.md describes them. */
#pragma once

#include "formats/export.h"
#include "project/sprite/sprite_asset.h"

extern const Format st_bank_format;
extern const Format st_code_format;
extern const Format prg_format;

/* A Cost for each routine, in the order of --routine's choices. It fails for a frame that is larger
 * than the screen. */
GArray *st_code_costs(const SpriteAsset *sprite, GError **error);
