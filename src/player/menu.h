/* The pages, and the choices that each offers. Places are on the game's 320×200 screen. */
#pragma once

#include "engine/gfx/surface.h"
#include "player/command.h"

typedef enum { PAGE_TITLE, PAGE_GAME, PAGE_MENU, PAGE_NAME, PAGE_SCORES } Page;

typedef struct {
    const char *label; /* untranslated; NULL for a letter */
    Command command;
    char letter;
    Rect area;
} Choice;

int menu_count(Page page);
Choice menu_choice(Page page, int index);

/* The index of the choice there, or -1. */
int menu_index_at(Page page, Point pixel);

/* Where the cursor goes from that choice. It wraps round at the edges. */
int menu_move(Page page, int index, Command direction);
