#include "editor/scene/scene_layers.h"

#include <glib/gi18n.h>

#include "editor/widgets/commands.h"
#include "editor/widgets/rows.h"

struct _SceneLayers {
    AdwBin parent;
    SceneSession *session;
    GtkListBox *list;
    GtkButton *buttons[SCENE_LAYER_COUNT][LAYER_SWITCH_COUNT];
};

G_DEFINE_FINAL_TYPE(SceneLayers, scene_layers, ADW_TYPE_BIN)

static const char *const names[SCENE_LAYER_COUNT] = {
    N_("Hotspots"),   N_("Walk Map"),  N_("Walk-Behinds"), N_("Props and Characters"),
    N_("Background"), N_("Interface"),
};

static const struct {
    const char *label;
    const char *icons[2]; /* off and on */
} switches[LAYER_SWITCH_COUNT] = {
    {N_("Lock or Unlock the Layer"), {"changes-allow-symbolic", "changes-prevent-symbolic"}},
    {N_("Dim the Layer, or Stop Dimming It"), {"scene-bright-symbolic", "scene-dim-symbolic"}},
    {N_("Show or Hide the Layer"), {"view-reveal-symbolic", "view-conceal-symbolic"}},
};

static void on_switch(GtkButton *button, SceneLayers *self)
{
    for (int layer = 0; layer < SCENE_LAYER_COUNT; layer++) {
        for (int which = 0; which < LAYER_SWITCH_COUNT; which++)
            self->session->switches[layer][which] ^= self->buttons[layer][which] == button;
    }
    scene_session_settle(self->session);
    scene_session_changed(self->session);
}

static void on_row_selected(SceneLayers *self, GtkListBoxRow *row)
{
    if (row && gtk_list_box_row_get_index(row) != (int)self->session->layer)
        scene_session_go_to_layer(self->session, (SceneLayer)gtk_list_box_row_get_index(row));
}

static void update(SceneLayers *self)
{
    const SceneSession *session = self->session;
    for (int layer = 0; layer < SCENE_LAYER_COUNT; layer++) {
        gtk_widget_set_visible(GTK_WIDGET(gtk_list_box_get_row_at_index(self->list, layer)),
                               scene_session_has_layer(session, (SceneLayer)layer));
        for (int which = 0; which < LAYER_SWITCH_COUNT; which++) {
            const bool is_on = session->switches[layer][which];
            button_show_icon(GTK_WIDGET(self->buttons[layer][which]), switches[which].icons[is_on],
                             !is_on);
        }
    }
    gtk_list_box_select_row(self->list,
                            gtk_list_box_get_row_at_index(self->list, (int)session->layer));
}

static GtkWidget *row_new(SceneLayers *self, int layer)
{
    GtkBox *box = GTK_BOX(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0));
    gtk_box_append(box, g_object_new(GTK_TYPE_LABEL, "label", _(names[layer]), "xalign", 0.0F,
                                     "hexpand", true, "ellipsize", PANGO_ELLIPSIZE_END, NULL));
    for (int which = 0; which < LAYER_SWITCH_COUNT; which++) {
        GtkWidget *button =
            g_object_new(GTK_TYPE_BUTTON, "has-frame", false, "focus-on-click", false, NULL);
        widget_set_label(button, _(switches[which].label));
        g_signal_connect(button, "clicked", G_CALLBACK(on_switch), self);
        /* The interface is edited in its own scene, so here there is nothing to lock. */
        gtk_widget_set_visible(button, layer != SCENE_LAYER_INTERFACE || which != LAYER_IS_LOCKED);
        self->buttons[layer][which] = GTK_BUTTON(button);
        gtk_box_append(box, button);
    }
    return g_object_new(GTK_TYPE_LIST_BOX_ROW, "child", box, "focus-on-click", false, NULL);
}

static void scene_layers_class_init(SceneLayersClass *class)
{
}

static void scene_layers_init(SceneLayers *self)
{
    self->list = GTK_LIST_BOX(gtk_list_box_new());
    gtk_widget_add_css_class(GTK_WIDGET(self->list), "navigation-sidebar");
    for (int layer = 0; layer < SCENE_LAYER_COUNT; layer++)
        gtk_list_box_append(self->list, row_new(self, layer));
    adw_bin_set_child(ADW_BIN(self), GTK_WIDGET(self->list));
}

void scene_layers_attach(SceneLayers *self, SceneSession *session)
{
    self->session = session;
    g_signal_connect_swapped(self->list, "row-selected", G_CALLBACK(on_row_selected), self);
    scene_session_watch(session, G_CALLBACK(update), self);
}
