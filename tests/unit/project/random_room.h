#pragma once

#include "engine/base/random.h"
#include "project/room/room_asset.h"

/* Every byte of it is random, whatever that makes of the numbers. */
static inline Room random_raw_room(Random *random)
{
    Room room;
    for (size_t index = 0; index < sizeof room; index++)
        ((uint8_t *)&room)[index] = (uint8_t)random_next(random);
    for (int axis = 0; axis < AXIS_COUNT; axis++)
        room.start.along[axis] = (int16_t)room.start.along[axis];
    return room;
}

static inline Project *project_of_empty_rooms(int count)
{
    const Room empty = room_empty();
    Project *project = project_new();
    for (int index = 0; index < count; index++)
        project_insert(project, &room_asset_new(&empty)->asset, -1);
    return project;
}
