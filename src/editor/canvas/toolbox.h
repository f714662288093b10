/* The column of pixel tools. It works through the "canvas." actions alone. */
#pragma once

#include <adwaita.h>

#define GRAVEDIT_TYPE_TOOLBOX toolbox_get_type()
G_DECLARE_FINAL_TYPE(Toolbox, toolbox, GRAVEDIT, TOOLBOX, AdwBin)
