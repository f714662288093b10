/* The rooms of a file, played in order with one score and one store of balls. */
#pragma once

#include "engine/room/game/play.h"
#include "player/rooms.h"

typedef struct {
    const Rooms *rooms;
    int current; /* from 0 */
    int rooms_won;
    uint32_t score_on_entry;
    int lives_on_entry;
    double seconds_to_wait; /* for the player to look, before a ball drops */
    bool paused;
    bool is_over; /* after the last room, or the last ball */
    Play play;
} Tour;

/* A new game from that room on. It borrows the rooms. */
Tour tour_begin(const Rooms *rooms, int first);

/* Takes back what was won in this room, but not what was lost. */
void tour_restart_room(Tour *tour);

void tour_skip_room(Tour *tour);

/* Pauses, and plays one step. */
void tour_step(Tour *tour);

/* Lets that much time pass, unless the tour is paused. */
void tour_advance(Tour *tour, double seconds);
