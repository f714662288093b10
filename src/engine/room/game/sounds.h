/* Gravitoid's music and effects. They are ours. */
#pragma once

#include "engine/room/game/game.h"
#include "engine/sound/mixer.h"

extern const Music title_music;
extern const Music room_music;

/* The tune of the one that matters most among a set of GameEvent bits, or NULL for none. */
const char *effect_of_events(unsigned events);
