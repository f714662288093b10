/* The editor of scripts, beside which the adventure plays. */
#pragma once

#include "editor/shell/page.h"

#define GRAVEDIT_TYPE_SCRIPT_PAGE script_page_get_type()
G_DECLARE_FINAL_TYPE(ScriptPage, script_page, GRAVEDIT, SCRIPT_PAGE, Page)

void script_page_add_script(Document *document, GtkWidget *near);

/* For the scene editor; `near` is any widget of the window. */

/* Shows the hotspot's handler, which is added if need be. */
void script_page_open_handler(GtkWidget *near, AssetId scene, int hotspot);

/* Plays the adventure from that scene, and goes back to it afterwards. The project has a script. */
void script_page_play_from(GtkWidget *near, AssetId scene);
