#include "editor/sprite/controls.h"

#include <glib/gi18n.h>

#include "project/palette/target.h"

static void set_up_name(GtkListItemFactory *factory, GtkListItem *item)
{
    enum { MOST_LETTERS = 24 };
    GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "xalign", 0.0F, "ellipsize",
                                    PANGO_ELLIPSIZE_END, "max-width-chars", MOST_LETTERS, NULL);
    gtk_list_item_set_child(item, label);
}

static void bind_name(GtkListItemFactory *factory, GtkListItem *item)
{
    gtk_label_set_text(GTK_LABEL(gtk_list_item_get_child(item)),
                       gtk_string_object_get_string(gtk_list_item_get_item(item)));
}

void choices_ellipsize(GtkDropDown *list)
{
    g_autoptr(GtkListItemFactory) factory = gtk_signal_list_item_factory_new();
    g_signal_connect(factory, "setup", G_CALLBACK(set_up_name), NULL);
    g_signal_connect(factory, "bind", G_CALLBACK(bind_name), NULL);
    gtk_drop_down_set_list_factory(list, gtk_drop_down_get_factory(list));
    gtk_drop_down_set_factory(list, factory);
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
