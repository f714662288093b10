#include <string.h>

#include "engine/gfx/font.h"
#include "project/room/grid_draw.h"
#include "scenes.h"

enum { RED = COLOUR_MIN, BLUE = COLOUR_MIN + 5 };

static Surface draw_standard(const RoomPicture *picture, int width, int height)
{
    Surface surface = surface_new(width, height);
    const Camera camera = standard_camera(&surface);
    room_draw(&surface, &camera, picture);
    return surface;
}

static int count_colour(const Surface *surface, int colour)
{
    return count_pixels(surface, ramp_index(colour, 0), ramp_index(colour, RAMP_SHADES - 1));
}

static int count_different(const Surface *a, const Surface *b)
{
    int count = 0;
    for (int i = 0; i < a->width * a->height; i++)
        count += a->pixels[i] != b->pixels[i];
    return count;
}

static uint8_t pixel_of_point(const Surface *surface, const Camera *camera, Vec3 point)
{
    const Vec2 place = camera_project(camera, point);
    return pixel_at(surface, (int)place.x, (int)place.y);
}

static Vec3 face_centre(Cell cell, Wall face)
{
    return vec3_scale(vec3_add(cell_centre(cell), cell_centre(cell_towards(cell, face))), 0.5);
}

static void test_faces_differ(void)
{
    const Cell cell = cell_make(1, 4, 3);
    Room room = room_empty();
    room.bricks[cell_index(cell)] = brick_make(BRICK_PLAIN, RED, false);
    const RoomPicture picture = bare_picture(&room);
    g_auto(Surface) surface = draw_standard(&picture, GAME_WIDTH, GAME_HEIGHT);

    const Camera camera = standard_camera(&surface);
    const int top = pixel_of_point(&surface, &camera, face_centre(cell, WALL_TOP));
    const int near = pixel_of_point(&surface, &camera, face_centre(cell, WALL_NEAR));
    const int right = pixel_of_point(&surface, &camera, face_centre(cell, WALL_RIGHT));
    g_assert_cmpint(near, ==, ramp_index(RED, SHADE_PURE));
    g_assert_cmpint(top, >=, near + 2);
    g_assert_cmpint(right, <=, near - 2);
}

/* The way from the middle of one brick to its neighbour's crosses an edge. */
static void test_edges_part_neighbours(void)
{
    Room room = room_empty();
    for (int index = 0; index < ROOM_CELLS; index++)
        room.bricks[index] = brick_make(BRICK_PLAIN, RED, false);
    const RoomPicture picture = bare_picture(&room);

    for (int height = 100; height <= 800; height *= 2) {
        g_auto(Surface) surface = draw_standard(&picture, height, height);
        const Camera camera = standard_camera(&surface);
        for (int index = 0; index < ROOM_SIDE * ROOM_SIDE; index++) {
            const Cell cell = cell_from_index(index);
            if (cell.x == ROOM_SIDE - 1)
                continue;
            Vec3 point = face_centre(cell, WALL_NEAR);
            const uint8_t flat = pixel_of_point(&surface, &camera, point);
            bool crossed = false;
            for (int step = 0; step < 10 * CELL_UNITS; step++) {
                point.x += 0.1;
                crossed |= pixel_of_point(&surface, &camera, point) != flat;
            }
            g_assert_true(crossed);
            g_assert_cmpint(pixel_of_point(&surface, &camera, point), ==, flat);
        }
    }
}

enum { KINDS = BRICK_TYPE_COUNT + 2 };

static Brick nth_kind(int kind, int colour)
{
    if (kind < BRICK_TYPE_COUNT)
        return brick_make((BrickType)kind, colour, false);
    return kind == KINDS - 1 ? brick_make_bonus(colour) : brick_make(BRICK_PLAIN, colour, true);
}

static void draw_as_in_picker(Surface *surface, Brick brick)
{
    brick_draw_alone(surface, brick, NULL);
    g_assert_cmpint(pixel_at(surface, 0, 0), ==, INDEX_TRANSPARENT);
}

static void draw_as_in_slice(Surface *surface, Brick brick)
{
    Room room = room_empty();
    room.bricks[0] = brick;
    grid_draw(surface, &room, grid_nth(0), NULL);
}

static void assert_kinds_differ(void (*draw)(Surface *, Brick), int side, int pixels)
{
    g_auto(Surface) first = surface_new(side, side);
    g_auto(Surface) second = surface_new(side, side);
    for (int colour = COLOUR_MIN; colour <= COLOUR_MAX; colour += 3) {
        for (int kind = 0; kind < KINDS; kind++) {
            draw(&first, nth_kind(kind, colour));
            for (int other = 0; other < kind; other++) {
                draw(&second, nth_kind(other, colour));
                g_assert_cmpint(count_different(&first, &second), >=, pixels);
            }
        }
    }
}

static void test_kinds_of_brick_differ(void)
{
    assert_kinds_differ(draw_as_in_picker, 24, 24);
    assert_kinds_differ(draw_as_in_slice, 12 * ROOM_SIDE, 16);
}

