#pragma once

#include "project/error.h"
#include "project/rendering.h"

/* An indexed PNG. */
GBytes *png_from_rendering(const Rendering *rendering, GError **error);
