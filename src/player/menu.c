#include "player/menu.h"

#include "engine/base/text.h"

static const Choice title_choices[] = {
    {N_("Play"), COMMAND_PLAY},
    {N_("High scores"), COMMAND_SCORES},
    {N_("Music"), COMMAND_MUSIC},
    {N_("Sound effects"), COMMAND_EFFECTS},
    {N_("Full screen"), COMMAND_FULL_SCREEN},
    {N_("High resolution"), COMMAND_SHARP},
    {N_("Quit"), COMMAND_QUIT},
};

static const Choice game_choices[] = {
    {N_("Go on"), COMMAND_MENU},
    {N_("Restart the room"), COMMAND_RESTART},
    {N_("Skip the room"), COMMAND_SKIP},
    {N_("Music"), COMMAND_MUSIC},
    {N_("Sound effects"), COMMAND_EFFECTS},
    {N_("Full screen"), COMMAND_FULL_SCREEN},
    {N_("High resolution"), COMMAND_SHARP},
    {N_("End the game"), COMMAND_GIVE_UP},
};

static const char letters[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789- ";
static const Choice name_choices[] = {{N_("Del"), COMMAND_ERASE}, {N_("OK"), COMMAND_SIGN}};

#define COUNTED(choices) choices, sizeof(choices) / sizeof *(choices)

/* The letters, if any, come first. */
static const struct {
    const Choice *choices;
    int choice_count;
    int letter_count;
    int columns;
    Rect first;
} menus[PAGE_SCORES + 1] = {
    [PAGE_TITLE] = {COUNTED(title_choices), 0, 1, {144, 80, 168, 15}},
    [PAGE_MENU] = {COUNTED(game_choices), 0, 1, {72, 56, 176, 15}},
    [PAGE_NAME] = {COUNTED(name_choices), sizeof letters - 1, 10, {20, 124, 28, 16}},
};

int menu_count(Page page)
{
    return menus[page].letter_count + menus[page].choice_count;
}

Choice menu_choice(Page page, int index)
{
    const int past_letters = index - menus[page].letter_count;
    Choice choice = past_letters >= 0 ? menus[page].choices[past_letters]
                                      : (Choice){NULL, COMMAND_LETTER, letters[index]};
    choice.area = menus[page].first;
    choice.area.x += index % menus[page].columns * choice.area.width;
    choice.area.y += index / menus[page].columns * choice.area.height;
    return choice;
}

int menu_index_at(Page page, Point pixel)
{
    for (int index = 0; index < menu_count(page); index++) {
        const Rect area = menu_choice(page, index).area;
        if (pixel.x >= area.x && pixel.x < area.x + area.width && pixel.y >= area.y &&
            pixel.y < area.y + area.height)
            return index;
    }
    return -1;
}

int menu_move(Page page, int index, Command direction)
{
    const int count = menu_count(page);
    const int columns = menus[page].columns;
    const int across = columns > 1 ? (direction == COMMAND_RIGHT) - (direction == COMMAND_LEFT) : 0;
    const int down = (direction == COMMAND_DOWN) - (direction == COMMAND_UP);
    return count > 0 ? (index + across + down * columns + count) % count : 0;
}