static void test_glass_shows_what_is_behind(void)
{
    Room room = room_empty();
    room.bricks[cell_index(cell_make(2, 3, 3))] = brick_make(BRICK_PLAIN, RED, false);
    for (int index = 0; index < ROOM_CELLS; index++) {
        if (brick_is_empty(room.bricks[index]))
            room.bricks[index] = brick_make(BRICK_GLASS, BLUE, false);
    }
    const RoomPicture picture = bare_picture(&room);
    g_auto(Surface) surface = draw_standard(&picture, GAME_WIDTH, GAME_HEIGHT);
    g_assert_cmpint(count_colour(&surface, RED), >, 50);
}

static void test_ball_sprite_gives_only_colours(void)
{
    const uint8_t dot[9] = {1, 1, 1, 1, ramp_index(RED, 3), 1, 1, 1, 1};
    Art art = {0};
    art_replace(&art, SHEET_BALL, 0, (Bitmap){3, 3, dot});
    Room room = room_empty();
    room.bricks[cell_index(cell_make(3, 1, 1))] = brick_make(BRICK_PLAIN, BLUE, false);
    RoomPicture picture = bare_picture(&room);
    picture.ball_radius = RADIUS_MAX;
    g_auto(Surface) shaded = draw_standard(&picture, 640, 400);
    picture.art = &art;
    g_auto(Surface) painted = draw_standard(&picture, 640, 400);

    const int area = count_pixels(&shaded, INDEX_FIRST_BALL, INDEX_WHITE);
    g_assert_cmpint(area, >, 0);
    g_assert_cmpint(count_colour(&painted, RED), ==, area);
    g_assert_cmpint(count_different(&shaded, &painted), ==, area);
}

static bool sky_shows_something(Surface *surface, Sky sky)
{
    surface_clear(surface, INDEX_BLACK);
    sky_draw(surface, NULL, sky);
    return count_pixels(surface, 1, INDEX_WHITE) > 0;
}

static void test_sights_come_now_and_then(void)
{
    g_auto(Surface) surface = surface_new(GAME_WIDTH / 2, GAME_HEIGHT / 2);
    int skies = 0;
    for (uint64_t seed = 0; seed < 100; seed++)
        skies += sky_shows_something(&surface, (Sky){seed});
    g_assert_cmpfloat_with_epsilon(skies, 70, 15);

    int visits = 0;
    bool was_there = false;
    for (int second = 0; second < 10 * 110; second++) {
        const bool is_there = sky_shows_something(&surface, (Sky){1, second, true});
        visits += is_there && !was_there;
        was_there = is_there;
    }
    g_assert_cmpint(visits, ==, 10);
}

static void test_ghost_shows_what_is_behind(void)
{
    const Cell behind = cell_make(2, 3, 3);
    const Cell ghost = cell_towards(behind, WALL_NEAR);
    Room room = room_empty();
    room.bricks[cell_index(behind)] = brick_make(BRICK_PLAIN, RED, false);
    RoomPicture picture = bare_picture(&room);
    g_auto(Surface) without = draw_standard(&picture, 1000, 700);

    CellSet ghosts = {0};
    ghosts.has[cell_index(ghost)] = true;
    room.bricks[cell_index(ghost)] = brick_make(BRICK_PLAIN, BLUE, false);
    g_auto(Surface) solid = draw_standard(&picture, 1000, 700);
    picture.ghosts = &ghosts;
    g_auto(Surface) with = draw_standard(&picture, 1000, 700);

    g_assert_cmpint(count_different(&without, &with), ==, count_colour(&with, BLUE));
    g_assert_cmpfloat_with_epsilon((double)count_colour(&with, BLUE) / count_colour(&solid, BLUE),
                                   0.55, 0.06);
    g_assert_cmpint(count_colour(&with, RED), >, count_colour(&solid, RED));
}

static void test_every_hole_has_a_rim(void)
{
    for (Wall wall = WALL_LEFT; wall <= WALL_FAR; wall++) {
        Room room = room_empty();
        const RoomPicture picture = bare_picture(&room);
        g_auto(Surface) closed = draw_standard(&picture, GAME_WIDTH, GAME_HEIGHT);
        room.holes[wall][2][3] = 77;
        g_auto(Surface) open = draw_standard(&picture, GAME_WIDTH, GAME_HEIGHT);
        g_assert_cmpint(count_pixels(&closed, INDEX_RIM, INDEX_RIM), ==, 0);
        g_assert_cmpint(count_pixels(&open, INDEX_RIM, INDEX_RIM), >, 30);
    }
}

