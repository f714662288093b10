/* A game with its clock, controls and screen: all that gravplay and the editor's preview share.
 * They only pass events in and show the pixels. */
#pragma once

#include "engine/room/art/art.h"
#include "engine/room/game/debris.h"
#include "engine/room/game/game.h"
#include "engine/room/view/camera.h"

/* Directions on the screen. Each means the wall that now lies most nearly that way. */
typedef enum { STEER_LEFT, STEER_RIGHT, STEER_UP, STEER_DOWN, STEER_NEAR, STEER_FAR } Steer;

typedef enum { CLICK_FRONT_WALL, CLICK_BACK_WALL } Click;

typedef struct {
    Game game;
    Wall wanted;      /* the pull that the next step takes, and that the picture shows */
    double time_owed; /* seconds that have passed and do not yet make a step */
    unsigned unheard; /* the events since play_take_effect() */
    Debris debris;
} Play;

void play_start(Play *play, const Room *room);

/* After a loss. False if there is no ball left. */
bool play_next_ball(Play *play);

void play_steer(Play *play, Steer steer);

/* `pixel` is a place on the GAME_WIDTH × GAME_HEIGHT screen. Beside the room there is no wall, and
 * a click does nothing. */
Wall play_wall_at(const Play *play, Point pixel, Click click);
void play_click(Play *play, Point pixel, Click click);

void play_step(Play *play);

/* The tune for what has happened since the last call, or NULL. */
const char *play_take_effect(Play *play);

/* Plays the steps that fit in that much more time. After a long stall, it drops the rest. */
void play_advance(Play *play, double seconds);

/* The same, but it leaves those steps for the caller to play. */
int play_steps_due(Play *play, double seconds);

/* True once the game has been won or lost, and that has been shown for long enough. */
bool play_is_over(const Play *play);

/* How the room is turned at that step of any game. */
View play_view(uint32_t step);

/* Sets every pixel of a surface of any size. `art` may be NULL. */
void play_draw(const Play *play, Surface *surface, const Art *art);

/* Over that picture, at a whole multiple of the screen's size: the two walls that a click there
 * could choose, and the pointer. */
void play_light_walls(const Play *play, Surface *surface, Point pixel);
void play_draw_pointer(Surface *surface, const Art *art, Point pixel);
