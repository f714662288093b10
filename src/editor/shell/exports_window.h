/* The exports that a project remembers. */
#pragma once

#include <adwaita.h>

#include "editor/shell/document.h"

#define GRAVEDIT_TYPE_EXPORTS_WINDOW exports_window_get_type()
G_DECLARE_FINAL_TYPE(ExportsWindow, exports_window, GRAVEDIT, EXPORTS_WINDOW, AdwWindow)

void exports_window_open(GtkWindow *parent, Document *document);
