#include <glib.h>

#include "engine/room/game/hud.h"
#include "engine/room/game/play.h"
#include "engine/room/view/room_palette.h"

typedef struct {
    uint8_t pixels[GAME_HEIGHT][GAME_WIDTH];
} Frame;

static Play started(Room room)
{
    Play play;
    play_start(&play, &room);
    return play;
}

static Frame frame_of(const Play *play)
{
    Frame frame;
    play_draw(play, &(Surface){(uint8_t *)frame.pixels, GAME_WIDTH, GAME_HEIGHT});
    return frame;
}

static Vec3 wall_centre(Wall wall)
{
    Vec3 centre = vec3(60, 60, 60);
    centre.along[wall_axis(wall)] += 60 * wall_sign(wall);
    return centre;
}

static Camera camera_at(uint32_t step)
{
    const View view = play_view(step);
    return camera_make(&view, GAME_WIDTH, GAME_HEIGHT);
}

static void test_steering_reaches_every_wall(void)
{
    Play play = started(room_empty());
    for (play.game.step = 0; play.game.step < 26000; play.game.step += 13) {
        const Camera camera = camera_at(play.game.step);
        unsigned reached = 0;
        for (Steer steer = STEER_LEFT; steer <= STEER_FAR; steer++) {
            play_steer(&play, steer);
            reached |= 1U << play.wanted;

            const Vec3 way = vec3_sub(camera_seen(&camera, wall_centre(play.wanted)),
                                      camera_seen(&camera, vec3(60, 60, 60)));
            g_assert_cmpfloat(way.along[steer / 2] * (steer % 2 ? 1 : -1), >, 35);
        }
        g_assert_cmphex(reached, ==, 0x3F);
    }
}

static void test_clicks(void)
{
    Play play = started(room_empty());
    for (play.game.step = 0; play.game.step < 5000; play.game.step += 97) {
        const Camera camera = camera_at(play.game.step);
        for (Wall wall = WALL_LEFT; wall <= WALL_FAR; wall++) {
            const double beyond = (camera.eye.along[wall_axis(wall)] - 60) * wall_sign(wall) - 60;
            if (fabs(beyond) < 20) /* seen from the edge */
                continue;
            const Vec2 at = camera_project(&camera, wall_centre(wall));
            play_click(&play, (Point){(int)at.x, (int)at.y},
                       beyond > 0 ? CLICK_FRONT_WALL : CLICK_BACK_WALL);
            g_assert_cmpint(play.wanted, ==, wall);

            play_click(&play, (Point){5, 5}, CLICK_FRONT_WALL);
            g_assert_cmpint(play.wanted, ==, wall);
        }
    }
}

static void test_clock(void)
{
    Play play = started(room_empty());
    for (int frame = 0; frame < 601; frame++)
        play_advance(&play, 1 / 60.0);
    g_assert_cmpuint(play.game.step, ==, 729);

    play_advance(&play, -5);
    play_advance(&play, NAN);
    g_assert_cmpuint(play.game.step, ==, 729);
    play_advance(&play, 3600);
    g_assert_cmpuint(play.game.step, ==, 729 + 18);
}

static void test_every_pull_looks_different(void)
{
    Play play = started(room_empty());
    static Frame frames[WALL_COUNT];
    for (play.wanted = WALL_LEFT; play.wanted <= WALL_FAR; play.wanted++) {
        frames[play.wanted] = frame_of(&play);
        for (Wall other = WALL_LEFT; other < play.wanted; other++) {
            int in_room = 0;
            int in_compass = 0;
            for (int y = 0; y < GAME_HEIGHT; y++) {
                for (int x = 0; x < GAME_WIDTH; x++)
                    *(x < 262 ? &in_room : &in_compass) +=
                        frames[other].pixels[y][x] != frames[play.wanted].pixels[y][x];
            }
            g_assert_cmpint(in_room, >, 400);
            g_assert_cmpint(in_compass, >, 200);
        }
    }
}

/* The ball's leftmost column below the badge. A star is too small to be taken for it. */
static int ball_left_edge(const Frame *frame)
{
    for (int x = 100; x < 220; x++) {
        int greys = 0;
        for (int y = 130; y < GAME_HEIGHT; y++) {
            greys = frame->pixels[y][x] >= INDEX_FIRST_BALL ? greys + 1 : 0;
            if (greys == 5)
                return x;
        }
    }
    g_assert_not_reached();
}

static void test_a_lost_ball_does_not_turn(void)
{
    Room room = room_empty();
    room.start = cell_make(5, 5, 0);
    room.holes[WALL_BOTTOM][0][5] = 1;
    Play play = started(room);
    while (!play.game.escaped)
        play_step(&play);
    g_assert_false(play_is_over(&play));

    play.game.ball.velocity = vec3(0, 0, 0);
    const Frame before = frame_of(&play);
    for (int step = 0; step < 150; step++)
        play_step(&play);
    const Frame after = frame_of(&play);
    g_assert_true(play_is_over(&play));
    g_assert_cmpint(ball_left_edge(&after), ==, ball_left_edge(&before));
}

/* The sanitizers watch the edges. */
static void test_sets_every_pixel_at_any_size(void)
{
    const Point sizes[] = {{1, 1}, {40, 300}, {GAME_WIDTH, GAME_HEIGHT}, {1000, 701}};
    Play play = started(room_empty());
    play.game.state = GAME_WON;
    for (size_t i = 0; i < G_N_ELEMENTS(sizes); i++) {
        const size_t size = (size_t)sizes[i].x * (size_t)sizes[i].y;
        g_autofree uint8_t *pixels = g_malloc(size);
        Surface surface = {pixels, sizes[i].x, sizes[i].y};

        surface_clear(&surface, INDEX_TRANSPARENT);
        play_draw(&play, &surface);
        g_assert_null(memchr(pixels, INDEX_TRANSPARENT, size));
        surface_clear(&surface, INDEX_TRANSPARENT);
        hud_draw_finale(&surface, 255, 255);
        g_assert_null(memchr(pixels, INDEX_TRANSPARENT, size));
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/play/steering-reaches-every-wall", test_steering_reaches_every_wall);
    g_test_add_func("/play/clicks", test_clicks);
    g_test_add_func("/play/clock", test_clock);
    g_test_add_func("/play/every-pull-looks-different", test_every_pull_looks_different);
    g_test_add_func("/play/a-lost-ball-does-not-turn", test_a_lost_ball_does_not_turn);
    g_test_add_func("/play/sets-every-pixel-at-any-size", test_sets_every_pixel_at_any_size);
    return g_test_run();
}
