#pragma once

#include "analysis/check.h"

/* Does the replay that is kept with a room still show that it can be won? */
extern const Check stale_replay_check;
extern const Check losing_replay_check;
