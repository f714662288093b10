#include "editor/sprite/layer_list.h"

#include <glib/gi18n.h>

#include "editor/widgets/commands.h"
#include "editor/widgets/rows.h"
#include "project/sprite/layers.h"

typedef struct {
    GtkWidget *row, *eye, *lock;
    GtkLabel *name;
} LayerRow;

struct _LayerList {
    AdwBin parent;
    SpriteSession *session;
    LayerRow rows[SPRITE_MAX_LAYERS]; /* made when first needed, and hidden when not */
    bool is_updating;

    GtkListBox *list;
    GtkListBoxRow *mask_row;
    GtkPopover *rename_popover;
    GtkEditable *name;
};

G_DEFINE_FINAL_TYPE(LayerList, layer_list, ADW_TYPE_BIN)

static GtkWidget *row_button_new(const char *action, int layer, const char *label)
{
    GtkWidget *button =
        g_object_new(GTK_TYPE_BUTTON, "has-frame", false, "focus-on-click", false, "action-target",
                     g_variant_new_int32(layer), "action-name", action, NULL);
    widget_set_label(button, label);
    return button;
}

static LayerRow row_new(int layer)
{
    const LayerRow row = {
        .row = g_object_new(GTK_TYPE_LIST_BOX_ROW, "focus-on-click", false, NULL),
        .eye = row_button_new("sprite.hide-layer", layer, _("Show or Hide the Layer")),
        .lock = row_button_new("sprite.lock-layer", layer, _("Lock or Unlock the Layer")),
        .name = g_object_new(GTK_TYPE_LABEL, "xalign", 0.0F, "hexpand", true, "ellipsize",
                             PANGO_ELLIPSIZE_END, NULL),
    };
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0);
    gtk_box_append(GTK_BOX(box), GTK_WIDGET(row.name));
    gtk_box_append(GTK_BOX(box), row.lock);
    gtk_box_append(GTK_BOX(box), row.eye);
    gtk_list_box_row_set_child(GTK_LIST_BOX_ROW(row.row), box);
    return row;
}

static void update(LayerList *self)
{
    const SpriteSession *session = self->session;
    const SpriteAsset *sprite = session->sprite;
    self->is_updating = true;
    for (int position = 0; position < SPRITE_MAX_LAYERS; position++) {
        LayerRow *row = &self->rows[position];
        const Layer *layer = &sprite->layers[position];
        if (position < sprite->layer_count && !row->row) {
            *row = row_new(position);
            gtk_list_box_insert(self->list, row->row, 1);
        }
        if (row->row)
            gtk_widget_set_visible(row->row, position < sprite->layer_count);
        if (position >= sprite->layer_count)
            continue;
        label_update(row->name, layer->name);
        button_show_icon(row->eye, layer->hidden ? "view-conceal-symbolic" : "view-reveal-symbolic",
                         !layer->hidden);
        button_show_icon(row->lock,
                         layer->locked ? "changes-prevent-symbolic" : "changes-allow-symbolic",
                         !layer->locked);
    }
    gtk_list_box_select_row(self->list, session->on_mask
                                            ? self->mask_row
                                            : GTK_LIST_BOX_ROW(self->rows[session->layer].row));
    self->is_updating = false;
}

static void on_row_selected(LayerList *self, GtkListBoxRow *row)
{
    if (self->is_updating || !row)
        return;
    int layer = SPRITE_MAX_LAYERS - 1;
    while (layer > LAYER_MASK && self->rows[layer].row != GTK_WIDGET(row))
        layer--;
    sprite_session_go_to_layer(self->session, layer);
}

static void on_rename(GSimpleAction *action, GVariant *parameter, void *data)
{
    gtk_popover_popup(GRAVEDIT_LAYER_LIST(data)->rename_popover);
}

static void on_rename_shown(LayerList *self)
{
    gtk_editable_set_text(self->name, self->session->sprite->layers[self->session->layer].name);
    gtk_editable_select_region(self->name, 0, -1);
}

static void on_name_entered(LayerList *self)
{
    SpriteEdit edit = sprite_session_edit(self->session);
    sprite_rename_layer(edit.sprite, self->session->layer, gtk_editable_get_text(self->name));
    sprite_session_commit(self->session, &edit, _("Rename Layer"), NULL);
    gtk_popover_popdown(self->rename_popover);
    gtk_widget_grab_focus(GTK_WIDGET(self->session->canvas));
}

static void layer_list_class_init(LayerListClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_template_from_resource(widget, UI_PATH "sprite/layer_list.ui");
    gtk_widget_class_bind_template_child(widget, LayerList, list);
    gtk_widget_class_bind_template_child(widget, LayerList, mask_row);
    gtk_widget_class_bind_template_child(widget, LayerList, rename_popover);
    gtk_widget_class_bind_template_child(widget, LayerList, name);
    gtk_widget_class_bind_template_callback(widget, on_row_selected);
    gtk_widget_class_bind_template_callback(widget, on_rename_shown);
    gtk_widget_class_bind_template_callback(widget, on_name_entered);
}

static void layer_list_init(LayerList *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

void layer_list_attach(LayerList *self, SpriteSession *session, GActionMap *actions)
{
    self->session = session;
    g_action_map_add_action_entries(actions, &(GActionEntry){"rename-layer", on_rename}, 1, self);
    sprite_session_watch(session, G_CALLBACK(update), self);
}
