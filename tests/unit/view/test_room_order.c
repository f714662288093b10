/* The renderer against a ray caster that knows nothing of its order, its rasterizer or its ball. */
#include "scenes.h"

typedef enum { SEEN_SKY, SEEN_TILE, SEEN_BRICK, SEEN_BALL, SEEN_KINDS } SeenKind;

typedef struct {
    SeenKind kind;
    double distance;
    int colour;
} Seen;

/* What the ray meets where it crosses one plane of the grid, if anything. */
static Seen cast_at_plane(const RoomPicture *picture, Ray ray, Axis axis, int plane)
{
    const Seen nothing = {SEEN_SKY, INFINITY};
    const double distance =
        (plane * CELL_UNITS - ray.origin.along[axis]) / ray.direction.along[axis];
    const bool rising = ray.direction.along[axis] > 0;
    Cell entered;
    entered.along[axis] = rising ? plane : plane - 1;
    for (int turn = 1; turn < AXIS_COUNT; turn++) {
        const int other = ((int)axis + turn) % AXIS_COUNT;
        const double position = ray.origin.along[other] + distance * ray.direction.along[other];
        if (!(position >= 0 && position < ROOM_UNITS))
            return nothing;
        entered.along[other] = (int)(position / CELL_UNITS);
    }

    if (!cell_in_room(entered)) {
        const Tile tile = tile_facing(entered, wall_on_axis(axis, rising));
        return room_has_hole(picture->room, tile) ? nothing : (Seen){SEEN_TILE, distance};
    }
    const Brick brick = room_brick(picture->room, entered);
    if (brick_is_solid(brick) && cell_box_has(picture->visible, entered))
        return (Seen){SEEN_BRICK, distance, brick_colour(brick)};
    return nothing;
}

static Seen cast(const RoomPicture *picture, Ray ray)
{
    Seen nearest = {SEEN_SKY, INFINITY};
    const Vec3 to_ball = vec3_sub(picture->ball, ray.origin);
    const double middle = vec3_dot(to_ball, ray.direction);
    const double half_squared =
        pow(picture->ball_radius, 2) - vec3_dot(to_ball, to_ball) + middle * middle;
    if (half_squared > 0)
        nearest = (Seen){SEEN_BALL, middle - sqrt(half_squared)};

    for (Axis axis = AXIS_X; axis <= AXIS_Z; axis++) {
        for (int plane = 0; plane <= ROOM_SIDE; plane++) {
            const Seen seen = cast_at_plane(picture, ray, axis, plane);
            if (seen.distance < nearest.distance)
                nearest = seen;
        }
    }
    return nearest;
}

static Seen read_pixel(uint8_t index)
{
    if (index == INDEX_BLACK)
        return (Seen){SEEN_SKY};
    if (is_tile(index))
        return (Seen){SEEN_TILE};
    if (index >= INDEX_FIRST_BALL)
        return (Seen){SEEN_BALL};
    return (Seen){SEEN_BRICK, .colour = index / RAMP_SHADES};
}

/* The ball goes anywhere: into bricks, through walls and holes, and out of the room. */
static RoomPicture random_picture(Random *random, const Room *room)
{
    RoomPicture picture = bare_picture(room);
    picture.visible = random_cutaway(random);
    picture.ball_radius = random_between(random, RADIUS_MIN, RADIUS_MAX);
    for (Axis axis = AXIS_X; axis <= AXIS_Z; axis++)
        picture.ball.along[axis] = random_between(random, -CELL_UNITS, ROOM_UNITS + CELL_UNITS);
    return picture;
}

static void compare_pixel(const Surface *surface, const Camera *camera, const RoomPicture *picture,
                          Point pixel, int counts[SEEN_KINDS])
{
    const uint8_t index = pixel_at(surface, pixel.x, pixel.y);
    if (may_be_line(index))
        return;
    const Seen drawn = read_pixel(index);
    const Seen expected = cast(picture, ray_through(camera, pixel.x, pixel.y));
    g_assert_cmpint(drawn.kind, ==, expected.kind);
    g_assert_cmpint(drawn.colour, ==, expected.colour);
    counts[drawn.kind]++;
}

static void test_random_views(void)
{
    enum { VIEWS = 1000, SAMPLES = 2000 };
    g_auto(Surface) surface = surface_new(GAME_WIDTH, GAME_HEIGHT);
    Random random = {1};
    int counts[SEEN_KINDS] = {0};
    for (int i = 0; i < VIEWS; i++) {
        const Room room = random_room(&random);
        const RoomPicture picture = random_picture(&random, &room);
        const View view = random_view(&random);
        const Camera camera = camera_make(&view, surface.width, surface.height);
        room_draw(&surface, &camera, &picture);
        for (int sample = 0; sample < SAMPLES; sample++) {
            const int x = random_below(&random, surface.width);
            const int y = random_below(&random, surface.height);
            compare_pixel(&surface, &camera, &picture, (Point){x, y}, counts);
        }
    }
    for (SeenKind kind = SEEN_SKY; kind < SEEN_KINDS; kind++)
        g_assert_cmpint(counts[kind], >, VIEWS);
}

