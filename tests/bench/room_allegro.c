/* Allegro 4's flat quads at 8 bits, and then SDL2's conversion to 32. */
#define ALLEGRO_NO_MAGIC_MAIN
#define ALLEGRO_NO_COMPATIBILITY
#define SDL_MAIN_HANDLED
#include <SDL.h>
#include <allegro.h>
#include <errno.h>

#include "engine/room/view/room_palette.h"
#include "room_peers.h"

typedef struct {
    V3D_f (*quads)[QUAD_CORNERS];
    guint count;
    BITMAP *bitmap;
    SDL_Surface *indexed, *direct;
} State;

static void *prepare(const PeerJob *job)
{
    install_allegro(SYSTEM_NONE, &errno, NULL);
    State *state = g_new(State, 1);
    state->count = job->count;
    state->quads = g_malloc_n(job->count, sizeof *state->quads);
    for (guint i = 0; i < job->count; i++) {
        for (int corner = 0; corner < QUAD_CORNERS; corner++) {
            /* Its pixels' centres are at whole numbers. */
            const Vec2 at = job->facets[i].outline.corners[corner];
            state->quads[i][corner] =
                (V3D_f){(float)(at.x - 0.5), (float)(at.y - 0.5), 1, .c = job->facets[i].index};
        }
    }
    state->bitmap = create_bitmap_ex(8, job->width, job->height);
    state->indexed = SDL_CreateRGBSurfaceWithFormatFrom(
        state->bitmap->line[0], job->width, job->height, 8, job->width, SDL_PIXELFORMAT_INDEX8);
    state->direct = SDL_CreateRGBSurfaceWithFormatFrom(job->words, job->width, job->height, 32,
                                                       job->width * 4, SDL_PIXELFORMAT_RGB888);
    for (int index = 0; index < PALETTE_SIZE; index++) {
        const Rgb colour = job->palette->colours[index];
        const SDL_Color entry = {colour.red, colour.green, colour.blue, SDL_ALPHA_OPAQUE};
        SDL_SetPaletteColors(state->indexed->format->palette, &entry, index, 1);
    }
    return state;
}

static void draw(void *data)
{
    const State *state = data;
    clear_to_color(state->bitmap, INDEX_BLACK);
    for (guint i = 0; i < state->count; i++) {
        V3D_f *quad = state->quads[i];
        quad3d_f(state->bitmap, POLYTYPE_FLAT, NULL, &quad[0], &quad[1], &quad[2], &quad[3]);
    }
    SDL_BlitSurface(state->indexed, NULL, state->direct, NULL);
}

static void release(void *data)
{
    State *state = data;
    SDL_FreeSurface(state->direct);
    SDL_FreeSurface(state->indexed);
    destroy_bitmap(state->bitmap);
    g_free(state->quads);
    g_free(state);
}

const RoomPeer allegro_peer = {"Allegro+SDL2", prepare, draw, release};
