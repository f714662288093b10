#include "editor/sprite/controls.h"

#include <glib/gi18n.h>

#include "project/palette/target.h"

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

void combo_row_list_targets(AdwComboRow *row)
{
    g_autoptr(GtkStringList) names = gtk_string_list_new(NULL);
    for (Target target = 0; target < TARGET_COUNT; target++)
        gtk_string_list_append(names, _(target_limits(target)->name));
    adw_combo_row_set_model(row, G_LIST_MODEL(names));
}

void spin_button_activate_default(GtkSpinButton *spin)
{
    gtk_text_set_activates_default(GTK_TEXT(gtk_editable_get_delegate(GTK_EDITABLE(spin))), true);
}
