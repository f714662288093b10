/* What the monkey does: real clicks, drags and keys, and the commands of the tables. */
#pragma once

#include "engine/base/random.h"
#include "gui.h"

/* Does one thing at random to the window, or to the dialog that is over it, and logs it. */
void antic_perform(MainWindow *window, Random random);
