/* The table of editors: what the window needs to know about each kind of asset that it shows. */
#pragma once

#include <gtk/gtk.h>

#include "editor/shell/document.h"

typedef struct {
    const char *heading;   /* untranslated */
    const char *add_label; /* untranslated */
    GType (*page_type)(void);
    /* Adds an asset and selects it, at once or after a dialog near that widget. */
    void (*add)(Document *document, GtkWidget *near);
} Editor;

/* NULL for a kind that is not shown. */
const Editor *editor_for(AssetKind kind);
