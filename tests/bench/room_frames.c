/* A half-full room, from the model to 32-bit pixels. */
#include "bench.h"
#include "engine/base/random.h"
#include "engine/room/view/room_palette.h"
#include "room_peers.h"

/* The peers round corners more coarsely, which moves a few pixels along the edges. */
#define MOST_DIFFERENT 0.002

static const RoomPeer *const peers[] = {&cairo_peer, &llvmpipe_peer, &allegro_peer};
enum { PEER_COUNT = G_N_ELEMENTS(peers) };

typedef struct {
    RoomPicture picture;
    View view;
    Palette palette;
    Surface surface;
    uint32_t *words;
} Ours;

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

static void draw_ours(void *context)
{
    Ours *ours = context;
    Surface *surface = &ours->surface;
    const Camera camera = camera_make(&ours->view, surface->width, surface->height);
    room_draw(surface, &camera, &ours->picture);
    surface_to_rgb(surface, &ours->palette, ours->words, (size_t)surface->width);
}

static void keep_facet(const Facet *facet, void *facets)
{
    g_array_append_vals(facets, facet, 1);
}

static void require_same_picture(const Ours *ours, const PeerJob *job, const RoomPeer *peer)
{
    const int pixels = job->width * job->height;
    int different = 0;
    for (int i = 0; i < pixels; i++)
        different += (ours->words[i] ^ job->words[i]) << 8 != 0;
    if (different > MOST_DIFFERENT * pixels)
        g_error("%s draws another picture", peer->name);
}

static void compare_at(const Bench *bench, int width, int height, double goal)
{
    const Room room = half_full_room();
    const size_t size = (size_t)width * (size_t)height;
    g_autofree uint8_t *pixels = g_malloc(size);
    g_autofree uint32_t *our_words = g_new(uint32_t, size);
    g_autofree uint32_t *their_words = g_new(uint32_t, size);
    Ours ours = {
        .picture = {.room = &room, .visible = cell_box_whole_room()},
        .view = view_orbit(VIEW_STANDARD_YAW, VIEW_STANDARD_PITCH),
        .palette = room_palette(),
        .surface = {pixels, width, height},
        .words = our_words,
    };
    draw_ours(&ours);

    g_autoptr(GArray) facets = g_array_new(false, false, sizeof(Facet));
    const Camera camera = camera_make(&ours.view, width, height);
    room_facets(&camera, &ours.picture, (Painter){keep_facet, facets});
    const PeerJob job = {
        (Facet *)facets->data, facets->len, &ours.palette, width, height, their_words};
    Contender contenders[1 + PEER_COUNT] = {{"ours", draw_ours, &ours}};
    for (int i = 0; i < PEER_COUNT; i++) {
        contenders[1 + i] = (Contender){peers[i]->name, peers[i]->draw, peers[i]->prepare(&job)};
        memset(their_words, 0, size * sizeof *their_words);
        peers[i]->draw(contenders[1 + i].context);
        require_same_picture(&ours, &job, peers[i]);
    }

    g_autofree char *name = g_strdup_printf("room frame %dx%d", width, height);
    bench_compare(bench, name, goal, contenders, G_N_ELEMENTS(contenders));
    for (int i = 0; i < PEER_COUNT; i++)
        peers[i]->release(contenders[1 + i].context);
}

void bench_room_frames(const Bench *bench)
{
    compare_at(bench, GAME_WIDTH, GAME_HEIGHT, 2);
    compare_at(bench, 1920, 1080, 4);
    compare_at(bench, 3840, 2160, 4);
}
