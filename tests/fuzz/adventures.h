/* The targets that need a game to be playing. */
#pragma once

#include "targets.h"

/* They end in one without an id. */
extern const FuzzTarget adventure_targets[];
