#include "editor/scene/scene_items.h"

#include <glib/gi18n.h>

#include "editor/scene/asset_chooser.h"
#include "editor/widgets/dialogs.h"
#include "editor/widgets/rows.h"
#include "project/scene/scene_edit.h"

typedef struct {
    GtkWidget *row;
    GtkLabel *mark, *name, *note;
    int item;
} ItemRow;

struct _SceneItems {
    AdwBin parent;
    SceneSession *session;
    ItemRow rows[SCENE_MAX_HOTSPOTS]; /* made when first needed, and hidden when not */
    int count;
    bool is_updating;

    GtkLabel *heading;
    GtkLabel *placeholder;
    GtkListBox *list;
    GtkViewport *viewport;
    GtkWidget *add_region;
    AssetChooser *add_prop;
};

G_DEFINE_FINAL_TYPE(SceneItems, scene_items, ADW_TYPE_BIN)

static ItemRow row_new(void)
{
    GtkBox *box = GTK_BOX(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6));
    const ItemRow row = {
        .row = g_object_new(GTK_TYPE_LIST_BOX_ROW, "child", box, "focus-on-click", false, NULL),
        .mark = GTK_LABEL(gtk_label_new(NULL)),
        .name = g_object_new(GTK_TYPE_LABEL, "xalign", 0.0F, "hexpand", true, "ellipsize",
                             PANGO_ELLIPSIZE_END, NULL),
        .note = g_object_new(GTK_TYPE_LABEL, "margin-end", 6, "css-classes",
                             (const char *[]){"dim-label", "caption", NULL}, NULL),
    };
    gtk_box_append(box, GTK_WIDGET(row.mark));
    gtk_box_append(box, GTK_WIDGET(row.name));
    gtk_box_append(box, GTK_WIDGET(row.note));
    return row;
}

static void show_item(SceneItems *self, int item, const Rgb *tint, const char *name,
                      const char *note)
{
    ItemRow *row = &self->rows[self->count++];
    if (!row->row) {
        *row = row_new();
        gtk_list_box_append(self->list, row->row);
    }
    g_autofree char *mark =
        tint ? g_strdup_printf("<span color='#%06X'>●</span>", rgb_word(*tint) & 0xFFFFFF)
             : g_strdup("");
    if (!g_str_equal(gtk_label_get_label(row->mark), mark))
        gtk_label_set_markup(row->mark, mark);
    label_update(row->name, name);
    label_update(row->note, note);
    row->item = item;
    gtk_widget_set_visible(row->row, true);
}

static void show_regions(SceneItems *self, MapKind map)
{
    for (int number = 1; number <= map_max_regions(map); number++) {
        const Region *region = scene_region(self->session->scene, map, number);
        if (!region)
            continue;
        g_autofree char *note = g_strdup_printf(region->exit ? _("exit · %d") : "%d", number);
        show_item(self, number, &region->tint, region->name, note);
    }
}

/* The props come first. A slot is listed even while it is free. */
static void show_actors(SceneItems *self)
{
    const SceneAsset *scene = self->session->scene;
    for (int turn = 0; turn < SCENE_MAX_ACTORS; turn++) {
        const int place = (ACTOR_FIRST_PROP + turn) % SCENE_MAX_ACTORS;
        const SceneActor *actor = &scene->actors[place];
        g_autofree char *slot = place < ACTOR_FIRST_PROP ? range_name(actor_range(place)) : NULL;
        if (scene_has_place(scene, place) && actor->name)
            show_item(self, place, NULL, actor->name, slot);
        else if (scene_has_place(scene, place) && slot)
            show_item(self, place, NULL, slot, _("free"));
    }
}

static void scroll_to(SceneItems *self, GtkWidget *row)
{
    graphene_rect_t bounds;
    if (gtk_widget_compute_bounds(row, GTK_WIDGET(self->list), &bounds) && bounds.size.height > 0)
        gtk_adjustment_clamp_page(gtk_scrollable_get_vadjustment(GTK_SCROLLABLE(self->viewport)),
                                  bounds.origin.y, bounds.origin.y + bounds.size.height);
}

