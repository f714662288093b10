/* The picture of a game. */
#include <string.h>

#include "engine/base/hash.h"
#include "engine/room/game/hud.h"
#include "engine/room/game/play.h"
#include "engine/room/game/pull_draw.h"
#include "engine/room/view/pick.h"
#include "engine/room/view/room_draw.h"
#include "engine/room/view/room_palette.h"

static const double SIGHT_IN_THE_DARK = 1.6 * CELL_UNITS;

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

static Room room_as_seen(const Game *game)
{
    Room room = game->room;
    if (game_has_bonus(game, BONUS_SHIELD))
        memset(room.holes, 0, sizeof room.holes);
    for (int index = 0; index < ROOM_CELLS && game_has_bonus(game, BONUS_DARK); index++) {
        const Vec3 offset = vec3_sub(cell_centre(cell_from_index(index)), game->ball.position);
        if (vec3_length(offset) > SIGHT_IN_THE_DARK)
            room.bricks[index] = (Brick){0};
    }
    return room;
}

static int ball_colour(const Game *game)
{
    if (game_has_bonus(game, BONUS_FIRE))
        return RAMP_ORANGE;
    return game_has_bonus(game, BONUS_SHIELD) ? RAMP_CYAN : 0;
}

/* A ring of dots, where bricks hide the ball's centre. */
static void mark_hidden_ball(Surface *surface, const Camera *camera, const RoomPicture *picture)
{
    enum { DOTS = 12 };
    const Vec2 middle = camera_project(camera, picture->ball);
    const Pick pick = room_pick(picture->room, picture->visible, camera_ray(camera, middle));
    const double distance = vec3_length(vec3_sub(picture->ball, camera->eye));
    const Brick cover = room_brick(picture->room, pick.cell);
    if (pick.kind != PICK_BRICK || pick.distance > distance || !brick_is_solid(cover))
        return;

    const int side = game_scale(surface);
    const double radius = picture->ball_radius * camera->focal / distance;
    for (int dot = 0; dot < DOTS; dot++) {
        const Point at = {(int)(middle.x + radius * cos(2 * M_PI * dot / DOTS)),
                          (int)(middle.y + radius * sin(2 * M_PI * dot / DOTS))};
        surface_fill(surface, (Rect){at.x, at.y, 2 * side, 2 * side}, INDEX_BLACK);
        surface_fill(surface, (Rect){at.x, at.y, side, side}, INDEX_WHITE);
    }
}

/* The signs turn red while gravity does not obey. */
static void draw_pull(const Play *play, Surface *surface, const Camera *camera)
{
    const Game *game = &play->game;
    const bool obeys = !game_has_bonus(game, BONUS_JAM) && !game_has_bonus(game, BONUS_REVERSE);
    const int colour = obeys ? RAMP_CYAN : RAMP_RED;
    const Wall down = game_down_after_pull(game, play->wanted);
    pull_light_wall(surface, camera, down, colour);
    pull_draw_arrow(surface, &camera->turn, hud_compass_area(surface), down, colour);
}

void play_draw(const Play *play, Surface *surface, const Art *art)
{
    const Game *game = &play->game;
    const View view = play_view(game->step);
    const Camera camera = camera_make(&view, surface->width, surface->height);
    const Room room = room_as_seen(game);
    const Sky sky = {hash_bytes(0, room.title, sizeof room.title), game->step / STEPS_PER_SECOND};

    RoomPicture picture = room_picture(&room);
    picture.ball = ball_place(game, &view);
    picture.ball_radius = game->burst ? 0 : game->ball.radius;
    picture.ball_colour = ball_colour(game);
    picture.art = art;
    picture.sky = &sky;
    room_draw(surface, &camera, &picture);

    if (game_has_ball(game)) {
        draw_pull(play, surface, &camera);
        mark_hidden_ball(surface, &camera, &picture);
    }
    debris_draw(surface, &camera, &play->debris, game->step);
    hud_draw(surface, art, game, !play_is_over(play));
}

void play_light_walls(const Play *play, Surface *surface, Point pixel)
{
    const View view = play_view(play->game.step);
    const Camera camera = camera_make(&view, surface->width, surface->height);
    const Wall front = play_wall_at(play, pixel, CLICK_FRONT_WALL);
    if (front == WALL_NONE || play->game.state != GAME_PLAYING)
        return;
    pull_light_wall(surface, &camera, play_wall_at(play, pixel, CLICK_BACK_WALL), RAMP_VIOLET);
    pull_light_wall(surface, &camera, front, RAMP_YELLOW);
}

void play_draw_pointer(Surface *surface, const Art *art, Point pixel)
{
    const int scale = game_scale(surface);
    bitmap_draw(surface, art_sprite(art, SHEET_ICONS, ICON_POINTER),
                (Point){pixel.x * scale, pixel.y * scale}, scale);
}
