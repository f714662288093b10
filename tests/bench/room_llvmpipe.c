/* llvmpipe, through OSMesa: one call draws every quad from ready arrays, with no depth buffer. */
#include <GL/osmesa.h>

#include "room_peers.h"

typedef struct {
    GLfloat x, y;
    GLubyte colour[4];
} Vertex;

typedef struct {
    OSMesaContext context;
    Vertex *vertices;
    int count;
} State;

static Vertex *list_vertices(const PeerJob *job)
{
    Vertex *vertices = g_new(Vertex, (size_t)job->count * QUAD_CORNERS);
    Vertex *next = vertices;
    for (const Facet *facet = job->facets; facet < job->facets + job->count; facet++) {
        const Rgb colour = job->palette->colours[facet->index];
        for (int corner = 0; corner < QUAD_CORNERS; corner++) {
            const Vec2 at = facet->outline.corners[corner];
            *next++ =
                (Vertex){(GLfloat)at.x, (GLfloat)at.y, {colour.red, colour.green, colour.blue}};
        }
    }
    return vertices;
}

static void *prepare(const PeerJob *job)
{
    State *state = g_new(State, 1);
    *state = (State){OSMesaCreateContextExt(OSMESA_BGRA, 0, 0, 0, NULL), list_vertices(job),
                     (int)job->count * QUAD_CORNERS};
    g_assert_true(
        OSMesaMakeCurrent(state->context, job->words, GL_UNSIGNED_BYTE, job->width, job->height));
    g_assert_true(g_str_has_prefix((const char *)glGetString(GL_RENDERER), "llvmpipe"));
    glOrtho(0, job->width, 0, job->height, -1, 1);
    glShadeModel(GL_FLAT);
    glEnableClientState(GL_VERTEX_ARRAY);
    glEnableClientState(GL_COLOR_ARRAY);
    glVertexPointer(2, GL_FLOAT, sizeof(Vertex), &state->vertices->x);
    glColorPointer(4, GL_UNSIGNED_BYTE, sizeof(Vertex), state->vertices->colour);
    return state;
}

static void draw(void *data)
{
    const State *state = data;
    glClear(GL_COLOR_BUFFER_BIT);
    glDrawArrays(GL_QUADS, 0, state->count);
    glFinish();
}

static void release(void *data)
{
    State *state = data;
    OSMesaDestroyContext(state->context);
    g_free(state->vertices);
    g_free(state);
}

const RoomPeer llvmpipe_peer = {"llvmpipe", prepare, draw, release};
