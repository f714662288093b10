/* A room in a project. The asset's name is the room's title, which may be longer than the game
 * allows or have letters that it lacks; `room.title` is as much of it as fits. */
#pragma once

#include "engine/room/room.h"
#include "project/project.h"

typedef struct {
    Asset asset;
    Room room;
    bool draft; /* left out of rooms.dat */
} RoomAsset;

extern const AssetClass room_asset_class;

/* With the room's own title. */
RoomAsset *room_asset_new(const Room *room);

/* NULL if there is no such room. */
const RoomAsset *project_room(const Project *project, int position);

/* The rooms that are not drafts. */
int project_count_finished_rooms(const Project *project);

/* The colours that the project's rooms are shown in. */
Palette project_room_palette(const Project *project);
