#include "editor/sprite/controls.h"

#include <glib/gi18n.h>

#include "project/palette/target.h"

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