static void update(SceneItems *self)
{
    static const struct {
        const char *heading, *placeholder;
    } words[SCENE_LAYER_COUNT] = {
        [SCENE_LAYER_HOTSPOTS] = {N_("Hotspots"), N_("Paint over something that can be clicked")},
        [SCENE_LAYER_BEHIND] = {N_("Walk-Behinds"),
                                N_("Paint over something that the hero passes behind")},
        [SCENE_LAYER_ACTORS] = {N_("Props and Characters"),
                                N_("Add a sprite or an animation with +")},
    };
    const SceneSession *session = self->session;
    const bool has_actors = session->layer == SCENE_LAYER_ACTORS;
    gtk_widget_set_visible(GTK_WIDGET(self), words[session->layer].heading != NULL);
    if (!words[session->layer].heading)
        return;
    label_update(self->heading, _(words[session->layer].heading));
    label_update(self->placeholder, _(words[session->layer].placeholder));
    gtk_widget_set_visible(self->add_region, !has_actors);
    gtk_widget_set_visible(GTK_WIDGET(self->add_prop), has_actors);

    self->is_updating = true;
    const int former_count = self->count;
    self->count = 0;
    if (has_actors)
        show_actors(self);
    else
        show_regions(self, (MapKind)session->layer);
    GtkWidget *chosen = NULL;
    for (int position = 0; position < MAX(former_count, self->count); position++) {
        gtk_widget_set_visible(self->rows[position].row, position < self->count);
        if (position < self->count && self->rows[position].item == session->chosen[session->layer])
            chosen = self->rows[position].row;
    }
    if (chosen && !gtk_list_box_row_is_selected(GTK_LIST_BOX_ROW(chosen)))
        scroll_to(self, chosen);
    gtk_list_box_select_row(self->list, GTK_LIST_BOX_ROW(chosen));
    self->is_updating = false;
}

static void on_row_selected(SceneItems *self, GtkListBoxRow *row)
{
    if (row && !self->is_updating)
        scene_session_choose(self->session, self->session->layer,
                             self->rows[gtk_list_box_row_get_index(row)].item);
}

static void on_prop_chosen(SceneItems *self, AssetId art)
{
    SceneSession *session = self->session;
    const int place = scene_free_prop(session->scene);
    if (place < 0) {
        toast(GTK_WIDGET(self), _("A scene can have %d props"),
              SCENE_MAX_ACTORS - ACTOR_FIRST_PROP);
        return;
    }
    const SceneEdit edit = scene_session_edit(session);
    const Rect picture = scene_picture_area(edit.scene);
    const Frame *frame = scene_art_sprite(edit.scene, edit.project, art)->frames;
    scene_set_actor(edit.scene, place, project_find(edit.project, art));
    edit.scene->actors[place].at =
        (Point){(picture.width - frame->width) / 2 + frame->anchor.x,
                picture.y + (picture.height - frame->height) / 2 + frame->anchor.y};
    scene_session_commit(session, edit, _("Add Prop"), NULL);
    scene_session_choose(session, SCENE_LAYER_ACTORS, place);
}

static void scene_items_class_init(SceneItemsClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    g_type_ensure(GRAVEDIT_TYPE_ASSET_CHOOSER);
    gtk_widget_class_set_template_from_resource(widget, UI_PATH "scene/scene_items.ui");
    gtk_widget_class_bind_template_child(widget, SceneItems, heading);
    gtk_widget_class_bind_template_child(widget, SceneItems, placeholder);
    gtk_widget_class_bind_template_child(widget, SceneItems, list);
    gtk_widget_class_bind_template_child(widget, SceneItems, viewport);
    gtk_widget_class_bind_template_child(widget, SceneItems, add_region);
    gtk_widget_class_bind_template_child(widget, SceneItems, add_prop);
    gtk_widget_class_bind_template_callback(widget, on_row_selected);
    gtk_widget_class_bind_template_callback(widget, on_prop_chosen);
}

static void scene_items_init(SceneItems *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

void scene_items_attach(SceneItems *self, SceneSession *session)
{
    self->session = session;
    asset_chooser_attach(self->add_prop, session, OFFER_NEW_PROP);
    scene_session_watch(session, G_CALLBACK(update), self);
}
