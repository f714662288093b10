/* The "sprite." actions. */
#pragma once

#include "editor/sprite/sprite_session.h"
#include "editor/widgets/commands.h"

extern const Command sprite_commands[];

/* Those that change only how the sprite is seen, and which part of it. */
void sprite_view_actions_add(GActionMap *actions, SpriteSession *session);
void sprite_view_actions_update(GActionMap *actions, const SpriteSession *session);

/* Those that change the sprite. */
void sprite_edit_actions_add(GActionMap *actions, SpriteSession *session);
void sprite_edit_actions_update(GActionMap *actions, const SpriteSession *session);

/* Of "left", "right", "up" or "down". */
Point direction_from_variant(GVariant *word);
