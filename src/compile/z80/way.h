/* A way-finder for a zx-location map: 32×20 bytes by rows, in which 0xFF is floor. */
#pragma once

#include "compile/z80/emitter.h"

enum { WAY_COLUMNS = 32, WAY_ROWS = 20, WAY_FLOOR = 0xFF, WAY_END = 0xFF };

/* @find_way, with its working memory, for a figure that stands on so many cells of a row, from 1 to
 * WAY_COLUMNS, and whose place is the leftmost. The source says how it is called. */
void emit_way_finder(Z80 *code, int footprint);
