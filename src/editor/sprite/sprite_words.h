/* What the status bar says in the sprite editor. */
#pragma once

#include "editor/sprite/sprite_session.h"

/* NULL while the pointer is off the frame. */
char *sprite_words_place(const SpriteSession *session);
const char *sprite_words_hint(const SpriteSession *session);
char *sprite_words_facts(const SpriteSession *session);
