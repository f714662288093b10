/* What a window without a project offers: the examples, the templates and recent files. */
#pragma once

#include <adwaita.h>

#define GRAVEDIT_TYPE_WELCOME welcome_get_type()
G_DECLARE_FINAL_TYPE(Welcome, welcome, GRAVEDIT, WELCOME, AdwBin)
