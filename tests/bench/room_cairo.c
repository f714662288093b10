/* cairo: no antialiasing, the source operator, and patterns made beforehand. */
#include <cairo.h>

#include "engine/room/view/room_palette.h"
#include "room_peers.h"

typedef struct {
    PeerJob job;
    cairo_pattern_t *colours[PALETTE_SIZE];
    cairo_t *cr;
} State;

static void *prepare(const PeerJob *job)
{
    cairo_surface_t *image = cairo_image_surface_create_for_data(
        (void *)job->words, CAIRO_FORMAT_RGB24, job->width, job->height, job->width * 4);
    State *state = g_new(State, 1);
    *state = (State){*job, .cr = cairo_create(image)};
    cairo_surface_destroy(image);
    cairo_set_antialias(state->cr, CAIRO_ANTIALIAS_NONE);
    cairo_set_operator(state->cr, CAIRO_OPERATOR_SOURCE);
    for (int index = 0; index < PALETTE_SIZE; index++) {
        const Rgb colour = job->palette->colours[index];
        state->colours[index] =
            cairo_pattern_create_rgb(colour.red / 255.0, colour.green / 255.0, colour.blue / 255.0);
    }
    return state;
}

static void draw(void *data)
{
    const State *state = data;
    cairo_set_source(state->cr, state->colours[INDEX_BLACK]);
    cairo_paint(state->cr);
    for (guint i = 0; i < state->job.count; i++) {
        const Facet *facet = &state->job.facets[i];
        for (int corner = 0; corner < QUAD_CORNERS; corner++)
            cairo_line_to(state->cr, facet->outline.corners[corner].x,
                          facet->outline.corners[corner].y);
        cairo_set_source(state->cr, state->colours[facet->index]);
        cairo_fill(state->cr);
    }
}

static void release(void *data)
{
    State *state = data;
    for (int index = 0; index < PALETTE_SIZE; index++)
        cairo_pattern_destroy(state->colours[index]);
    cairo_destroy(state->cr);
    g_free(state);
}

const RoomPeer cairo_peer = {"cairo", prepare, draw, release};
