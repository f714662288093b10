#include "editor/shell/command_search.h"

#include <glib/gi18n.h>

struct _CommandSearch {
    AdwWindow parent;
    GtkWidget *target;
    GtkSearchEntry *search;
    GtkListBox *list;
};

G_DEFINE_FINAL_TYPE(CommandSearch, command_search, ADW_TYPE_WINDOW)

static const Command *row_command(GtkListBoxRow *row)
{
    return g_object_get_data(G_OBJECT(row), "command");
}

static gboolean matches(GtkListBoxRow *row, void *data)
{
    CommandSearch *self = data;
    const char *words = gtk_editable_get_text(GTK_EDITABLE(self->search));
    return g_str_match_string(words, _(row_command(row)->label), true);
}

static void on_row_activated(CommandSearch *self, GtkListBoxRow *row)
{
    const Command *command = row_command(row);
    GtkWidget *target = self->target;
    gtk_window_set_transient_for(GTK_WINDOW(self), NULL);
    gtk_window_destroy(GTK_WINDOW(self));
    command_run(command, target);
}

static void on_typed(CommandSearch *self)
{
    gtk_list_box_invalidate_filter(self->list);
    GtkListBoxRow *row = NULL;
    for (int index = 0; (row = gtk_list_box_get_row_at_index(self->list, index)); index++) {
        if (matches(row, self))
            break;
    }
    gtk_list_box_select_row(self->list, row);
}

static void on_entered(CommandSearch *self)
{
    GtkListBoxRow *row = gtk_list_box_get_selected_row(self->list);
    if (row)
        on_row_activated(self, row);
}

static void command_search_class_init(CommandSearchClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_template_from_resource(widget, UI_PATH "shell/command_search.ui");
    gtk_widget_class_bind_template_child(widget, CommandSearch, search);
    gtk_widget_class_bind_template_child(widget, CommandSearch, list);
    gtk_widget_class_bind_template_callback(widget, on_row_activated);
    gtk_widget_class_bind_template_callback(widget, on_typed);
    gtk_widget_class_bind_template_callback(widget, on_entered);
    gtk_widget_class_bind_template_callback(widget, gtk_window_close);
    gtk_widget_class_add_binding_action(widget, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void command_search_init(CommandSearch *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    gtk_list_box_set_filter_func(self->list, matches, self, NULL);
    gtk_search_entry_set_key_capture_widget(self->search, GTK_WIDGET(self->list));
}

static GtkWidget *row_new(const Command *command)
{
    g_autofree char *key = command_key_label(command);
    GtkWidget *key_label = gtk_label_new(key);
    gtk_widget_add_css_class(key_label, "dim-label");
    GtkCenterBox *box = GTK_CENTER_BOX(gtk_center_box_new());
    gtk_center_box_set_start_widget(box, gtk_label_new(_(command->label)));
    gtk_center_box_set_end_widget(box, key_label);
    GtkWidget *row = g_object_new(GTK_TYPE_LIST_BOX_ROW, "child", box, NULL);
    g_object_set_data(G_OBJECT(row), "command", (void *)command);
    return row;
}

void command_search_open(GtkWidget *target, const Command *const *tables)
{
    CommandSearch *self = g_object_new(GRAVEDIT_TYPE_COMMAND_SEARCH, "transient-for",
                                       gtk_widget_get_root(target), NULL);
    self->target = target;
    for (; *tables; tables++) {
        for (const Command *command = *tables; command->action; command++)
            gtk_list_box_append(self->list, row_new(command));
    }
    gtk_window_present(GTK_WINDOW(self));
}
