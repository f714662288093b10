/* The pointer over a canvas, as a few plain calls. */
#pragma once

#include <gtk/gtk.h>
#include <stdbool.h>

#include "engine/base/vec.h"

typedef struct {
    Vec2 at;   /* in the widget */
    Vec2 from; /* in a drag, the place of the call before */
    guint button;
    GdkModifierType modifiers;
} Pointer;

typedef void (*PointerHandler)(void *canvas, const Pointer *pointer);

/* Any may be NULL. */
typedef struct {
    PointerHandler hover; /* also when a modifier changes */
    PointerHandler leave;
    PointerHandler press;
    PointerHandler drag; /* for every point, however fast */
    PointerHandler release;
    void (*scroll)(void *canvas, const Pointer *pointer, double notches); /* up is positive */
} PointerHandlers;

/* A press gives the canvas the focus. While Space is held, the first button counts as the middle.
 */
void pointer_watch(GtkWidget *canvas, const PointerHandlers *handlers);
