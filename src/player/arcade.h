/* The whole of the game, from the title to the high scores: which page is up, and what input does
 * there. */
#pragma once

#include "player/menu.h"
#include "player/shelf.h"
#include "player/tour.h"

typedef struct {
    Page page;
    double seconds; /* since the page came up */
    int cursor;     /* among the page's choices */
    Point pointer;  /* on the game's screen, or off it */
    Switches switches;
    bool is_trial; /* it went straight into a room, and Esc goes straight out */
    bool has_quit;

    Tour tour;
    Score entry; /* that is being signed */
    Scores scores;
    int newest_rank;         /* SCORES_MAX for none */
    const char *scores_note; /* untranslated; NULL while all is well */
} Arcade;

/* At the title. It borrows the rooms. */
void arcade_open(Arcade *arcade, const Rooms *rooms);

/* Goes straight into that room, counted from 0. */
void arcade_try_room(Arcade *arcade, int room, bool paused);

void arcade_obey(Arcade *arcade, Command command);
void arcade_point(Arcade *arcade, Point pixel);
void arcade_click(Arcade *arcade, Click click);
void arcade_type(Arcade *arcade, const char *utf8);

/* False while nothing changes without input. */
bool arcade_is_moving(const Arcade *arcade);
void arcade_advance(Arcade *arcade, double seconds);
