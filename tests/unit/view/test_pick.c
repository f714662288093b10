#include "engine/room/view/pick.h"
#include "scenes.h"

static void assert_pick_shows(const RoomPicture *picture, Ray ray, uint8_t index)
{
    const Pick pick = room_pick(picture->room, picture->visible, ray);
    Tile front;
    Tile back;
    g_assert_cmpint(room_pick_walls(ray, &front, &back), ==, pick.kind != PICK_NOTHING);
    if (pick.kind == PICK_NOTHING) {
        g_assert_cmpint(index, ==, INDEX_BLACK);
        return;
    }

    const Vec3 hit = vec3_add(ray.origin, vec3_scale(ray.direction, pick.distance));
    const Vec3 offset = vec3_sub(hit, cell_centre(pick.cell));
    for (Axis axis = AXIS_X; axis <= AXIS_Z; axis++)
        g_assert_cmpfloat(fabs(offset.along[axis]), <=, CELL_UNITS / 2.0 + 1e-9);
    g_assert_cmpfloat_with_epsilon(offset.along[wall_axis(pick.face)],
                                   wall_sign(pick.face) * CELL_UNITS / 2.0, 1e-9);

    if (pick.kind == PICK_BRICK) {
        g_assert_cmpint(index / RAMP_SHADES, ==,
                        brick_colour(room_brick(picture->room, pick.cell)));
    } else {
        g_assert_cmpint(back.wall, ==, pick.face);
        g_assert_true(cell_equal(tile_cell(back), pick.cell));
        g_assert_true(room_has_hole(picture->room, back) ? index == INDEX_BLACK : is_tile(index));
    }
}

static void test_agrees_with_pixels(void)
{
    g_auto(Surface) surface = surface_new(GAME_WIDTH, GAME_HEIGHT);
    Random random = {1};
    for (int i = 0; i < 300; i++) {
        const Room room = random_room(&random);
        RoomPicture picture = bare_picture(&room);
        picture.visible = random_cutaway(&random);
        const View view = random_view(&random);
        const Camera camera = camera_make(&view, surface.width, surface.height);
        room_draw(&surface, &camera, &picture);
        for (int y = i % 7; y < surface.height; y += 7)
            for (int x = i % 9; x < surface.width; x += 9)
                if (!may_be_line(pixel_at(&surface, x, y)))
                    assert_pick_shows(&picture, ray_through(&camera, x, y),
                                      pixel_at(&surface, x, y));
    }
}

static void test_along_an_axis(void)
{
    const Cell cell = cell_make(1, 2, 3);
    Room room = room_empty();
    room.bricks[cell_index(cell)] = brick_make_bonus(COLOUR_MIN);
    const Ray ray = {vec3(21, 41, -100), vec3(0, 0, 1)};

    const Pick pick = room_pick(&room, cell_box_whole_room(), ray);
    g_assert_cmpint(pick.kind, ==, PICK_BRICK);
    g_assert_true(cell_equal(pick.cell, cell));
    g_assert_cmpint(pick.face, ==, WALL_NEAR);
    g_assert_cmpfloat(pick.distance, ==, 160);

    Tile front;
    Tile back;
    g_assert_true(room_pick_walls(ray, &front, &back));
    g_assert_true(cell_equal(tile_cell(front), cell_make(1, 2, 0)));
    g_assert_cmpint(front.wall, ==, WALL_NEAR);
    g_assert_true(cell_equal(tile_cell(back), cell_make(1, 2, 5)));
    g_assert_cmpint(back.wall, ==, WALL_FAR);
}

static void test_misses(void)
{
    const Room room = room_empty();
    const Ray misses[] = {
        {vec3(-1, 41, -100), vec3(0, 0, 1)},
        {vec3(21, 41, -100), vec3(0, 0, -1)},
        {vec3(21, 41, -100), vec3(NAN, NAN, NAN)},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(misses); i++)
        g_assert_cmpint(room_pick(&room, cell_box_whole_room(), misses[i]).kind, ==, PICK_NOTHING);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/pick/agrees-with-pixels", test_agrees_with_pixels);
    g_test_add_func("/pick/along-an-axis", test_along_an_axis);
    g_test_add_func("/pick/misses", test_misses);
    return g_test_run();
}