/* Every pixel of a small window that the ball all but fills. */
static void test_ball_close_up(void)
{
    enum { VIEWS = 1000, SIDE = 36 };
    g_auto(Surface) surface = surface_new(SIDE, SIDE);
    Random random = {2};
    int partly_hidden = 0;
    for (int i = 0; i < VIEWS; i++) {
        const Room room = random_room(&random);
        const RoomPicture picture = random_picture(&random, &room);
        View view = random_view(&random);
        view.zoom = 0.7 * ROOM_UNITS / picture.ball_radius;
        Camera camera = camera_make(&view, SIDE, SIDE);
        const Vec2 ball = camera_project(&camera, picture.ball);
        camera.centre.x += SIDE / 2.0 - ball.x;
        camera.centre.y += SIDE / 2.0 - ball.y;
        room_draw(&surface, &camera, &picture);

        int counts[SEEN_KINDS] = {0};
        for (int pixel = 0; pixel < SIDE * SIDE; pixel++)
            compare_pixel(&surface, &camera, &picture, (Point){pixel % SIDE, pixel / SIDE}, counts);
        partly_hidden += counts[SEEN_BALL] > 0 && counts[SEEN_BALL] < SIDE * SIDE / 4;
    }
    g_assert_cmpint(partly_hidden, >, VIEWS / 20);
}

static void count_facet(const Facet *facet, void *count)
{
    *(int *)count += facet->index >= ramp_index(COLOUR_MIN, 0);
}

static int count_brick_facets(const Room *room)
{
    const Camera camera = standard_camera(&(Surface){NULL, 1000, 700});
    const RoomPicture picture = bare_picture(room);
    int count = 0;
    room_facets(&camera, &picture, (Painter){count_facet, &count});
    return count;
}

static void test_no_faces_between_neighbours(void)
{
    Room room = room_empty();
    room.bricks[cell_index(cell_make(2, 2, 2))] = brick_make(BRICK_PLAIN, COLOUR_MIN, false);
    const int three_faces = count_brick_facets(&room);
    g_assert_cmpint(three_faces, >, 0);

    for (int index = 0; index < ROOM_CELLS; index++)
        room.bricks[index] = brick_make(BRICK_PLAIN, COLOUR_MIN, false);
    g_assert_cmpint(count_brick_facets(&room), ==, three_faces * ROOM_SIDE * ROOM_SIDE);
}

/* The room's outline is convex, so in a closed room no row has sky between two other pixels. */
static void assert_no_cracks(const Room *room, const View *view, Surface *surface)
{
    const Camera camera = camera_make(view, surface->width, surface->height);
    const RoomPicture picture = bare_picture(room);
    room_draw(surface, &camera, &picture);
    const bool full = room_count_breakable(room) == ROOM_CELLS;
    for (int y = 0; y < surface->height; y++) {
        const uint8_t *row = surface_row(surface, y);
        bool started = false;
        bool ended = false;
        for (int x = 0; x < surface->width; x++) {
            if (row[x] == INDEX_BLACK) {
                ended = started;
            } else if (row[x] != INDEX_FRAME) {
                g_assert_false(ended);
                g_assert_false(full && row[x] < ramp_index(COLOUR_MIN, 0));
                started = true;
            }
        }
    }
}

/* Eighths of a turn put corners and edges exactly on the centres of pixels. */
static void test_no_cracks(void)
{
    const Room empty = room_empty();
    Room full = empty;
    for (int index = 0; index < ROOM_CELLS; index++)
        full.bricks[index] = brick_make(BRICK_PLAIN, COLOUR_MIN, false);

    g_auto(Surface) even = surface_new(GAME_HEIGHT, GAME_HEIGHT);
    g_auto(Surface) odd = surface_new(GAME_HEIGHT + 1, GAME_HEIGHT + 1);
    for (int yaw = 0; yaw < 8; yaw++) {
        for (int pitch = -2; pitch <= 2; pitch++) {
            View view = view_orbit(yaw * G_PI / 4, pitch * G_PI / 4);
            assert_no_cracks(&empty, &view, &even);
            assert_no_cracks(&empty, &view, &odd);
            assert_no_cracks(&full, &view, &even);
            assert_no_cracks(&full, &view, &odd);
            view.zoom = 3;
            assert_no_cracks(&full, &view, &odd);
        }
    }
    Random random = {3};
    for (int i = 0; i < 100; i++) {
        const View view = random_view(&random);
        assert_no_cracks(i % 2 ? &full : &empty, &view, &even);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/room-order/random-views", test_random_views);
    g_test_add_func("/room-order/ball-close-up", test_ball_close_up);
    g_test_add_func("/room-order/no-faces-between-neighbours", test_no_faces_between_neighbours);
    g_test_add_func("/room-order/no-cracks", test_no_cracks);
    return g_test_run();
}
