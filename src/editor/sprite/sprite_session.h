/* What the parts of the sprite editor share: the sprite being shown, and how it is being worked on.
 *
 * "changed": any of it is different. */
#pragma once

#include "editor/canvas/pixel_canvas.h"
#include "editor/shell/document.h"
#include "project/sprite/sheet.h"
#include "project/sprite/views.h"

#define GRAVEDIT_TYPE_SPRITE_SESSION sprite_session_get_type()
G_DECLARE_FINAL_TYPE(SpriteSession, sprite_session, GRAVEDIT, SPRITE_SESSION, GObject)

struct _SpriteSession {
    GObject parent;
    Document *document;
    PixelCanvas *canvas;

    const Project *project; /* as it is shown */
    const SpriteAsset *sprite;
    Palette colours;
    int colour_count;

    int frame, layer;
    bool on_mask; /* the tools work on the mask, not the layer */
    SpriteInk ink;

    Viewing viewing;
    AssetId backdrop; /* the sprite behind the result, for BACKDROP_PICTURE */
    bool onion_skin;
    bool all_frames; /* are flipped, turned and shifted together */
    bool places_anchor;
    guint player; /* the timer, while the frames play */
    int played;

    AssetId former_palette; /* until the pixels have been drawn on, or matched to the new one */
    const Plane *clashes;   /* the cells that the last edit had to resolve */
    const Project *before;  /* the easel's edit */
    bool is_committing;
};

SpriteSession *sprite_session_new(Document *document, PixelCanvas *canvas);
void sprite_session_show(SpriteSession *self, const SpriteAsset *sprite);

/* To be called after changing any of its fields. */
void sprite_session_changed(SpriteSession *self);

/* Calls `handler` with `widget` first, after every change for as long as the widget lives. */
void sprite_session_watch(SpriteSession *self, GCallback handler, void *widget);

/* Both stay within what the sprite has. A layer may be LAYER_MASK. */
void sprite_session_go_to_frame(SpriteSession *self, int frame);
void sprite_session_go_to_layer(SpriteSession *self, int layer);
void sprite_session_set_view(SpriteSession *self, SpriteView view);
void sprite_session_play(SpriteSession *self, bool playing);

/* A version of the sprite to change, in a new snapshot. */
typedef struct {
    Project *project;
    SpriteAsset *sprite;
    GError *error; /* if this is set, the edit is refused with it */
} SpriteEdit;

SpriteEdit sprite_session_edit(SpriteSession *self);

/* Ends the edit, and says whether it was made. `source` is as for document_commit_gesture(). */
bool sprite_session_commit(SpriteSession *self, SpriteEdit *edit, const char *name,
                           const void *source);

static inline const Frame *sprite_session_frame(const SpriteSession *self)
{
    return &self->sprite->frames[self->frame];
}

static inline SheetPlace sprite_session_place(const SpriteSession *self)
{
    return (SheetPlace){self->frame, self->on_mask ? LAYER_MASK : self->layer};
}
