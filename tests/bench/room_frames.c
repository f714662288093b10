/* A half-full room, from the model to 32-bit pixels.
 *
 * cairo is spared the geometry: it gets the finished list of facets, and only has to fill them. */
#include <cairo.h>
#include <glib.h>

#include "bench.h"
#include "engine/base/random.h"
#include "engine/room/view/room_draw.h"
#include "engine/room/view/room_palette.h"

/* cairo rounds corners to 1/256 of a pixel, which moves a few pixels along the edges. */
#define MOST_DIFFERENT 0.002

typedef struct {
    RoomPicture picture;
    View view;
    Palette palette;
    Surface surface;
    cairo_surface_t *image;
} Ours;

typedef struct {
    GArray *facets;
    cairo_pattern_t *colours[PALETTE_SIZE];
    cairo_t *cr;
} Peer;

static Room half_full_room(void)
{
    Random random = {1};
    Room room = room_empty();
    while (room_count_breakable(&room) < ROOM_CELLS / 2) {
        const int colour = COLOUR_MIN + random_below(&random, COLOUR_MAX - COLOUR_MIN + 1);
        room.bricks[random_below(&random, ROOM_CELLS)] = brick_make(BRICK_PLAIN, colour, false);
    }
    for (Wall wall = WALL_LEFT; wall <= WALL_FAR; wall++)
        room.holes[wall][wall][2] = 1;
    return room;
}

static uint32_t *image_words(cairo_surface_t *image)
{
    cairo_surface_flush(image);
    return (uint32_t *)cairo_image_surface_get_data(image);
}

static void draw_ours(void *context)
{
    Ours *ours = context;
    Surface *surface = &ours->surface;
    const Camera camera = camera_make(&ours->view, surface->width, surface->height);
    room_draw(surface, &camera, &ours->picture);
    surface_to_rgb(surface, &ours->palette, image_words(ours->image), (size_t)surface->width);
}

static void draw_with_cairo(void *context)
{
    const Peer *peer = context;
    cairo_set_source(peer->cr, peer->colours[INDEX_BLACK]);
    cairo_paint(peer->cr);
    for (guint i = 0; i < peer->facets->len; i++) {
        const Facet *facet = &g_array_index(peer->facets, Facet, i);
        for (int corner = 0; corner < QUAD_CORNERS; corner++)
            cairo_line_to(peer->cr, facet->outline.corners[corner].x,
                          facet->outline.corners[corner].y);
        cairo_set_source(peer->cr, peer->colours[facet->index]);
        cairo_fill(peer->cr);
    }
}

static void keep_facet(const Facet *facet, void *facets)
{
    g_array_append_vals(facets, facet, 1);
}

static Peer peer_make(const Ours *ours)
{
    const int width = ours->surface.width;
    const int height = ours->surface.height;
    cairo_surface_t *image = cairo_image_surface_create(CAIRO_FORMAT_RGB24, width, height);
    Peer peer = {.facets = g_array_new(FALSE, FALSE, sizeof(Facet)), .cr = cairo_create(image)};
    cairo_surface_destroy(image);
    cairo_set_antialias(peer.cr, CAIRO_ANTIALIAS_NONE);
    cairo_set_operator(peer.cr, CAIRO_OPERATOR_SOURCE);

    for (int index = 0; index < PALETTE_SIZE; index++) {
        const Rgb colour = ours->palette.colours[index];
        peer.colours[index] =
            cairo_pattern_create_rgb(colour.red / 255.0, colour.green / 255.0, colour.blue / 255.0);
    }
    const Camera camera = camera_make(&ours->view, width, height);
    room_facets(&camera, &ours->picture, (Painter){keep_facet, peer.facets});
    return peer;
}

static void peer_clear(Peer *peer)
{
    for (int index = 0; index < PALETTE_SIZE; index++)
        cairo_pattern_destroy(peer->colours[index]);
    cairo_destroy(peer->cr);
    g_array_unref(peer->facets);
}

static void require_same_picture(const Ours *ours, const Peer *peer)
{
    const uint32_t *our_words = image_words(ours->image);
    const uint32_t *their_words = image_words(cairo_get_target(peer->cr));
    const int pixels = ours->surface.width * ours->surface.height;
    int different = 0;
    for (int i = 0; i < pixels; i++)
        different += (our_words[i] ^ their_words[i]) << 8 != 0;
    g_assert_cmpfloat((double)different / pixels, <, MOST_DIFFERENT);
}

static void compare_at(const Bench *bench, int width, int height, double goal)
{
    const Room room = half_full_room();
    g_autofree uint8_t *pixels = g_malloc((size_t)width * (size_t)height);
    Ours ours = {
        .picture = {.room = &room, .visible = cell_box_whole_room()},
        .view = view_orbit(VIEW_STANDARD_YAW, VIEW_STANDARD_PITCH),
        .palette = room_palette(),
        .surface = {pixels, width, height},
        .image = cairo_image_surface_create(CAIRO_FORMAT_RGB24, width, height),
    };
    Peer peer = peer_make(&ours);

    draw_ours(&ours);
    draw_with_cairo(&peer);
    require_same_picture(&ours, &peer);

    g_autofree char *name = g_strdup_printf("room frame %dx%d", width, height);
    const Contender contenders[] = {{"ours", draw_ours, &ours}, {"cairo", draw_with_cairo, &peer}};
    bench_compare(bench, name, goal, contenders, G_N_ELEMENTS(contenders));

    peer_clear(&peer);
    cairo_surface_destroy(ours.image);
}

void bench_room_frames(const Bench *bench)
{
    compare_at(bench, GAME_WIDTH, GAME_HEIGHT, 2);
    compare_at(bench, 1920, 1080, 4);
    compare_at(bench, 3840, 2160, 4);
}
