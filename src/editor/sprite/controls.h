/* Small things that the sprite editor's panels and dialogs share. */
#pragma once

#include <adwaita.h>

/* Offers the machines, in Target's order. */
void combo_row_list_targets(AdwComboRow *row);

/* Makes Enter press the dialog's default button, as it can in an entry. */
void spin_button_activate_default(GtkSpinButton *spin);
