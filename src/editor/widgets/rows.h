/* Small helpers for lists and labels. */
#pragma once

#include <adwaita.h>
#include <stdbool.h>

/* An AdwActionRow whose texts are never taken for markup. `suffix` may be NULL. */
GtkWidget *plain_row_new(const char *title, const char *subtitle, GtkWidget *suffix);
void list_box_clear(GtkListBox *list);

/* Unlike gtk_label_set_text(), it causes no layout if the text, which may be NULL, is the same. */
void label_update(GtkLabel *label, const char *text);

/* Makes a drop-down of strings show `names`, which end in NULL, with that one selected. It is
 * rebuilt only if they have changed. */
void choices_show(GtkDropDown *list, const char *const *names, guint selected);

/* The same for a row's button, which is faint while it stands as it usually does. */
void button_show_icon(GtkWidget *button, const char *name, bool is_usual);
