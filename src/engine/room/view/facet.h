/* A picture of a room is a sequence of facets, painted one over another from far to near. */
#pragma once

#include "engine/gfx/quad.h"
#include "engine/room/view/camera.h"

/* In the room's space. The normal's length is 1. */
typedef struct {
    Vec3 point, normal;
} FacetPlane;

/* A flat patch of one colour. */
typedef struct {
    Quad outline;     /* in pixels */
    FacetPlane plane; /* what it lies in, which settles whether the ball hides it */
    uint8_t index;
    bool see_through;
} Facet;

typedef struct {
    void (*paint)(const Facet *facet, void *context);
    void *context;
} Painter;
