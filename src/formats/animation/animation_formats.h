/* Animations in files: their tables, and what picture formats hold of them. */
#pragma once

#include "formats/export.h"
#include "formats/import.h"
#include "formats/picture/picture.h"

extern const Format anim_table_format;

extern const Option option_sequence;
extern const Option option_ticks;

/* For a sprite that has just been made of the picture: an animation from those two options, or else
 * from the picture's delays, and one from each tag. An animation that is replaced keeps its stage.
 */
bool import_animations(Import *import, const Picture *picture, const SpriteAsset *sprite,
                       GError **error);

extern const Option option_show;
extern const Option option_length;

/* The export's animation as timed frames of one size: the figure alone, or the whole stage. */
Picture *export_film(Export *export, GError **error);
