/* A replay as text to type: up to three "key: value" lines, and pulls such as "40 left". It is no
 * asset, and so not in the table of formats. */
#pragma once

#include "project/room/replay.h"

GBytes *replay_to_text(const Replay *replay);

/* Without "rules", it is played under today's; without "room", it is for any. An error names the
 * line. */
Replay *replay_from_text(GBytes *text, GError **error);
