/* Small things that the sprite editor's panels and dialogs share. */
#pragma once

#include <adwaita.h>

/* Shortens the chosen name to the room there is, so that a long one cannot widen the window. */
void choices_ellipsize(GtkDropDown *list);

/* Offers the machines, in Target's order. */
void combo_row_list_targets(AdwComboRow *row);

/* Makes Enter press the dialog's default button, as it can in an entry. */
void spin_button_activate_default(GtkSpinButton *spin);
