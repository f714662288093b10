/* Choosing a format and its options for the asset being shown, with the size and the first lines of
 * what they give. */
#pragma once

#include <adwaita.h>

#include "editor/shell/document.h"
#include "formats/export.h"

#define GRAVEDIT_TYPE_EXPORT_DIALOG export_dialog_get_type()
G_DECLARE_FINAL_TYPE(ExportDialog, export_dialog, GRAVEDIT, EXPORT_DIALOG, AdwWindow)

/* Takes the export, whose path is only a name to suggest. */
typedef void (*ExportChosen)(Export *export, void *data);

/* `chosen` is not called if the user cancels. */
void export_dialog_open(GtkWindow *parent, Document *document, ExportChosen chosen, void *data);
