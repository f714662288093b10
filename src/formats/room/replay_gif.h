/* A replay as a looping GIF of the game's screen. */
#pragma once

#include "project/room/room_asset.h"

/* `steps` is how long the replay's game lasts. A long one gets fewer frames a second. */
GBytes *replay_to_gif(const Replay *replay, uint32_t steps, const Room *room,
                      const Project *project);
