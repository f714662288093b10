/* The files that Gravedit has opened or saved lately, kept in the desktop's list. */
#pragma once

#include <gtk/gtk.h>

void recent_add(const char *path);

/* Those that still exist, latest first. */
GStrv recent_paths(void);

/* The same as a menu of "win.open-recent", shared by all windows and kept up to date. */
GMenuModel *recent_menu(void);

/* The folder of a file, with "~" for the home folder. */
char *recent_folder_label(const char *path);
