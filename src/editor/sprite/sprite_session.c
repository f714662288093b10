#include "editor/sprite/sprite_session.h"

#include <glib/gi18n.h>

#include "editor/sprite/sprite_canvas.h"
#include "editor/widgets/dialogs.h"
#include "engine/sprite/attributes.h"

G_DEFINE_FINAL_TYPE(SpriteSession, sprite_session, G_TYPE_OBJECT)

static guint changed_signal;

/* The Spectrum flashes every 16 of its frames, which is about three of these. */
enum { PLAY_MILLISECONDS = 107, STEPS_PER_FLASH = 3 };

static void finalize(GObject *object)
{
    SpriteSession *self = GRAVEDIT_SPRITE_SESSION(object);
    g_clear_handle_id(&self->player, g_source_remove);
    g_object_unref(self->document);
    g_clear_pointer(&self->project, project_unref);
    g_clear_pointer(&self->before, project_unref);
    plane_unref(self->clashes);
    G_OBJECT_CLASS(sprite_session_parent_class)->finalize(object);
}

static void sprite_session_class_init(SpriteSessionClass *class)
{
    G_OBJECT_CLASS(class)->finalize = finalize;
    changed_signal = g_signal_new("changed", GRAVEDIT_TYPE_SPRITE_SESSION, G_SIGNAL_RUN_LAST, 0,
                                  NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void sprite_session_init(SpriteSession *self)
{
    self->ink = (SpriteInk){.index = 1, .attribute = ATTRIBUTE_PLAIN};
}

SpriteSession *sprite_session_new(Document *document, PixelCanvas *canvas)
{
    SpriteSession *self = g_object_new(GRAVEDIT_TYPE_SPRITE_SESSION, NULL);
    self->document = g_object_ref(document);
    self->canvas = canvas;
    sprite_canvas_attach(self);
    return self;
}

/* The sheet under the easel has changed, or is another one. */
static void settle(SpriteSession *self)
{
    Easel *easel = &self->canvas->easel;
    self->frame = CLAMP(self->frame, 0, self->sprite->frame_count - 1);
    self->layer = CLAMP(self->layer, 0, self->sprite->layer_count - 1);
    const Frame *frame = sprite_session_frame(self);
    easel_settle(easel);
    if (easel->selection &&
        (easel->selection->width != frame->width || easel->selection->height != frame->height))
        easel_select(easel, NULL);
    plane_replace(&self->clashes, NULL);
}

static void start_on_sprite(SpriteSession *self)
{
    self->frame = 0;
    self->layer = self->sprite->layer_count - 1;
    self->on_mask = self->places_anchor = false;
    self->viewing.view = SPRITE_VIEW_PIXELS;
    self->viewing.offset = (Point){0};
    self->former_palette = ASSET_NONE;
    if (self->ink.index == self->sprite->transparent)
        self->ink.index = (uint8_t)((self->ink.index + 1) % self->colour_count);
    const Plane *cells = self->sprite->frames->attributes;
    if (cells)
        self->ink.attribute = plane_at(cells, (Point){cells->width / 2, cells->height / 2});
    self->canvas->fits = true;
    self->canvas->scene.cell_grid = self->sprite->target == TARGET_ZX ? ZX_CELL : 0;
    easel_select(&self->canvas->easel, NULL);
}

/* Undo takes back what was done to any frame, so it goes to one that shows the difference. */
static void follow_change(SpriteSession *self, const SpriteAsset *old)
{
    const SpriteAsset *sprite = self->sprite;
    const int same = sprite_find_frame(sprite, old->frames[self->frame].id);
    if (same < 0 || sprite == old)
        return;
    const bool is_touched = !frame_equal(&sprite->frames[same], &old->frames[self->frame]);
    self->frame = same;
    for (int position = 0; !is_touched && position < sprite->frame_count; position++) {
        const int before = sprite_find_frame(old, sprite->frames[position].id);
        if (before < 0 || !frame_equal(&sprite->frames[position], &old->frames[before])) {
            self->frame = position;
            return;
        }
    }
}

void sprite_session_show(SpriteSession *self, const SpriteAsset *sprite)
{
    g_autoptr(Project) old_project = (Project *)self->project;
    const SpriteAsset *old = self->sprite;
    self->project = project_ref(document_project(self->document));
    self->sprite = sprite;
    self->colours = sprite_colours(sprite, self->project);
    self->colour_count = sprite_colour_count(sprite, self->project);
    if (sprite->target != TARGET_ZX)
        self->ink.index = (uint8_t)MIN(self->ink.index, self->colour_count - 1);

    if (!old || old->asset.id != sprite->asset.id) {
        start_on_sprite(self);
        settle(self);
    } else if (!self->is_committing && !project_equal(old_project, self->project)) {
        follow_change(self, old);
        settle(self);
    }
    sprite_session_changed(self);
}

void sprite_session_changed(SpriteSession *self)
{
    sprite_canvas_refresh(self);
    g_signal_emit(self, changed_signal, 0);
}

void sprite_session_watch(SpriteSession *self, GCallback handler, void *widget)
{
    g_signal_connect_object(self, "changed", handler, widget, G_CONNECT_SWAPPED);
}

void sprite_session_go_to_frame(SpriteSession *self, int frame)
{
    self->frame = frame;
    settle(self);
    sprite_session_changed(self);
}

void sprite_session_go_to_layer(SpriteSession *self, int layer)
{
    SpriteView *view = &self->viewing.view;
    self->on_mask = layer == LAYER_MASK;
    if (!self->on_mask)
        self->layer = layer;
    /* What is drawn on has to be in sight. */
    if (self->on_mask && *view != SPRITE_VIEW_MASK)
        *view = SPRITE_VIEW_PAIRS;
    else if (!self->on_mask && *view == SPRITE_VIEW_MASK)
        *view = SPRITE_VIEW_PIXELS;
    sprite_session_go_to_frame(self, self->frame);
}

void sprite_session_set_view(SpriteSession *self, SpriteView view)
{
    self->viewing.view = view;
    if (view == SPRITE_VIEW_PIXELS || view == SPRITE_VIEW_MASK)
        self->on_mask = view == SPRITE_VIEW_MASK;
    sprite_session_go_to_frame(self, self->frame);
}

static gboolean on_play_step(void *data)
{
    SpriteSession *self = data;
    self->viewing.flashed = ++self->played / STEPS_PER_FLASH % 2;
    sprite_session_go_to_frame(self, (self->frame + 1) % self->sprite->frame_count);
    return G_SOURCE_CONTINUE;
}

void sprite_session_play(SpriteSession *self, bool playing)
{
    if (playing == (self->player != 0))
        return;
    g_clear_handle_id(&self->player, g_source_remove);
    self->viewing.flashed = false;
    if (playing)
        self->player = g_timeout_add(PLAY_MILLISECONDS, on_play_step, self);
    sprite_session_changed(self);
}

SpriteEdit sprite_session_edit(SpriteSession *self)
{
    Project *project = project_copy(self->project);
    return (SpriteEdit){project, project_edit(project, self->sprite->asset.id)};
}

bool sprite_session_commit(SpriteSession *self, SpriteEdit *edit, const char *name,
                           const void *source)
{
    g_autoptr(Project) project = edit->project;
    g_autoptr(GError) error = edit->error;
    if (error)
        /* Translators: a command and why it was refused: "Delete Layer: the layer is locked". */
        toast(GTK_WIDGET(self->canvas), _("%s: %s"), name, error->message);
    else
        document_commit_gesture(self->document, project, name, source);
    return !error;
}
