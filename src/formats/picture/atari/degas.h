#pragma once

#include "formats/export.h"

/* Makes the export's file a PI1, or a PC1, of the picture's one frame. That is as wide as the ST's
 * low resolution, and if it is to be packed, as high. */
void degas_put(Export *export, const Picture *screen, bool is_packed);
