/* A row of a grid as six words, in the project file and in .room text.
 *
 *   In a slice:  .  empty           12  a plain brick of colour 12     12:15  of type 15
 *                *12  a free bonus  12+  a brick that leaves a bonus   =D0FF  any two bytes
 *   In a wall:   .  wall            o  a hole                          =7F  any byte */
#pragma once

#include "project/error.h"
#include "project/room/grid.h"

char *grid_row_to_text(const Room *room, Grid grid, int row);
bool grid_row_from_text(Room *room, Grid grid, int row, const char *text, GError **error);
