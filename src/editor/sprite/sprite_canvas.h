/* Joins the pixel canvas to a sprite: what it shows, and what its tools change. */
#pragma once

#include "editor/sprite/sprite_session.h"

void sprite_canvas_attach(SpriteSession *session);
void sprite_canvas_refresh(SpriteSession *session);
