/* How the ball flies, rolls and bounces. It has no spin and meets no friction.
 *
 * Flying and rolling keep its energy exactly, and a bounce can only take some away. The rules of
 * the game come in between the two:
 *
 *     Flight flight = flight_begin(&ball, gravity, seconds);
 *     while (flight_next_contact(&flight, &obstacles, &contact))
 *         ball_bounce(&ball, contact.normal, elasticity);    and change the obstacles at will
 */
#pragma once

#include "engine/room/game/obstacles.h"

/* In units per second. No fall across the room is that fast, but a player who turns gravity in time
 * with the bounces could add speed for ever. */
enum { BALL_SPEED_MAX = 600 };

typedef struct {
    Vec3 position, velocity; /* in the room's space */
    double radius;
} Ball;

typedef struct {
    Ball *ball;
    Vec3 gravity;
    double seconds_left;
    int contacts_left;
    int support_count;
    Vec3 supports[AXIS_COUNT]; /* the normals of what the ball has met at its present place */
} Flight;

/* It borrows `ball`, and slows it to BALL_SPEED_MAX. */
Flight flight_begin(Ball *ball, Vec3 gravity, double seconds);

/* Moves the ball up to the next obstacle that it hits or presses on; false when the time is up. */
bool flight_next_contact(Flight *flight, const Obstacles *obstacles, Contact *contact);

/* The obstacle of the last contact has given way, and does not turn the ball. */
void flight_break_through(Flight *flight);

/* Reflects the velocity about the normal, keeping that share of the speed along it. */
void ball_bounce(Ball *ball, Vec3 normal, double elasticity);
