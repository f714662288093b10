#include "editor/scene/asset_chooser.h"

#include <glib/gi18n.h>

#include "editor/widgets/paint.h"
#include "editor/widgets/rows.h"
#include "editor/widgets/thumbnail.h"
#include "project/animation/animation_asset.h"
#include "project/sprite/flatten.h"

enum { THUMBNAIL_WIDTH = 56, THUMBNAIL_HEIGHT = 42 };

struct _AssetChooser {
    AdwBin parent;
    SceneSession *session;
    Offer offer;
    AssetId shown;
    GArray *offered; /* an AssetId for each row */

    GtkMenuButton *button;
    GtkLabel *name;
    GtkDrawingArea *picture;
    GtkListBox *list;
};

G_DEFINE_FINAL_TYPE(AssetChooser, asset_chooser, ADW_TYPE_BIN)

static guint chosen_signal;

static bool is_on_offer(const AssetChooser *self, const Asset *asset)
{
    const SceneSession *session = self->session;
    const SceneAsset *other = asset->kind == ASSET_SCENE ? (const SceneAsset *)asset : NULL;
    if (self->offer == OFFER_EXITS)
        return other && other->kind != SCENE_INTERFACE;
    if (self->offer == OFFER_INTERFACES)
        return other && scene_suits_interface(session->scene, other);
    return (self->offer != OFFER_PICTURES || asset->kind == ASSET_SPRITE) &&
           scene_art_sprite(session->scene, session->project, asset->id);
}

/* An animation shows its first step, not its stage. */
static void paint_choice(const AssetChooser *self, GtkWidget *area, cairo_t *cr, AssetId id)
{
    const Project *project = self->session->project;
    const AnimationAsset *animation = project_find_animation(project, id);
    const SpriteAsset *sprite = animation ? project_find_sprite(project, animation->sprite) : NULL;
    const int position = sprite ? sprite_find_frame(sprite, animation->steps->frame) : -1;
    if (position < 0) {
        if (project_find(project, id))
            thumbnail_paint(area, cr, project, project_find(project, id));
        return;
    }
    const Frame *frame = &sprite->frames[position];
    const Palette colours = sprite_colours(sprite, project);
    g_autoptr(Rendering) picture = frame_render(sprite, frame, &colours);
    if (animation->steps->flipped)
        cairo_transform(cr, &(cairo_matrix_t){.xx = -1, .yy = 1, .x0 = gtk_widget_get_width(area)});
    paint_rendering(cr, picture, paint_fit(area, frame->width, frame->height));
}

static void draw_offered(GtkDrawingArea *area, cairo_t *cr, int width, int height, void *data)
{
    const AssetChooser *self = data;
    GtkWidget *row = gtk_widget_get_ancestor(GTK_WIDGET(area), GTK_TYPE_LIST_BOX_ROW);
    const int position = gtk_list_box_row_get_index(GTK_LIST_BOX_ROW(row));
    paint_choice(self, GTK_WIDGET(area), cr, g_array_index(self->offered, AssetId, position));
}

static void draw_shown(GtkDrawingArea *area, cairo_t *cr, int width, int height, void *self)
{
    paint_choice(self, GTK_WIDGET(area), cr, GRAVEDIT_ASSET_CHOOSER(self)->shown);
}

static void append_row(AssetChooser *self, const Asset *asset)
{
    const AssetId id = asset ? asset->id : ASSET_NONE;
    GtkWidget *row = plain_row_new(asset ? asset->name : _("None"),
                                   asset ? _(asset_class(asset->kind)->noun) : "", NULL);
    if (asset) {
        GtkDrawingArea *picture =
            g_object_new(GTK_TYPE_DRAWING_AREA, "content-width", THUMBNAIL_WIDTH, "content-height",
                         THUMBNAIL_HEIGHT, "valign", GTK_ALIGN_CENTER, NULL);
        gtk_drawing_area_set_draw_func(picture, draw_offered, self, NULL);
        adw_action_row_add_prefix(ADW_ACTION_ROW(row), GTK_WIDGET(picture));
    }
    gtk_list_box_row_set_activatable(GTK_LIST_BOX_ROW(row), true);
    g_array_append_val(self->offered, id);
    gtk_list_box_append(self->list, row);
    /* The popover looked for something to focus while it was still empty. */
    if (self->offered->len == 1 || id == self->shown)
        gtk_widget_grab_focus(row);
}

/* Later kinds are built from earlier ones, and go first. */
static void on_opening(AssetChooser *self)
{
    const Project *project = self->session->project;
    list_box_clear(self->list);
    g_array_set_size(self->offered, 0);
    if (self->offer != OFFER_NEW_PROP)
        append_row(self, NULL);
    for (AssetKind kind = ASSET_KIND_COUNT; kind-- > 0;) {
        for (int position = 0; position < project_count(project, kind); position++) {
            if (is_on_offer(self, project_nth(project, kind, position)))
                append_row(self, project_nth(project, kind, position));
        }
    }
}

static void on_row_activated(AssetChooser *self, GtkListBoxRow *row)
{
    gtk_menu_button_popdown(self->button);
    g_signal_emit(self, chosen_signal, 0,
                  g_array_index(self->offered, AssetId, gtk_list_box_row_get_index(row)));
}

static void finalize(GObject *object)
{
    g_array_unref(GRAVEDIT_ASSET_CHOOSER(object)->offered);
    G_OBJECT_CLASS(asset_chooser_parent_class)->finalize(object);
}

static void asset_chooser_class_init(AssetChooserClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = finalize;
    chosen_signal = g_signal_new("chosen", GRAVEDIT_TYPE_ASSET_CHOOSER, G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 1, G_TYPE_UINT64);
    gtk_widget_class_set_template_from_resource(widget, UI_PATH "scene/asset_chooser.ui");
    gtk_widget_class_bind_template_child(widget, AssetChooser, button);
    gtk_widget_class_bind_template_child(widget, AssetChooser, name);
    gtk_widget_class_bind_template_child(widget, AssetChooser, picture);
    gtk_widget_class_bind_template_child(widget, AssetChooser, list);
    gtk_widget_class_bind_template_callback(widget, on_opening);
    gtk_widget_class_bind_template_callback(widget, on_row_activated);
}

static void asset_chooser_init(AssetChooser *self)
{
    self->offered = g_array_new(false, false, sizeof(AssetId));
    gtk_widget_init_template(GTK_WIDGET(self));
    gtk_drawing_area_set_draw_func(self->picture, draw_shown, self, NULL);
}

void asset_chooser_attach(AssetChooser *self, SceneSession *session, Offer offer)
{
    self->session = session;
    self->offer = offer;
    if (offer == OFFER_NEW_PROP)
        g_object_set(self->button, "icon-name", "list-add-symbolic", "has-frame", false, NULL);
}

void asset_chooser_show(AssetChooser *self, AssetId id)
{
    const Asset *asset = project_find(self->session->project, id);
    const bool as_picture = asset && self->offer == OFFER_POSES;
    self->shown = id;
    gtk_widget_set_visible(GTK_WIDGET(self->name), !as_picture);
    gtk_widget_set_visible(GTK_WIDGET(self->picture), as_picture);
    gtk_widget_queue_draw(GTK_WIDGET(self->picture));
    label_update(self->name, asset ? asset->name : id == ASSET_NONE ? _("None") : _("Deleted"));
}
