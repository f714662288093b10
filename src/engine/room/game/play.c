#include "engine/room/game/play.h"

#include "engine/room/game/sounds.h"
#include "engine/room/view/pick.h"
#include "engine/room/view/room_palette.h"

/* The room spins about its upright, and nods so that its top and bottom both come into view. */
static const double SECONDS_PER_SPIN = 50;
static const double SECONDS_PER_NOD = 70;

static const double STALL_SECONDS = 0.25;
static const double RESULT_SECONDS = 2;

View play_view(uint32_t step)
{
    const double phase = 2 * M_PI * step / STEPS_PER_SECOND;
    return view_orbit(VIEW_STANDARD_YAW + phase / SECONDS_PER_SPIN,
                      VIEW_STANDARD_PITCH * cos(phase / SECONDS_PER_NOD));
}

void play_start(Play *play, const Room *room)
{
    *play = (Play){0};
    game_start(&play->game, room);
    play->wanted = play->game.pull;
}

bool play_next_ball(Play *play)
{
    if (play->game.lives == 0)
        return false;
    game_next_ball(&play->game);
    play->wanted = play->game.pull;
    return true;
}

void play_steer(Play *play, Steer steer)
{
    /* The directions on the screen are in the order of the walls of a room that has not turned. */
    const Wall unturned = (Wall)steer;
    const View view = play_view(play->game.step);
    const Vec3 way = vec3_scale(view.turn.rows[wall_axis(unturned)], wall_sign(unturned));

    Axis nearest = AXIS_X;
    for (Axis axis = AXIS_Y; axis <= AXIS_Z; axis++) {
        if (fabs(way.along[axis]) > fabs(way.along[nearest]))
            nearest = axis;
    }
    play->wanted = wall_on_axis(nearest, way.along[nearest] > 0);
}

Wall play_wall_at(const Play *play, Point pixel, Click click)
{
    const View view = play_view(play->game.step);
    const Camera camera = camera_make(&view, GAME_WIDTH, GAME_HEIGHT);
    Tile front;
    Tile back;
    if (!room_pick_walls(camera_ray(&camera, (Vec2){pixel.x + 0.5, pixel.y + 0.5}), &front, &back))
        return WALL_NONE;
    return click == CLICK_FRONT_WALL ? front.wall : back.wall;
}

void play_click(Play *play, Point pixel, Click click)
{
    const Wall wall = play_wall_at(play, pixel, click);
    if (wall != WALL_NONE)
        play->wanted = wall;
}

/* A brick that has only moved is still in the census. */
static void scatter_what_broke(Play *play, const Game *before)
{
    const Game *game = &play->game;
    for (int index = 0; index < ROOM_CELLS; index++) {
        const Brick was = before->room.bricks[index];
        const bool is_one_fewer = game->census[brick_type(was)] < before->census[brick_type(was)];
        if (brick_is_solid(was) && !brick_is_solid(game->room.bricks[index]) && is_one_fewer) {
            const int colour = brick_colour(was) < COLOUR_MIN ? RAMP_SILVER : brick_colour(was);
            debris_add(&play->debris,
                       (Burst){cell_centre(cell_from_index(index)), game->step, colour});
        }
    }
    if (game->burst && !before->burst)
        debris_add(&play->debris, (Burst){game->ball.position, game->step, RAMP_SILVER});
}

void play_step(Play *play)
{
    const Game before = play->game;
    game_step(&play->game, play->wanted);
    play->unheard |= play->game.events;
    if (play->game.events)
        scatter_what_broke(play, &before);
}

const char *play_take_effect(Play *play)
{
    const char *effect = effect_of_events(play->unheard);
    play->unheard = 0;
    return effect;
}

int play_steps_due(Play *play, double seconds)
{
    int steps = 0;
    play->time_owed += fmin(fmax(seconds, 0), STALL_SECONDS);
    while (play->time_owed >= 1 / STEPS_PER_SECOND) {
        play->time_owed -= 1 / STEPS_PER_SECOND;
        steps++;
    }
    return steps;
}

void play_advance(Play *play, double seconds)
{
    for (int steps = play_steps_due(play, seconds); steps > 0; steps--)
        play_step(play);
}

bool play_is_over(const Play *play)
{
    const Game *game = &play->game;
    return game->state != GAME_PLAYING &&
           game->step - game->state_step >= RESULT_SECONDS * STEPS_PER_SECOND;
}
