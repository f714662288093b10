#include "scenes.h"

static void test_angles(void)
{
    const View front = view_orbit(0, 0);
    const Camera camera = camera_make(&front, GAME_WIDTH, GAME_HEIGHT);
    const Vec2 top_left = camera_project(&camera, vec3(0, 0, 0));
    g_assert_cmpfloat(camera.eye.z, <, 0);
    g_assert_cmpfloat(top_left.x, <, GAME_WIDTH / 2.0);
    g_assert_cmpfloat(top_left.y, <, GAME_HEIGHT / 2.0);

    const View right = view_orbit(G_PI / 2, 0);
    const View above = view_orbit(0, G_PI / 2);
    g_assert_cmpfloat(camera_make(&right, 1, 1).eye.x, >, ROOM_UNITS);
    g_assert_cmpfloat(camera_make(&above, 1, 1).eye.y, <, 0);
}

static void test_ray_undoes_projection(void)
{
    Random random = {1};
    for (int i = 0; i < 1000; i++) {
        const View view = random_view(&random);
        const Camera camera = camera_make(&view, 1000, 700);
        const Vec3 point = cell_centre(cell_from_index(i % ROOM_CELLS));
        const Ray ray = camera_ray(&camera, camera_project(&camera, point));
        const Vec3 way = vec3_sub(point, ray.origin);
        const Vec3 miss = vec3_sub(way, vec3_scale(ray.direction, vec3_length(way)));
        g_assert_cmpfloat(vec3_length(miss), <, 1e-9);
    }
}

static void test_room_just_fits(void)
{
    Random random = {2};
    double farthest = 0;
    for (int i = 0; i < 1000; i++) {
        const View view = {.turn = random_view(&random).turn, .zoom = 1};
        const Camera camera = camera_make(&view, 200, 500);
        const Vec2 corner = camera_project(&camera, vec3(0, ROOM_UNITS, 0));
        farthest = fmax(farthest, hypot(corner.x - 100, corner.y - 250));
    }
    g_assert_cmpfloat(farthest, <=, 100);
    g_assert_cmpfloat(farthest, >, 99);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/camera/angles", test_angles);
    g_test_add_func("/camera/ray-undoes-projection", test_ray_undoes_projection);
    g_test_add_func("/camera/room-just-fits", test_room_just_fits);
    return g_test_run();
}
