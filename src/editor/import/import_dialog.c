#include "editor/import/import_dialog.h"

#include <glib/gi18n.h>

#include "editor/import/outcome.h"
#include "editor/import/sheet_view.h"
#include "editor/widgets/dialogs.h"
#include "editor/widgets/option_rows.h"
#include "editor/widgets/rows.h"
#include "formats/sprite/sprite_import.h"

struct _ImportDialog {
    AdwWindow parent;
    Import *request; /* never run: each attempt is a copy, on another thread */
    const Project *project;
    ImportAccepted accepted;
    GPtrArray *formats;
    Import *result; /* of the last attempt that worked */
    bool is_trying;
    bool is_stale; /* the settings have changed since the attempt began */

    AdwWindowTitle *title;
    GtkWidget *import_button;
    GtkWidget *spinner;
    GtkDropDown *format_menu;
    GtkListBox *options;
    GtkWidget *source;
    SheetView *sheet;
    GtkDrawingArea *outcome;
    GtkLabel *summary;
    GtkLabel *notes;
};

G_DEFINE_FINAL_TYPE(ImportDialog, import_dialog, ADW_TYPE_WINDOW)

static void draw_outcome(GtkDrawingArea *area, cairo_t *cr, int width, int height, void *self)
{
    const Import *result = GRAVEDIT_IMPORT_DIALOG(self)->result;
    if (result)
        outcome_paint(GTK_WIDGET(area), cr, result);
}

static void show_outcome(ImportDialog *self, const char *fault)
{
    const Import *result = self->result;
    const Asset *asset = result ? project_find(result->project, result->first) : NULL;
    g_autofree char *summary = asset ? asset_class(asset->kind)->summarise(asset) : NULL;
    g_autofree char *losses = result ? notes_join(result->notes, "\n") : NULL;
    g_autoptr(GString) notes = g_string_new(result ? losses : fault);
    g_string_append(notes, notes->len > 0 ? "\n" : "");
    if (asset && project_find(self->project, asset->id))
        g_string_append_printf(notes, _("This replaces the %s “%s”."),
                               _(asset_class(asset->kind)->noun), asset->name);
    label_update(self->summary, summary);
    g_autofree char *reworded =
        option_rows_reword(self->request->format->import_options, g_strchomp(notes->str));
    label_update(self->notes, reworded);
    gtk_widget_set_visible(GTK_WIDGET(self->notes), notes->len > 0);
    gtk_widget_set_sensitive(self->import_button, result != NULL);
    gtk_widget_queue_draw(GTK_WIDGET(self->outcome));
}

static void try_in_thread(GTask *task, void *self, void *attempt, GCancellable *cancellable)
{
    GError *error = NULL;
    if (import_run(attempt, GRAVEDIT_IMPORT_DIALOG(self)->project, &error))
        g_task_return_boolean(task, true);
    else
        g_task_return_error(task, error);
}

static void try_settings(void *data);

static void on_tried(GObject *object, GAsyncResult *task, void *data)
{
    ImportDialog *self = GRAVEDIT_IMPORT_DIALOG(object);
    g_autoptr(Import) attempt = data;
    g_autoptr(GError) error = NULL;
    const bool worked = g_task_propagate_boolean(G_TASK(task), &error);
    self->is_trying = false;
    if (!gtk_widget_get_visible(GTK_WIDGET(self)))
        return;
    if (self->is_stale) {
        try_settings(self);
        return;
    }
    g_clear_pointer(&self->result, import_free);
    self->result = worked ? g_steal_pointer(&attempt) : NULL;
    gtk_widget_set_visible(self->spinner, false);
    show_outcome(self, worked ? NULL : error->message);
}

static void try_settings(void *data)
{
    ImportDialog *self = data;
    gtk_widget_queue_draw(GTK_WIDGET(self->sheet));
    gtk_widget_set_sensitive(self->import_button, false);
    gtk_widget_set_visible(self->spinner, true);
    self->is_stale = self->is_trying;
    if (self->is_trying)
        return;
    self->is_trying = true;
    Import *attempt = import_copy(self->request);
    /* Only a map goes into the asset being shown. */
    if (!g_str_has_suffix(option_text(&option_as, attempt->settings), "-map"))
        attempt->subject = ASSET_NONE;
    g_autoptr(GTask) task = g_task_new(self, NULL, on_tried, attempt);
    g_task_set_task_data(task, attempt, NULL);
    g_task_run_in_thread(task, try_in_thread);
}

