#include "editor/scene/scene_dialog.h"

#include <glib/gi18n.h>

#include "editor/sprite/controls.h"
#include "project/references.h"
#include "project/scene/scene_edit.h"

static const struct {
    const char *id;
    size_t offset;
} sizes[] = {
    {"width", offsetof(SceneLayout, width)},
    {"height", offsetof(SceneLayout, height)},
    {"picture_top", offsetof(SceneLayout, picture_top)},
    {"picture_height", offsetof(SceneLayout, picture_height)},
    {"click_cell", offsetof(SceneLayout, click_cell)},
    {"walk_cell", offsetof(SceneLayout, walk_cell)},
};

struct _SceneDialog {
    AdwWindow parent;
    Document *document;
    AssetId subject; /* ASSET_NONE for a new scene */

    GtkButton *accept_button;
    GtkEditable *name;
    AdwComboRow *machine, *kind;
    GtkSpinButton *spins[G_N_ELEMENTS(sizes)];
};

G_DEFINE_FINAL_TYPE(SceneDialog, scene_dialog, ADW_TYPE_WINDOW)

static Target target_of(const SceneDialog *self)
{
    return adw_combo_row_get_selected(self->machine) ? TARGET_ZX : TARGET_VGA;
}

static SceneKind kind_of(const SceneDialog *self)
{
    return (SceneKind)adw_combo_row_get_selected(self->kind);
}

/* The scene as it would be with the machine and the kind that are chosen. */
static SceneAsset *draft_of(const SceneDialog *self)
{
    const Project *project = document_project(self->document);
    const Asset *old = project_find(project, self->subject);
    if (!old) {
        g_autofree char *name = project_unused_name(project, ASSET_SCENE, _("Scene"));
        return scene_new_for(project, name, target_of(self), kind_of(self));
    }
    SceneAsset *scene = asset_copy(old);
    scene->kind = kind_of(self);
    scene_set_target(scene, target_of(self));
    return scene;
}

static void show_sizes(SceneDialog *self)
{
    static const char *const summaries[] = {
        [SCENE_LOCATION] = N_("With a hero, a floor and four characters"),
        [SCENE_CUTSCENE] = N_("A picture with more colours, and no hero"),
        [SCENE_INTERFACE] = N_("Laid over other scenes, and clicked first"),
    };
    if (!self->document)
        return;
    g_autoptr(Asset) draft = &draft_of(self)->asset;
    SceneLayout *layout = &((SceneAsset *)draft)->layout;
    for (size_t row = 0; row < G_N_ELEMENTS(sizes); row++)
        gtk_spin_button_set_value(self->spins[row],
                                  G_STRUCT_MEMBER(int, layout, sizes[row].offset));
    adw_action_row_set_subtitle(ADW_ACTION_ROW(self->kind), _(summaries[kind_of(self)]));
}

static void on_accept(SceneDialog *self)
{
    SceneAsset *scene = draft_of(self);
    SceneLayout layout = scene->layout;
    for (size_t row = 0; row < G_N_ELEMENTS(sizes); row++) {
        gtk_spin_button_update(self->spins[row]);
        G_STRUCT_MEMBER(int, &layout, sizes[row].offset) =
            gtk_spin_button_get_value_as_int(self->spins[row]);
    }
    scene_set_layout(scene, layout);

    const AssetId id = scene->asset.id;
    const bool is_new = id != self->subject;
    g_autoptr(Project) project = project_copy(document_project(self->document));
    g_autofree char *name = g_strstrip(g_strdup(gtk_editable_get_text(self->name)));
    project_put(project, &scene->asset);
    if (is_new)
        project_offer_interface(project, scene);
    if (!project_rename(project, id, name)) {
        gtk_widget_add_css_class(GTK_WIDGET(self->name), "error");
        gtk_widget_set_tooltip_text(GTK_WIDGET(self->name),
                                    _("A scene needs a name that no other has"));
        gtk_widget_grab_focus(GTK_WIDGET(self->name));
        return;
    }
    document_commit(self->document, project, is_new ? _("New Scene") : _("Scene Settings"));
    document_select(self->document, id);
    gtk_window_destroy(GTK_WINDOW(self));
}

static void scene_dialog_class_init(SceneDialogClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_template_from_resource(widget, UI_PATH "scene/scene_dialog.ui");
    gtk_widget_class_bind_template_child(widget, SceneDialog, accept_button);
    gtk_widget_class_bind_template_child(widget, SceneDialog, name);
    gtk_widget_class_bind_template_child(widget, SceneDialog, machine);
    gtk_widget_class_bind_template_child(widget, SceneDialog, kind);
    for (size_t row = 0; row < G_N_ELEMENTS(sizes); row++)
        gtk_widget_class_bind_template_child_full(
            widget, sizes[row].id, false,
            (gssize)(offsetof(SceneDialog, spins) + row * sizeof(void *)));
    gtk_widget_class_bind_template_callback(widget, show_sizes);
    gtk_widget_class_bind_template_callback(widget, on_accept);
    gtk_widget_class_add_binding_action(widget, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void scene_dialog_init(SceneDialog *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    for (size_t row = 0; row < G_N_ELEMENTS(sizes); row++)
        spin_button_activate_default(self->spins[row]);
}

static void present(SceneDialog *self, Document *document, GtkWidget *near, const char *name)
{
    self->document = document;
    gtk_editable_set_text(self->name, name);
    show_sizes(self);
    gtk_window_set_transient_for(GTK_WINDOW(self), GTK_WINDOW(gtk_widget_get_root(near)));
    gtk_widget_grab_focus(GTK_WIDGET(self->name));
    gtk_window_present(GTK_WINDOW(self));
}

/* It offers the machine of the project's last scene. */
void scene_dialog_add(Document *document, GtkWidget *near)
{
    const Project *project = document_project(document);
    const SceneAsset *last = project_scene(project, project_count(project, ASSET_SCENE) - 1);
    g_autofree char *name = project_unused_name(project, ASSET_SCENE, _("Scene"));
    SceneDialog *self = g_object_new(GRAVEDIT_TYPE_SCENE_DIALOG, NULL);
    adw_combo_row_set_selected(self->machine, last && last->target == TARGET_ZX);
    present(self, document, near, name);
}

void scene_dialog_change(Document *document, GtkWidget *near, const SceneAsset *scene)
{
    SceneDialog *self =
        g_object_new(GRAVEDIT_TYPE_SCENE_DIALOG, "title", _("Scene Settings"), NULL);
    self->subject = scene->asset.id;
    gtk_button_set_label(self->accept_button, _("_Apply"));
    adw_combo_row_set_selected(self->machine, scene->target == TARGET_ZX);
    adw_combo_row_set_selected(self->kind, scene->kind);
    present(self, document, near, scene->asset.name);
}
