/* A room in a project. The asset's name is the room's title, which may be longer than the game
 * allows or have letters that it lacks; `room.title` is as much of it as fits. */
#pragma once

#include "engine/room/room.h"
#include "project/project.h"
#include "project/room/replay.h"

typedef struct {
    Asset asset;
    Room room;
    bool draft;           /* left out of rooms.dat */
    const Replay *replay; /* kept to show that it can be won; may be NULL, or stale */
} RoomAsset;

extern const AssetClass room_asset_class;

/* With the room's own title. */
RoomAsset *room_asset_new(const Room *room);

/* In place of any that it has. NULL forgets that. */
void room_keep_replay(RoomAsset *asset, const Replay *replay);

/* The kept replay, unless that is stale; or NULL. */
const Replay *room_fresh_replay(const RoomAsset *asset);

/* NULL if there is no such room. */
const RoomAsset *project_room(const Project *project, int position);

/* The rooms that are not drafts. */
int project_count_finished_rooms(const Project *project);

/* The colours that the project's rooms are shown in. */
Palette project_room_palette(const Project *project);
