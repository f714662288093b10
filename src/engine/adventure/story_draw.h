/* A story on the screen: the scene, and over it the pocket, texts, menus and the pointer. */
#pragma once

#include "engine/adventure/hand.h"

typedef char *Translate(const char *english);

/* Sets every pixel of a surface of story_screen()'s size, and gives their palette. */
Palette story_draw(const Story *story, const Hand *hand, Translate *translate, Surface *screen);
