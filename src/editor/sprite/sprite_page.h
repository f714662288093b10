/* The sprite editor. */
#pragma once

#include "editor/shell/page.h"
#include "editor/sprite/sprite_session.h"

#define GRAVEDIT_TYPE_SPRITE_PAGE sprite_page_get_type()
G_DECLARE_FINAL_TYPE(SpritePage, sprite_page, GRAVEDIT, SPRITE_PAGE, Page)

SpriteSession *sprite_page_session(SpritePage *self);
