/* A room's kept replay in the project file. */
#pragma once

#include "project/json/fields.h"
#include "project/room/replay.h"

/* Both are given the room's object. A room need not have a replay, and then it is NULL. */
void replay_write_json(const Replay *replay, json_object *room);
Replay *replay_read_json(Fields *room);
