/* The row of the pen's options: size, shape, dither and mirrors. */
#pragma once

#include <adwaita.h>

#include "editor/canvas/pixel_canvas.h"

#define GRAVEDIT_TYPE_PEN_OPTIONS pen_options_get_type()
G_DECLARE_FINAL_TYPE(PenOptions, pen_options, GRAVEDIT, PEN_OPTIONS, AdwBin)

void pen_options_attach(PenOptions *self, PixelCanvas *canvas);
