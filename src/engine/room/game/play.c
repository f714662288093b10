#include "engine/room/game/play.h"

#include "engine/room/game/hud.h"
#include "engine/room/game/pull_draw.h"
#include "engine/room/view/pick.h"
#include "engine/room/view/room_draw.h"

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
    game_start(&play->game, room);
    play->wanted = play->game.pull;
    play->time_owed = 0;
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

void play_click(Play *play, Point pixel, Click click)
{
    const View view = play_view(play->game.step);
    const Camera camera = camera_make(&view, GAME_WIDTH, GAME_HEIGHT);
    Tile front;
    Tile back;
    if (room_pick_walls(camera_ray(&camera, (Vec2){pixel.x + 0.5, pixel.y + 0.5}), &front, &back))
        play->wanted = click == CLICK_FRONT_WALL ? front.wall : back.wall;
}

void play_step(Play *play)
{
    game_step(&play->game, play->wanted);
}

void play_advance(Play *play, double seconds)
{
    play->time_owed += fmin(fmax(seconds, 0), STALL_SECONDS);
    while (play->time_owed >= 1 / STEPS_PER_SECOND) {
        play->time_owed -= 1 / STEPS_PER_SECOND;
        play_step(play);
    }
}

bool play_is_over(const Play *play)
{
    const Game *game = &play->game;
    return game->state != GAME_PLAYING &&
           game->step - game->state_step >= RESULT_SECONDS * STEPS_PER_SECOND;
}

/* Where the ball is in the room's space as it lies now. The room turns on without a ball that has
 * left it. */
static Vec3 ball_place(const Game *game, const View *now)
{
    if (!game->escaped)
        return game->ball.position;

    const Vec3 pivot = vec3_scale(vec3(1, 1, 1), ROOM_UNITS / 2.0);
    const View then = play_view(game->escape_step);
    const Vec3 unturning = mat3_apply(&then.turn, vec3_sub(game->ball.position, pivot));
    return vec3_add(pivot, mat3_unapply(&now->turn, unturning));
}

void play_draw(const Play *play, Surface *surface)
{
    const Game *game = &play->game;
    const View view = play_view(game->step);
    const Camera camera = camera_make(&view, surface->width, surface->height);

    RoomPicture picture = room_picture(&game->room);
    picture.ball = ball_place(game, &view);
    room_draw(surface, &camera, &picture);

    if (!game->escaped) {
        pull_light_wall(surface, &camera, play->wanted);
        pull_draw_arrow(surface, &view.turn, hud_compass_area(surface), play->wanted);
    }
    hud_draw(surface, game, !play_is_over(play));
}