static void show_options(ImportDialog *self)
{
    const Format *format = self->request->format;
    list_box_clear(self->options);
    option_rows_append(self->options, format->import_options, self->request->settings, try_settings,
                       self);
    gtk_widget_set_visible(GTK_WIDGET(self->options), format->import_options != NULL);
    try_settings(self);
}

static void on_format_chosen(ImportDialog *self)
{
    Import *request = self->request;
    request->format = self->formats->pdata[gtk_drop_down_get_selected(self->format_menu)];
    g_tree_remove_all(request->settings);
    const bool is_sheet =
        request->format->decode && option_find(request->format->import_options, option_origin.name);
    sheet_view_show(self->sheet, is_sheet ? import_decode(request, NULL) : NULL, request->settings);
    gtk_widget_set_visible(self->source, is_sheet);
    show_options(self);
}

static void on_import(ImportDialog *self)
{
    GtkWindow *parent = gtk_window_get_transient_for(GTK_WINDOW(self));
    g_autoptr(Import) result = g_steal_pointer(&self->result);
    const ImportAccepted accepted = self->accepted;
    gtk_window_destroy(GTK_WINDOW(self));
    accepted(parent, result);
}

static void finalize(GObject *object)
{
    ImportDialog *self = GRAVEDIT_IMPORT_DIALOG(object);
    import_free(self->request);
    project_unref(self->project);
    g_ptr_array_unref(self->formats);
    g_clear_pointer(&self->result, import_free);
    G_OBJECT_CLASS(import_dialog_parent_class)->finalize(object);
}

static void import_dialog_class_init(ImportDialogClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = finalize;
    g_type_ensure(GRAVEDIT_TYPE_SHEET_VIEW);
    gtk_widget_class_set_template_from_resource(widget, UI_PATH "import/import_dialog.ui");
    gtk_widget_class_bind_template_child(widget, ImportDialog, title);
    gtk_widget_class_bind_template_child(widget, ImportDialog, import_button);
    gtk_widget_class_bind_template_child(widget, ImportDialog, spinner);
    gtk_widget_class_bind_template_child(widget, ImportDialog, format_menu);
    gtk_widget_class_bind_template_child(widget, ImportDialog, options);
    gtk_widget_class_bind_template_child(widget, ImportDialog, source);
    gtk_widget_class_bind_template_child(widget, ImportDialog, sheet);
    gtk_widget_class_bind_template_child(widget, ImportDialog, outcome);
    gtk_widget_class_bind_template_child(widget, ImportDialog, summary);
    gtk_widget_class_bind_template_child(widget, ImportDialog, notes);
    gtk_widget_class_bind_template_callback(widget, on_import);
    gtk_widget_class_bind_template_callback(widget, show_options);
    gtk_widget_class_add_binding_action(widget, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void import_dialog_init(ImportDialog *self)
{
    self->formats = g_ptr_array_new();
    gtk_widget_init_template(GTK_WIDGET(self));
    gtk_drawing_area_set_draw_func(self->outcome, draw_outcome, self, NULL);
}

void import_dialog_open(GtkWindow *parent, Import *import, const Project *project,
                        ImportAccepted accepted)
{
    ImportDialog *self = g_object_new(GRAVEDIT_TYPE_IMPORT_DIALOG, "transient-for", parent, NULL);
    self->request = import;
    self->project = project_ref(project);
    self->accepted = accepted;
    g_autofree char *name = g_filename_display_basename(import->path);
    g_autofree char *unknown =
        g_strdup_printf(_("%s is of no known format; read it as raw data?"), name);
    adw_window_title_set_subtitle(self->title, import->format ? name : unknown);

    g_autoptr(GtkStringList) names = gtk_string_list_new(NULL);
    for (const Format *const *format = formats; *format; format++) {
        if (import->format ? *format == import->format : (*format)->read && (*format)->needs_id) {
            g_ptr_array_add(self->formats, (void *)*format);
            gtk_string_list_append(names, _((*format)->name));
        }
    }
    gtk_drop_down_set_model(self->format_menu, G_LIST_MODEL(names));
    gtk_widget_set_sensitive(GTK_WIDGET(self->format_menu), self->formats->len > 1);
    g_signal_connect_swapped(self->format_menu, "notify::selected", G_CALLBACK(on_format_chosen),
                             self);
    on_format_chosen(self);
    gtk_window_present(GTK_WINDOW(self));
}
