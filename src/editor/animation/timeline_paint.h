/* Draws the timeline: a ruler with the playhead, and a card for each step. */
#pragma once

#include <gtk/gtk.h>

#include "editor/animation/animation_session.h"
#include "editor/animation/timeline_layout.h"

/* Of the frames at the size of a card, each made when it is first seen. */
typedef struct {
    const SpriteAsset *sprite;
    Palette palette;
    GPtrArray *images;
} Thumbnails;

void thumbnails_clear(Thumbnails *thumbnails);

/* `cr` is already scrolled to `seen_left`. */
void timeline_paint_cards(cairo_t *cr, GtkWidget *widget, const AnimationSession *session,
                          TimelineLayout layout, double seen_left, Thumbnails *thumbnails);
void timeline_paint_playhead(cairo_t *cr, double x);
