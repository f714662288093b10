/* Other programs give and get pictures. Within Gravedit, a clip keeps its indices and its place. */
#pragma once

#include "editor/canvas/pixel_canvas.h"

void canvas_copy(PixelCanvas *canvas);
void canvas_paste(PixelCanvas *canvas);
