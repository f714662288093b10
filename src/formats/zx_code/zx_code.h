/* Spectrum programs: source with routines, tapes, and what their routines cost. */
#pragma once

#include "compile/cost.h"
#include "formats/format.h"
#include "project/sprite/sprite_asset.h"

extern const Format zx_code_format;
extern const Format zx_sequence_format;
extern const Format tap_format;

/* A Cost for each routine that can draw a Spectrum sprite, as zx-code would write it with those
 * settings, whose own routine is ignored. They have been checked, or are NULL for the defaults.
 * It fails as that export would, but for code that is merely too large. */
GArray *zx_code_costs(const SpriteAsset *sprite, const Settings *settings, GError **error);
