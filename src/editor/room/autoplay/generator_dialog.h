/* Offers generated rooms as pictures, and adds the chosen ones to the project. */
#pragma once

#include <adwaita.h>

#include "editor/shell/document.h"

#define GRAVEDIT_TYPE_GENERATOR_DIALOG generator_dialog_get_type()
G_DECLARE_FINAL_TYPE(GeneratorDialog, generator_dialog, GRAVEDIT, GENERATOR_DIALOG, AdwWindow)

void generator_dialog_open(GtkWindow *parent, Document *document);
