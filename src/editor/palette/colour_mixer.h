/* One colour, in the levels that a machine really has, and as hexadecimal text.
 *
 * "mixed": the user has changed it. */
#pragma once

#include <adwaita.h>

#include "project/palette/target.h"

#define GRAVEDIT_TYPE_COLOUR_MIXER colour_mixer_get_type()
G_DECLARE_FINAL_TYPE(ColourMixer, colour_mixer, GRAVEDIT, COLOUR_MIXER, AdwBin)

void colour_mixer_show(ColourMixer *self, Target target, Rgb colour);
Rgb colour_mixer_colour(ColourMixer *self);
