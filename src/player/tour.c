#include "player/tour.h"

#include "engine/room/game/hud.h"

void tour_enter(Tour *tour, int index)
{
    tour->current = index;
    if (!tour_is_finished(tour))
        play_start(&tour->play, &tour->rooms[index]);
}

bool tour_is_finished(const Tour *tour)
{
    return tour->current == tour->room_count;
}

bool tour_is_running(const Tour *tour)
{
    return !tour->paused && !tour_is_finished(tour);
}

void tour_restart(Tour *tour)
{
    if (tour_is_finished(tour))
        tour->current = tour->rooms_won = 0;
    tour_enter(tour, tour->current);
}

void tour_skip_room(Tour *tour)
{
    if (tour_is_finished(tour))
        return;
    tour->rooms_won += tour->play.game.state == GAME_WON;
    tour_enter(tour, tour->current + 1);
}

static void move_on_if_over(Tour *tour)
{
    if (!play_is_over(&tour->play))
        return;
    if (tour->play.game.state == GAME_WON)
        tour_skip_room(tour);
    else
        tour_restart(tour);
}

void tour_step(Tour *tour)
{
    if (tour_is_finished(tour))
        return;
    tour->paused = true;
    play_step(&tour->play);
    move_on_if_over(tour);
}

void tour_advance(Tour *tour, double seconds)
{
    if (!tour_is_running(tour))
        return;
    play_advance(&tour->play, seconds);
    move_on_if_over(tour);
}

void tour_draw(const Tour *tour, Surface *surface)
{
    if (tour_is_finished(tour))
        hud_draw_finale(surface, tour->rooms_won, tour->room_count);
    else
        play_draw(&tour->play, surface);
}
