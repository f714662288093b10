#pragma once

#include <gtk/gtk.h>

#include "analysis/autoplay/verdict.h"
#include "editor/shell/document.h"

/* Asks for a file, and then draws the verdict's replay into it on another thread. */
void gif_saving_begin(GtkWidget *near, Document *document, const RoomAsset *asset,
                      const Verdict *verdict);