static void test_ball_and_frame_hide_each_other(void)
{
    const Room room = room_empty();
    const Camera camera = standard_camera(&(Surface){NULL, GAME_WIDTH, GAME_HEIGHT});
    const Vec3 edge = vec3(ROOM_UNITS, ROOM_UNITS / 2.0, 0);
    const Vec3 towards_eye = vec3_scale(vec3_sub(camera.eye, edge), 0.05);
    RoomPicture picture = bare_picture(&room);
    g_auto(Surface) without = draw_standard(&picture, GAME_WIDTH, GAME_HEIGHT);
    picture.ball_radius = RADIUS_MAX;
    picture.ball = vec3_sub(edge, towards_eye);
    g_auto(Surface) inside = draw_standard(&picture, GAME_WIDTH, GAME_HEIGHT);
    picture.ball = vec3_add(edge, towards_eye);
    g_auto(Surface) outside = draw_standard(&picture, GAME_WIDTH, GAME_HEIGHT);

    const int frame = count_pixels(&without, INDEX_FRAME, INDEX_FRAME);
    g_assert_cmpint(count_pixels(&inside, INDEX_FRAME, INDEX_FRAME), ==, frame);
    g_assert_cmpint(count_pixels(&outside, INDEX_FRAME, INDEX_FRAME), <, frame - 2 * RADIUS_MAX);
}

static void test_title_is_centred(void)
{
    Room room = room_empty();
    memcpy(room.title, (char[]){' ', ' ', 'H', 'i'}, 4);
    room.title_colour = ramp_index(RED, 0);
    RoomPicture picture = bare_picture(&room);
    g_auto(Surface) expected = draw_standard(&picture, 2 * GAME_WIDTH, 2 * GAME_HEIGHT);
    font_draw_text(&expected, (Point){GAME_WIDTH - 2 * FONT_WIDTH, 4}, "Hi", 2,
                   (TextStyle){room.title_colour, 2, true});
    picture.title = true;
    g_auto(Surface) drawn = draw_standard(&picture, 2 * GAME_WIDTH, 2 * GAME_HEIGHT);
    g_assert_cmpint(count_colour(&drawn, RED), >, 0);
    g_assert_cmpint(count_different(&drawn, &expected), ==, 0);
}

static void test_bright_stars_are_rare(void)
{
    const Room room = room_empty();
    RoomPicture picture = bare_picture(&room);
    picture.stars = true;
    g_auto(Surface) sky = draw_standard(&picture, 2000, 300);
    const int faint = count_pixels(&sky, INDEX_FIRST_BALL, INDEX_FIRST_BALL + 2);
    const int bright = count_pixels(&sky, INDEX_FIRST_BALL + 6, INDEX_FIRST_BALL + 8);
    const int coloured = count_pixels(&sky, INDEX_FIRST_STAR, INDEX_FIRST_STAR + STAR_SHADES - 1);
    g_assert_cmpint(faint, >, 4 * bright);
    g_assert_cmpint(bright, >, 2 * coloured);
    g_assert_cmpint(coloured, >, 0);
}

/* Whatever the room holds and wherever the ball is, each pixel is set, and none is transparent. */
static void test_any_bytes(void)
{
    static const double far_out[] = {0, 60, -330, 1e5, -1e12, 1e300, INFINITY, NAN};
    Random random = {4};
    for (int i = 0; i < 300; i++) {
        Room room;
        for (size_t byte = 0; byte < sizeof room; byte++)
            ((uint8_t *)&room)[byte] = (uint8_t)random_next(&random);
        room.title_colour |= 2;
        RoomPicture picture = room_picture(&room);
        picture.ball.along[i % AXIS_COUNT] = far_out[i % (int)G_N_ELEMENTS(far_out)];
        View view = i % 5 ? random_view(&random) : view_orbit(0, 0);
        if (i % 7 == 0)
            view.pan.x = far_out[random_below(&random, G_N_ELEMENTS(far_out))];
        if (i % 11 == 0)
            view.zoom = far_out[random_below(&random, G_N_ELEMENTS(far_out))];

        const int width = random_below(&random, i % 2 ? 4 : 200);
        g_auto(Surface) surface = surface_new(width, random_below(&random, 100));
        surface_clear(&surface, INDEX_TRANSPARENT);
        const Camera camera = camera_make(&view, surface.width, surface.height);
        room_draw(&surface, &camera, &picture);
        g_assert_cmpint(count_pixels(&surface, INDEX_TRANSPARENT, INDEX_TRANSPARENT), ==, 0);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/room-draw/faces-differ", test_faces_differ);
    g_test_add_func("/room-draw/edges-part-neighbours", test_edges_part_neighbours);
    g_test_add_func("/room-draw/kinds-of-brick-differ", test_kinds_of_brick_differ);
    g_test_add_func("/room-draw/ghost-shows-what-is-behind", test_ghost_shows_what_is_behind);
    g_test_add_func("/room-draw/every-hole-has-a-rim", test_every_hole_has_a_rim);
    g_test_add_func("/room-draw/ball-and-frame", test_ball_and_frame_hide_each_other);
    g_test_add_func("/room-draw/title-is-centred", test_title_is_centred);
    g_test_add_func("/room-draw/bright-stars-are-rare", test_bright_stars_are_rare);
    g_test_add_func("/room-draw/any-bytes", test_any_bytes);
    g_test_add_func("/room-draw/glass", test_glass_shows_what_is_behind);
    g_test_add_func("/room-draw/ball-sprite", test_ball_sprite_gives_only_colours);
    g_test_add_func("/room-draw/sights-come-now-and-then", test_sights_come_now_and_then);
    return g_test_run();
}
