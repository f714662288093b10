#include "editor/sprite/new_sprite_dialog.h"

#include <glib/gi18n.h>

#include "editor/sprite/controls.h"
#include "project/sprite/frames.h"

struct _NewSpriteDialog {
    AdwWindow parent;
    Document *document;

    GtkEditable *name;
    AdwComboRow *machine;
    GtkSpinButton *width, *height;
};

G_DEFINE_FINAL_TYPE(NewSpriteDialog, new_sprite_dialog, ADW_TYPE_WINDOW)

static void on_machine_chosen(NewSpriteDialog *self)
{
    static const char *const summaries[TARGET_COUNT] = {
        [TARGET_ZX] = N_("One bit a pixel, up to 256×192"),
        [TARGET_ST] = N_("16 of 512 colours, up to 320×200"),
        [TARGET_STE] = N_("16 of 4096 colours, up to 320×200"),
        [TARGET_VGA] = N_("256 colours, 6 bits a channel"),
        [TARGET_FREE] = N_("256 colours"),
    };
    const Target target = (Target)adw_combo_row_get_selected(self->machine);
    const TargetLimits *limits = target_limits(target);
    adw_action_row_set_subtitle(ADW_ACTION_ROW(self->machine), _(summaries[target]));
    gtk_spin_button_set_range(self->width, 1, limits->width ? limits->width : PLANE_MAX_SIDE);
    gtk_spin_button_set_range(self->height, 1, limits->height ? limits->height : PLANE_MAX_SIDE);
}

static void on_create(NewSpriteDialog *self)
{
    gtk_spin_button_update(self->width);
    gtk_spin_button_update(self->height);
    g_autofree char *name = g_strstrip(g_strdup(gtk_editable_get_text(self->name)));
    g_autoptr(Project) project = project_copy(document_project(self->document));
    const AssetId id = project_add_sprite(project, *name ? name : _("Sprite"),
                                          (Target)adw_combo_row_get_selected(self->machine),
                                          gtk_spin_button_get_value_as_int(self->width),
                                          gtk_spin_button_get_value_as_int(self->height));
    document_commit(self->document, project, _("New Sprite"));
    document_select(self->document, id);
    gtk_window_destroy(GTK_WINDOW(self));
}

static void new_sprite_dialog_class_init(NewSpriteDialogClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_template_from_resource(widget, UI_PATH "sprite/new_sprite_dialog.ui");
    gtk_widget_class_bind_template_child(widget, NewSpriteDialog, name);
    gtk_widget_class_bind_template_child(widget, NewSpriteDialog, machine);
    gtk_widget_class_bind_template_child(widget, NewSpriteDialog, width);
    gtk_widget_class_bind_template_child(widget, NewSpriteDialog, height);
    gtk_widget_class_bind_template_callback(widget, on_machine_chosen);
    gtk_widget_class_bind_template_callback(widget, on_create);
    gtk_widget_class_add_binding_action(widget, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void new_sprite_dialog_init(NewSpriteDialog *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    combo_row_list_targets(self->machine);
    spin_button_activate_default(self->width);
    spin_button_activate_default(self->height);
}

/* It offers the machine and the size of the project's last sprite. */
void new_sprite_dialog_show(Document *document, GtkWidget *near)
{
    enum { USUAL_SIDE = 32 };
    const Project *project = document_project(document);
    const SpriteAsset *last = project_sprite(project, project_count(project, ASSET_SPRITE) - 1);
    g_autofree char *name = project_unused_name(project, ASSET_SPRITE, _("Sprite"));
    NewSpriteDialog *self = g_object_new(GRAVEDIT_TYPE_NEW_SPRITE_DIALOG, "transient-for",
                                         gtk_widget_get_root(near), NULL);
    self->document = document;
    gtk_editable_set_text(self->name, name);
    adw_combo_row_set_selected(self->machine, last ? last->target : TARGET_VGA);
    on_machine_chosen(self);
    gtk_spin_button_set_value(self->width, last ? last->frames->width : USUAL_SIDE);
    gtk_spin_button_set_value(self->height, last ? last->frames->height : USUAL_SIDE);
    gtk_widget_grab_focus(GTK_WIDGET(self->name));
    gtk_window_present(GTK_WINDOW(self));
}
