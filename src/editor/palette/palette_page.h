/* The palette editor. */
#pragma once

#include "editor/shell/page.h"

#define GRAVEDIT_TYPE_PALETTE_PAGE palette_page_get_type()
G_DECLARE_FINAL_TYPE(PalettePage, palette_page, GRAVEDIT, PALETTE_PAGE, Page)

/* Asks which machine it is for. */
void palette_page_add_palette(Document *document, GtkWidget *near);
