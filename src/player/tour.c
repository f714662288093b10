#include "player/tour.h"

static const double SECONDS_TO_GET_READY = 1.2;

static void enter_room(Tour *tour, uint32_t score, int lives)
{
    play_start(&tour->play, &tour->rooms->list[tour->current]);
    tour->play.game.score = tour->score_on_entry = score;
    tour->play.game.lives = tour->lives_on_entry = lives;
    tour->seconds_to_wait = SECONDS_TO_GET_READY;
}

Tour tour_begin(const Rooms *rooms, int first)
{
    Tour tour = {rooms, first};
    enter_room(&tour, 0, LIVES_AT_START);
    return tour;
}

void tour_restart_room(Tour *tour)
{
    const int lives = tour->play.game.lives;
    if (lives > 0)
        enter_room(tour, tour->score_on_entry, (int)fmin(lives, tour->lives_on_entry));
}

void tour_skip_room(Tour *tour)
{
    const Game *game = &tour->play.game;
    tour->rooms_won += game->state == GAME_WON;
    tour->is_over = tour->current == tour->rooms->count - 1 || game->lives == 0;
    if (!tour->is_over) {
        tour->current++;
        enter_room(tour, game->score, game->lives);
    }
}

static void move_on_if_over(Tour *tour)
{
    if (!play_is_over(&tour->play))
        return;
    if (tour->play.game.state == GAME_WON)
        tour_skip_room(tour);
    else if (play_next_ball(&tour->play))
        tour->seconds_to_wait = SECONDS_TO_GET_READY;
    else
        tour->is_over = true;
}

void tour_step(Tour *tour)
{
    tour->paused = true;
    tour->seconds_to_wait = 0;
    play_step(&tour->play);
    move_on_if_over(tour);
}

void tour_advance(Tour *tour, double seconds)
{
    if (tour->paused)
        return;
    if (tour->seconds_to_wait > 0) {
        tour->seconds_to_wait -= seconds;
        return;
    }
    play_advance(&tour->play, seconds);
    move_on_if_over(tour);
}
