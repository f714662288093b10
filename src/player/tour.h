/* The rooms of a file, played in order. */
#pragma once

#include "engine/pack/rooms_file.h"
#include "engine/room/game/play.h"

typedef struct {
    Room rooms[ROOMS_MAX];
    int room_count;
    Palette palette;
    int current; /* from 0; room_count after the last */
    int rooms_won;
    bool paused;
    Play play;
} Tour;

/* Starts that room afresh, or the end screen if `index` is room_count. The pause stays as it is. */
void tour_enter(Tour *tour, int index);

bool tour_is_finished(const Tour *tour);

/* False while nothing changes without input. */
bool tour_is_running(const Tour *tour);

/* The same room again; after the last room, the first. */
void tour_restart(Tour *tour);

void tour_skip_room(Tour *tour);

/* Pauses, and plays one step. */
void tour_step(Tour *tour);

/* Lets that much time pass, if the tour is running. */
void tour_advance(Tour *tour, double seconds);

void tour_draw(const Tour *tour, Surface *surface);
