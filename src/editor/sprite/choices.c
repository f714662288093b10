#include "editor/sprite/choices.h"

#include <stdbool.h>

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
