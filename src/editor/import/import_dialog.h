/* An import's options, with the file on one side and what they make of it on the other. */
#pragma once

#include <adwaita.h>

#include "formats/import.h"

#define GRAVEDIT_TYPE_IMPORT_DIALOG import_dialog_get_type()
G_DECLARE_FINAL_TYPE(ImportDialog, import_dialog, GRAVEDIT, IMPORT_DIALOG, AdwWindow)

/* `import` has been run. */
typedef void (*ImportAccepted)(GtkWindow *parent, const Import *import);

/* Takes `import`, whose format may be NULL for the user to choose, and tries it on `project`.
 * `accepted` is not called if the user cancels. */
void import_dialog_open(GtkWindow *parent, Import *import, const Project *project,
                        ImportAccepted accepted);
