/* The ball moves in straight lines at its mean velocity, halfway between the old one and the new.
 * In free flight that lands exactly on the parabola. When it presses on something, the mean is bent
 * to run along the surface; the surface then pushes at right angles to the motion and does no work.
 */
#include "engine/room/game/ball.h"

#include <stddef.h>

/* Several times what the fastest and largest ball meets in a step, when it is shut in one cell. */
enum { CONTACTS_MAX = 48 };

/* In units per second. A slower ball does not bounce, so that its hops come to an end. */
static const double SPEED_OF_REST = 1e-3;

/* In units per second. Anything less is the error of a motion that runs along a surface. */
static const double ROUNDING = 1e-11;

/* `direction` has length 1. */
static Vec3 without_part_along(Vec3 v, Vec3 direction)
{
    return vec3_sub(v, vec3_scale(direction, vec3_dot(v, direction)));
}

/* The support that the velocity runs into most steeply, or NULL if it runs into none. */
static const Vec3 *hardest_pressed(const Flight *flight, Vec3 velocity)
{
    const Vec3 *hardest = NULL;
    double steepest = -ROUNDING;
    for (int i = 0; i < flight->support_count; i++) {
        const double slope = vec3_dot(velocity, flight->supports[i]);
        if (slope < steepest) {
            steepest = slope;
            hardest = &flight->supports[i];
        }
    }
    return hardest;
}

/* Along one surface, along the crease of two, or nowhere between three. */
static Vec3 slide(const Flight *flight, Vec3 velocity)
{
    const Vec3 *first = hardest_pressed(flight, velocity);
    if (!first)
        return velocity;
    velocity = without_part_along(velocity, *first);

    const Vec3 *second = hardest_pressed(flight, velocity);
    if (!second)
        return velocity;
    const Vec3 across = without_part_along(*second, *first);
    velocity = without_part_along(velocity, vec3_scale(across, 1 / vec3_length(across)));

    return hardest_pressed(flight, velocity) ? vec3(0, 0, 0) : velocity;
}

/* The velocity at that fraction of a straight move, over all of which it would change by `change`.
 * The line runs below the parabola, so going by the time would lose energy at every contact; this
 * goes by the height fallen instead. */
static Vec3 velocity_part_way(Vec3 velocity, Vec3 change, double fraction)
{
    const double gain = vec3_length(change);
    if (gain < ROUNDING)
        return velocity;

    const Vec3 down = vec3_scale(change, 1 / gain);
    const double before = vec3_dot(velocity, down);
    const double mean = before + gain / 2;
    const double squared = before * before + 2 * gain * fraction * mean;
    const double speed = squared > 0 ? sqrt(squared) : 0;
    return vec3_add(velocity, vec3_scale(down, (mean < 0 ? -speed : speed) - before));
}

Flight flight_begin(Ball *ball, Vec3 gravity, double seconds)
{
    if (vec3_dot(ball->velocity, ball->velocity) > BALL_SPEED_MAX * BALL_SPEED_MAX)
        ball->velocity = vec3_scale(ball->velocity, BALL_SPEED_MAX / vec3_length(ball->velocity));
    return (Flight){
        .ball = ball,
        .gravity = gravity,
        .seconds_left = seconds,
        .contacts_left = CONTACTS_MAX,
    };
}

bool flight_next_contact(Flight *flight, const Obstacles *obstacles, Contact *contact)
{
    if (flight->contacts_left == 0)
        return false;

    Ball *ball = flight->ball;
    const Vec3 half_fall = vec3_scale(flight->gravity, flight->seconds_left / 2);
    const Vec3 mean = slide(flight, vec3_add(ball->velocity, half_fall));
    const Vec3 move = vec3_scale(mean, flight->seconds_left);
    const Vec3 change = vec3_scale(vec3_sub(mean, ball->velocity), 2);

    if (!obstacles_sweep(obstacles, ball->position, ball->radius, move, contact)) {
        ball->position = vec3_add(ball->position, move);
        ball->velocity = vec3_add(ball->velocity, change);
        flight->contacts_left = 0;
        return false;
    }
    ball->position = vec3_add(ball->position, vec3_scale(move, contact->fraction));
    ball->velocity = velocity_part_way(ball->velocity, change, contact->fraction);
    flight->seconds_left *= 1 - contact->fraction;
    flight->contacts_left--;

    /* No more than three things touch a ball at once; a fourth means that some have just broken. */
    if (contact->fraction > 0 || flight->support_count == AXIS_COUNT)
        flight->support_count = 0;
    flight->supports[flight->support_count++] = contact->normal;
    return true;
}

void flight_break_through(Flight *flight)
{
    flight->support_count--;
}

void ball_bounce(Ball *ball, Vec3 normal, double elasticity)
{
    const double approach = -vec3_dot(ball->velocity, normal);
    if (approach <= 0)
        return;
    const double rebound = approach > SPEED_OF_REST ? approach * elasticity : 0;
    ball->velocity = vec3_add(ball->velocity, vec3_scale(normal, approach + rebound));
}
