/* A drop-down list of assets, kept up to date without being rebuilt at every change. */
#pragma once

#include <gtk/gtk.h>

/* Makes the list show `names`, which end in NULL, with that one selected. */
void choices_show(GtkDropDown *list, const char *const *names, guint selected);
