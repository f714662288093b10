/* Boxes and sets of cells. */
#pragma once

#include "engine/room/room.h"

CellBox cell_box_between(Cell a, Cell b);

/* The layer of the box, one cell thick along `axis`, that `cell` is in. */
CellBox cell_box_layer(CellBox box, Cell cell, Axis axis);
Cell cell_box_clamp(CellBox box, Cell cell);

CellSet cell_set_from_box(CellBox box);
int cell_set_count(const CellSet *cells);

/* The smallest box around a set that is not empty. */
CellBox cell_set_bounds(const CellSet *cells);

/* `start`, and the cells of `open` that can be reached from it through shared faces. */
CellSet cell_set_joined_to(const CellSet *open, Cell start);

CellSet room_occupied_cells(const Room *room);
