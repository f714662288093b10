/* The part of an easel that holds pixels above its sheet. They are in the sheet all along, so that
 * saving or exporting never misses them: each move applies them afresh to what was beneath. */
#pragma once

#include "project/pixel/easel.h"

/* Makes the selection float, unless it does. A copy leaves no hole. False if it cannot. */
bool floating_lift(Easel *easel, bool copies);
void floating_move(Easel *easel, Point by);

/* Lets go of the pixels, where they are. A selection that takes in nothing goes too. */
void floating_drop(Easel *easel);
