#include "editor/widgets/rows.h"

GtkWidget *plain_row_new(const char *title, const char *subtitle, GtkWidget *suffix)
{
    g_autofree char *title_markup = g_markup_escape_text(title, -1);
    g_autofree char *subtitle_markup = g_markup_escape_text(subtitle, -1);
    GtkWidget *row =
        g_object_new(ADW_TYPE_ACTION_ROW, "title", title_markup, "subtitle", subtitle_markup, NULL);
    if (suffix)
        adw_action_row_add_suffix(ADW_ACTION_ROW(row), suffix);
    return row;
}

void list_box_clear(GtkListBox *list)
{
    for (GtkListBoxRow *row; (row = gtk_list_box_get_row_at_index(list, 0));)
        gtk_list_box_remove(list, GTK_WIDGET(row));
}

void label_update(GtkLabel *label, const char *text)
{
    if (!g_str_equal(gtk_label_get_text(label), text ? text : ""))
        gtk_label_set_text(label, text);
}

void choices_show(GtkDropDown *list, const char *const *names, guint selected)
{
    GListModel *model = gtk_drop_down_get_model(list);
    const guint count = g_list_model_get_n_items(model);
    bool same = count == g_strv_length((char **)names);
    for (guint index = 0; same && index < count; index++)
        same = g_str_equal(gtk_string_list_get_string(GTK_STRING_LIST(model), index), names[index]);
    if (!same)
        gtk_string_list_splice(GTK_STRING_LIST(model), 0, count, names);
    gtk_drop_down_set_selected(list, selected);
}

void button_show_icon(GtkWidget *button, const char *name, bool is_usual)
{
    if (g_strcmp0(gtk_button_get_icon_name(GTK_BUTTON(button)), name) != 0)
        gtk_button_set_icon_name(GTK_BUTTON(button), name);
    gtk_widget_set_opacity(button, is_usual ? 0.45 : 1);
}
