/* The line under the page: its status, and the number of problems. */
#pragma once

#include "editor/shell/page.h"

#define GRAVEDIT_TYPE_STATUS_BAR status_bar_get_type()
G_DECLARE_FINAL_TYPE(StatusBar, status_bar, GRAVEDIT, STATUS_BAR, AdwBin)

void status_bar_attach(StatusBar *self, Document *document);
void status_bar_show(StatusBar *self, const PageStatus *status);
