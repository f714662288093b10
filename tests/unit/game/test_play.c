#include <glib.h>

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
    play_draw(play, &(Surface){(uint8_t *)frame.pixels, GAME_WIDTH, GAME_HEIGHT}, NULL);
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

static int count_colour(const Frame *frame, Rect area, int colour)
{
    int count = 0;
    for (int y = area.y; y < area.y + area.height; y++) {
        for (int x = area.x; x < area.x + area.width; x++)
            count += frame->pixels[y][x] / RAMP_SHADES == colour;
    }
    return count;
}

static void test_timers_are_shown(void)
{
    const Rect bar = {21, 49, 30, 12};
    Play play = started(room_empty());
    for (Bonus bonus = BONUS_FIRE; bonus <= BONUS_DARK; bonus++) {
        play.game.timers[bonus] = (uint16_t)bonus_rules[bonus].ticks;
        const Frame full = frame_of(&play);
        g_assert_cmpint(count_colour(&full, bar, bonus_is_good(bonus) ? RAMP_GREEN : RAMP_RED), ==,
                        30 * 4);
        play.game.timers[bonus] /= 2;
        const Frame half = frame_of(&play);
        g_assert_cmpint(full.pixels[54][48], !=, half.pixels[54][48]);
        play.game.timers[bonus] = 0;
    }
}

static void test_walls_under_the_pointer_are_lit(void)
{
    const Rect room = {70, 20, 180, 180};
    const Play play = started(room_empty());
    Frame frame = frame_of(&play);
    Surface surface = {(uint8_t *)frame.pixels, GAME_WIDTH, GAME_HEIGHT};
    play_light_walls(&play, &surface, (Point){5, 5});
    g_assert_cmpint(count_colour(&frame, room, RAMP_VIOLET), ==, 0);
    play_light_walls(&play, &surface, (Point){180, 90});
    g_assert_cmpint(count_colour(&frame, room, RAMP_VIOLET), >, 3000);
    g_assert_cmpint(count_colour(&frame, room, RAMP_YELLOW), >, 300);
}

static void test_darkness_hides_far_bricks(void)
{
    const Rect room = {70, 20, 180, 180};
    Room design = room_empty();
    design.bricks[cell_index(cell_make(2, 2, 2))] = brick_make(BRICK_PLAIN, RAMP_LIME, false);
    design.bricks[cell_index(cell_make(0, 5, 0))] = brick_make(BRICK_PLAIN, RAMP_MAGENTA, false);
    Play play = started(design);
    const Frame light = frame_of(&play);
    play.game.timers[BONUS_DARK] = 100;
    const Frame dark = frame_of(&play);
    g_assert_cmpint(count_colour(&light, room, RAMP_MAGENTA), >, 0);
    g_assert_cmpint(count_colour(&dark, room, RAMP_MAGENTA), ==, 0);
    g_assert_cmpint(count_colour(&dark, room, RAMP_LIME), >, 0);
}

static void test_a_hidden_ball_is_marked(void)
{
    Room full = room_empty();
    for (int index = 0; index < ROOM_CELLS; index++)
        full.bricks[index] = brick_make(BRICK_PLAIN, RAMP_LIME, false);
    const Play play = started(full);
    const Frame frame = frame_of(&play);
    const Camera camera = camera_at(0);
    const Vec2 ball = camera_project(&camera, play.game.ball.position);
    const Rect around = {(int)ball.x - 8, (int)ball.y - 8, 16, 16};
    g_assert_cmpint(count_colour(&frame, around, RAMP_SILVER), >=, 8);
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
        play_draw(&play, &surface, NULL);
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
    g_test_add_func("/play/timers-are-shown", test_timers_are_shown);
    g_test_add_func("/play/walls-under-the-pointer", test_walls_under_the_pointer_are_lit);
    g_test_add_func("/play/darkness-hides-far-bricks", test_darkness_hides_far_bricks);
    g_test_add_func("/play/a-hidden-ball-is-marked", test_a_hidden_ball_is_marked);
    return g_test_run();
}
