/* The sound editor. */
#pragma once

#include "editor/shell/page.h"

#define GRAVEDIT_TYPE_SOUND_PAGE sound_page_get_type()
G_DECLARE_FINAL_TYPE(SoundPage, sound_page, GRAVEDIT, SOUND_PAGE, Page)

/* A sound comes from a file, so this asks for one. */
void sound_page_add_sound(Document *document, GtkWidget *near);
