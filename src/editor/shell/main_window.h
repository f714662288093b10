/* The window: a header, the list of assets, the page of the asset being shown, and a status bar.
 * Its actions are in the *_actions.c files beside it. */
#pragma once

#include "editor/shell/page.h"

#define GRAVEDIT_TYPE_MAIN_WINDOW main_window_get_type()
G_DECLARE_FINAL_TYPE(MainWindow, main_window, GRAVEDIT, MAIN_WINDOW, AdwApplicationWindow)

/* With a blank document, for which it shows the welcome page. */
MainWindow *main_window_new(GtkApplication *application);
Document *main_window_document(MainWindow *self);

/* NULL while no asset is shown. */
Page *main_window_page(MainWindow *self);

/* Puts a number that has been typed, but not yet entered, into the project. */
void main_window_flush_input(MainWindow *self);

/* Shows the asset, and that place within it. */
void main_window_reveal(MainWindow *self, AssetId asset, const Place *place);
