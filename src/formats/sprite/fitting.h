/* Gives a decoded picture the indices and the palette that its sprite will have. */
#pragma once

#include "formats/option.h"
#include "formats/picture/picture.h"

extern const Option option_transparent;
extern const Option option_dither;

/* With `palette`, the picture takes that one's colours. Otherwise only true colour is changed, to
 * suit `target`. Either way `picture->machine` says what it now keeps to. */
bool fit_colours(Picture *picture, const Settings *settings, Target target,
                 const PaletteAsset *palette, GError **error);
