#include "player/arcade.h"

#include <string.h>

#include "engine/base/text.h"
#include "player/words.h"

static void turn_to(Arcade *arcade, Page page)
{
    arcade->page = page;
    arcade->seconds = 0;
    arcade->cursor = page == PAGE_NAME ? menu_count(page) - 1 : 0;
}

/* Read afresh each time, since another gravplay may have added to them. */
static void load_scores(Arcade *arcade)
{
    const bool is_sound = shelf_load_scores(&arcade->scores, arcade->tour.rooms->key);
    arcade->scores_note = is_sound ? NULL : N_("Damaged or forged scores were left out");
    arcade->newest_rank = SCORES_MAX;
}

void arcade_open(Arcade *arcade, const Rooms *rooms)
{
    *arcade = (Arcade){
        .pointer = {-1, -1},
        .switches = shelf_load_switches(),
        .tour = tour_begin(rooms, 0),
    };
}

void arcade_try_room(Arcade *arcade, int room, bool paused)
{
    arcade->tour = tour_begin(arcade->tour.rooms, room);
    arcade->tour.paused = paused;
    arcade->is_trial = true;
    turn_to(arcade, PAGE_GAME);
}

/* The name stays from the game before. */
static void end_game(Arcade *arcade)
{
    load_scores(arcade);
    arcade->entry.points = arcade->tour.play.game.score;
    arcade->entry.rooms_won = (uint8_t)arcade->tour.rooms_won;
    const bool is_high = scores_rank(&arcade->scores, arcade->entry.points) < SCORES_MAX;
    turn_to(arcade, is_high ? PAGE_NAME : PAGE_SCORES);
}

static void sign(Arcade *arcade)
{
    load_scores(arcade);
    arcade->newest_rank = scores_rank(&arcade->scores, arcade->entry.points);
    scores_add(&arcade->scores, arcade->entry);
    if (!shelf_store_scores(&arcade->scores))
        arcade->scores_note = N_("The scores could not be saved");
    turn_to(arcade, PAGE_SCORES);
}

static void add_letter(Score *entry, char letter)
{
    const size_t length = strlen(entry->name);
    if (length < SCORE_NAME_LENGTH)
        entry->name[length] = letter;
}

static bool goes_back(Command command)
{
    return command == COMMAND_BACK || command == COMMAND_MENU;
}

static void obey_at_title(Arcade *arcade, Command command)
{
    if (command == COMMAND_PLAY) {
        arcade->tour = tour_begin(arcade->tour.rooms, 0);
        arcade->is_trial = false;
        turn_to(arcade, PAGE_GAME);
    } else if (command == COMMAND_SCORES) {
        load_scores(arcade);
        turn_to(arcade, PAGE_SCORES);
    } else if (command == COMMAND_BACK) {
        arcade->has_quit = true;
    }
}

static void obey_in_game(Arcade *arcade, Command command)
{
    Tour *tour = &arcade->tour;
    if (command_is_direction(command))
        play_steer(&tour->play, (Steer)(command - COMMAND_LEFT));
    else if (command == COMMAND_PAUSE)
        tour->paused = !tour->paused;
    else if (command == COMMAND_STEP)
        tour_step(tour);
    else if (command == COMMAND_RESTART)
        tour_restart_room(tour);
    else if (command == COMMAND_SKIP)
        tour_skip_room(tour);
    else if (command == COMMAND_BACK && arcade->is_trial)
        arcade->has_quit = true;
    else if (goes_back(command))
        turn_to(arcade, PAGE_MENU);
    if (tour->is_over)
        end_game(arcade);
}

static void obey_in_menu(Arcade *arcade, Command command)
{
    if (command == COMMAND_GIVE_UP) {
        end_game(arcade);
    } else if (goes_back(command) || command == COMMAND_RESTART || command == COMMAND_SKIP) {
        arcade->tour.paused = false;
        turn_to(arcade, PAGE_GAME);
        obey_in_game(arcade, goes_back(command) ? COMMAND_NONE : command);
    }
}

static void obey_at_name(Arcade *arcade, Command command)
{
    char *name = arcade->entry.name;
    if (command == COMMAND_LETTER)
        add_letter(&arcade->entry, menu_choice(PAGE_NAME, arcade->cursor).letter);
    else if (command == COMMAND_ERASE && *name)
        name[strlen(name) - 1] = '\0';
    else if (command == COMMAND_SIGN || command == COMMAND_QUIT || goes_back(command))
        sign(arcade);
}

static void obey_at_scores(Arcade *arcade, Command command)
{
    if (command == COMMAND_CHOOSE || goes_back(command))
        turn_to(arcade, PAGE_TITLE);
}

void arcade_obey(Arcade *arcade, Command command)
{
    static void (*const obey_on_page[])(Arcade * arcade, Command command) = {
        [PAGE_TITLE] = obey_at_title, [PAGE_GAME] = obey_in_game,     [PAGE_MENU] = obey_in_menu,
        [PAGE_NAME] = obey_at_name,   [PAGE_SCORES] = obey_at_scores,
    };
    if (command == COMMAND_CHOOSE && menu_count(arcade->page) > 0)
        command = menu_choice(arcade->page, arcade->cursor).command;
    if (command_is_switch(command)) {
        arcade->switches.is_on[command - COMMAND_MUSIC] ^= true;
        shelf_store_switches(&arcade->switches);
    }
    arcade->has_quit |= command == COMMAND_QUIT;
    arcade->cursor = menu_move(arcade->page, arcade->cursor, command);
    obey_on_page[arcade->page](arcade, command);
}

/* A window that opens under a resting pointer keeps its first choice. */
void arcade_point(Arcade *arcade, Point pixel)
{
    const Point before = arcade->pointer;
    const bool has_moved = game_screen_has(before) && (pixel.x != before.x || pixel.y != before.y);
    const int index = menu_index_at(arcade->page, pixel);
    arcade->pointer = pixel;
    if (index >= 0 && has_moved)
        arcade->cursor = index;
}

void arcade_click(Arcade *arcade, Click click)
{
    const int index = menu_index_at(arcade->page, arcade->pointer);
    if (index >= 0)
        arcade->cursor = index;
    if (arcade->page == PAGE_GAME)
        play_click(&arcade->tour.play, arcade->pointer, click);
    else if (arcade->page == PAGE_SCORES || index >= 0)
        arcade_obey(arcade, COMMAND_CHOOSE);
}

void arcade_type(Arcade *arcade, const char *utf8)
{
    if (arcade->page != PAGE_NAME)
        return;
    Words typed;
    words_from_utf8(&typed, utf8, false);
    for (const char *letter = typed.text; *letter; letter++)
        add_letter(&arcade->entry, *letter);
    turn_to(arcade, PAGE_NAME);
}

bool arcade_is_moving(const Arcade *arcade)
{
    return arcade->page == PAGE_GAME ? !arcade->tour.paused : arcade->page != PAGE_MENU;
}

void arcade_advance(Arcade *arcade, double seconds)
{
    arcade->seconds += seconds;
    if (arcade->page != PAGE_GAME)
        return;
    tour_advance(&arcade->tour, seconds);
    if (arcade->tour.is_over)
        end_game(arcade);
}
