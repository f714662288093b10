#include "editor/shell/exports_window.h"

#include <glib/gi18n.h>

#include "editor/widgets/commands.h"
#include "editor/widgets/rows.h"
#include "formats/format.h"
#include "project/export_asset.h"

struct _ExportsWindow {
    AdwWindow parent;
    Document *document; /* the parent window's */
    GtkListBox *list;
    GtkWidget *export_button;
};

G_DEFINE_FINAL_TYPE(ExportsWindow, exports_window, ADW_TYPE_WINDOW)

/* NULL if the project has been reloaded without it. */
static const Asset *export_of(ExportsWindow *self, GtkWidget *control)
{
    GtkWidget *row = gtk_widget_get_ancestor(control, GTK_TYPE_LIST_BOX_ROW);
    return project_find_name(document_project(self->document), ASSET_EXPORT,
                             gtk_widget_get_name(row));
}

static void on_toggled(GtkWidget *check, ExportsWindow *self)
{
    if (!export_of(self, check))
        return;
    g_autoptr(Project) project = project_copy(document_project(self->document));
    ExportAsset *export = project_edit(project, export_of(self, check)->id);
    export->on_save = gtk_check_button_get_active(GTK_CHECK_BUTTON(check));
    document_commit(self->document, project, _("Export on Save"));
}

static void on_forget(GtkWidget *button, ExportsWindow *self)
{
    g_autoptr(Project) project = project_copy(document_project(self->document));
    if (export_of(self, button))
        project_remove(project, export_of(self, button)->id);
    document_commit(self->document, project, _("Forget Export"));
    gtk_list_box_remove(self->list, gtk_widget_get_ancestor(button, GTK_TYPE_LIST_BOX_ROW));
    gtk_widget_set_sensitive(self->export_button, project_count(project, ASSET_EXPORT) > 0);
}

static void on_export_all(ExportsWindow *self)
{
    GtkWindow *parent = gtk_window_get_transient_for(GTK_WINDOW(self));
    gtk_window_destroy(GTK_WINDOW(self));
    gtk_widget_activate_action(GTK_WIDGET(parent), "win.export-all", NULL);
}

static GtkWidget *row_new(ExportsWindow *self, const ExportAsset *export)
{
    GtkWidget *check = gtk_check_button_new_with_label(_("On Save"));
    gtk_check_button_set_active(GTK_CHECK_BUTTON(check), export->on_save);
    g_signal_connect(check, "toggled", G_CALLBACK(on_toggled), self);
    GtkWidget *forget = g_object_new(GTK_TYPE_BUTTON, "icon-name", "user-trash-symbolic",
                                     "has-frame", false, "valign", GTK_ALIGN_CENTER, NULL);
    widget_set_label(forget, _("Forget Export"));
    g_signal_connect(forget, "clicked", G_CALLBACK(on_forget), self);

    const Format *format = format_find(export->format, NULL);
    const Asset *subject = project_find(document_project(self->document), export->subject);
    g_autofree char *what = g_strjoin(" · ", format ? _(format->name) : export->format,
                                      subject ? subject->name : NULL, NULL);
    GtkWidget *row = plain_row_new(export->asset.name, what, check);
    adw_action_row_add_suffix(ADW_ACTION_ROW(row), forget);
    gtk_widget_set_name(row, export->asset.name);
    return row;
}

static void exports_window_class_init(ExportsWindowClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_template_from_resource(widget, UI_PATH "shell/exports_window.ui");
    gtk_widget_class_bind_template_child(widget, ExportsWindow, list);
    gtk_widget_class_bind_template_child(widget, ExportsWindow, export_button);
    gtk_widget_class_bind_template_callback(widget, on_export_all);
    gtk_widget_class_add_binding_action(widget, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void exports_window_init(ExportsWindow *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

void exports_window_open(GtkWindow *parent, Document *document)
{
    ExportsWindow *self = g_object_new(GRAVEDIT_TYPE_EXPORTS_WINDOW, "transient-for", parent, NULL);
    const Project *project = document_project(document);
    self->document = document;
    for (int position = 0; position < project_count(project, ASSET_EXPORT); position++)
        gtk_list_box_append(self->list, row_new(self, project_export(project, position)));
    gtk_widget_set_sensitive(self->export_button, project_count(project, ASSET_EXPORT) > 0);
    gtk_window_present(GTK_WINDOW(self));
}
