/* The bank of the game's sprites, which goes beside a file of rooms. */
#pragma once

#include "formats/export.h"
#include "formats/import.h"

/* Gives the project the sprites of a bank that lies beside the file, unless it has its own. */
void game_bank_adopt(Import *import);

/* Writes one if the project replaces any sprite, or if an earlier one would go on doing so. */
bool game_bank_export(Export *export, GError **error);
