/* Places are given on the game's 320×200 screen, and grow with the surface. */
#include "player/pages.h"

#include <stdio.h>
#include <string.h>

#include "engine/base/text.h"
#include "engine/room/art/big_font.h"
#include "engine/room/view/logo.h"
#include "engine/room/view/room_draw.h"
#include "engine/room/view/room_palette.h"
#include "engine/room/view/stars.h"
#include "player/words.h"

enum { MIDDLE = GAME_WIDTH / 2, SECONDS_PER_ROOM_SHOWN = 6 };

/* Palette indices. */
enum {
    INK = RAMP_PERIWINKLE * RAMP_SHADES + 6,
    INK_FAINT = RAMP_SLATE * RAMP_SHADES + 5,
    INK_BRIGHT = RAMP_YELLOW * RAMP_SHADES + 6,
    INK_WARNING = RAMP_RED * RAMP_SHADES + 6,
    INK_ON = RAMP_GREEN * RAMP_SHADES + 6,
    PAPER = RAMP_NAVY * RAMP_SHADES,
    PAPER_CHOSEN = RAMP_NAVY * RAMP_SHADES + 4,
};

typedef struct {
    const Arcade *arcade;
    const Art *art;
    Surface *surface;
    int scale;
} Board;

static Point scaled(const Board *board, Point at)
{
    return (Point){at.x * board->scale, at.y * board->scale};
}

static void fill(const Board *board, Rect area, uint8_t index)
{
    const Point at = scaled(board, (Point){area.x, area.y});
    const Point size = scaled(board, (Point){area.width, area.height});
    surface_fill(board->surface, (Rect){at.x, at.y, size.x, size.y}, index);
}

static void draw_box(const Board *board, Rect area, uint8_t inside)
{
    fill(board, area, INK_FAINT);
    fill(board, (Rect){area.x + 1, area.y + 1, area.width - 2, area.height - 2}, inside);
}

static void write_at(const Board *board, Point at, const char *text, uint8_t ink)
{
    font_draw_text(board->surface, scaled(board, at), text, strlen(text),
                   (TextStyle){ink, board->scale, true});
}

static void write_centred(const Board *board, Point top, const char *text, uint8_t ink)
{
    write_at(board, (Point){top.x - font_text_width(strlen(text), 1) / 2, top.y}, text, ink);
}

static void write_line(const Board *board, int y, const char *english, uint8_t ink)
{
    const Words words = words_translate(english, false);
    write_centred(board, (Point){MIDDLE, y}, words.text, ink);
}

static void write_big(const Board *board, int y, const char *text)
{
    big_font_draw(board->surface, board->art, scaled(board, (Point){MIDDLE, y}), text,
                  board->scale);
}

static void write_heading(const Board *board, int y, const char *english)
{
    const Words words = words_translate(english, true);
    write_big(board, y, words.text);
}

static void draw_trophy(const Board *board, Point centre)
{
    bitmap_draw_centred(board->surface, art_sprite(board->art, SHEET_ICONS, ICON_TROPHY),
                        scaled(board, centre), 2 * board->scale);
}

static void draw_choice(const Board *board, Choice choice, bool is_chosen)
{
    const Rect area = choice.area;
    const uint8_t ink = is_chosen ? INK_BRIGHT : INK;
    const int y = area.y + (area.height - FONT_HEIGHT) / 2;
    const Words label = choice.label ? words_translate(choice.label, false)
                                     : (Words){{choice.letter == ' ' ? '_' : choice.letter}};
    if (is_chosen)
        fill(board, area, PAPER_CHOSEN);
    if (board->arcade->page == PAGE_NAME)
        write_centred(board, (Point){area.x + area.width / 2, y}, label.text, ink);
    else
        write_at(board, (Point){area.x + 6, y}, label.text, ink);

    if (command_is_switch(choice.command)) {
        const Rect box = {area.x + area.width - 15, y + 1, 9, 9};
        draw_box(board, box, PAPER);
        if (board->arcade->switches.is_on[choice.command - COMMAND_MUSIC])
            fill(board, (Rect){box.x + 2, box.y + 2, 5, 5}, INK_ON);
    }
}

static void draw_sky(const Board *board)
{
    surface_clear(board->surface, INDEX_BLACK);
    stars_draw(board->surface);
}

/* The rooms go by, turning, beside the menu. */
static void draw_title(const Board *board)
{
    const Rooms *rooms = board->arcade->tour.rooms;
    const double seconds = board->arcade->seconds;
    View view = view_orbit(VIEW_STANDARD_YAW + seconds / 3, VIEW_STANDARD_PITCH);
    view.zoom = 0.62;
    view.pan = (Vec2){-0.43, 0.13};
    const Camera camera = camera_make(&view, board->surface->width, board->surface->height);

    RoomPicture picture =
        room_picture(&rooms->list[(int)(seconds / SECONDS_PER_ROOM_SHOWN) % rooms->count]);
    picture.title = false;
    picture.art = board->art;
    picture.sky = &(Sky){rooms->key, seconds, .is_crowded = true};
    room_draw(board->surface, &camera, &picture);
    logo_draw(board->surface, board->art, seconds);
}

static void draw_game(const Board *board)
{
    const Tour *tour = &board->arcade->tour;
    play_draw(&tour->play, board->surface, board->art);
    if (game_screen_has(board->arcade->pointer))
        play_light_walls(&tour->play, board->surface, board->arcade->pointer);
    if (tour->seconds_to_wait > 0 && !tour->paused) {
        char count[32];
        snprintf(count, sizeof count, "%d / %d", tour->current + 1, tour->rooms->count);
        write_centred(board, (Point){MIDDLE, 13}, count, INK);
        write_heading(board, 188, N_("Get ready"));
    }
}

static void draw_menu(const Board *board)
{
    play_draw(&board->arcade->tour.play, board->surface, board->art);
    draw_box(board, (Rect){68, 24, 184, 156}, PAPER);
    write_heading(board, 40, N_("Pause"));
}

static void draw_name(const Board *board)
{
    const Arcade *arcade = board->arcade;
    const bool won_all = arcade->tour.rooms_won == arcade->tour.rooms->count;
    draw_sky(board);
    write_heading(board, 20, won_all ? N_("You win!") : N_("Game over"));

    char text[32];
    snprintf(text, sizeof text, "%lu", (unsigned long)arcade->entry.points);
    draw_trophy(board, (Point){MIDDLE - 76, 54});
    draw_trophy(board, (Point){MIDDLE + 76, 54});
    write_big(board, 54, text);
    write_line(board, 80, N_("A high score! What is your name?"), INK);

    const int width = font_text_width(SCORE_NAME_LENGTH + 1, 1);
    const bool shows_caret = (int)(arcade->seconds * 3) % 2 == 0;
    snprintf(text, sizeof text, "%s%s", arcade->entry.name, shows_caret ? "_" : "");
    draw_box(board, (Rect){MIDDLE - width / 2 - 5, 96, width + 10, 18}, PAPER);
    write_at(board, (Point){MIDDLE - width / 2, 99}, text, INDEX_WHITE);
    draw_box(board, (Rect){17, 121, 286, 70}, PAPER);
}

static void draw_score(const Board *board, int rank)
{
    const Arcade *arcade = board->arcade;
    const Score *score = &arcade->scores.rows[rank];
    const int y = 50 + 13 * rank;
    char text[64];
    if (score->points == 0)
        snprintf(text, sizeof text, "%2d", rank + 1);
    else
        snprintf(text, sizeof text, "%2d  %-*s %8lu %6d", rank + 1, SCORE_NAME_LENGTH, score->name,
                 (unsigned long)score->points, score->rooms_won);

    const uint8_t ink = score->points ? INK : INK_FAINT;
    if (rank == arcade->newest_rank)
        fill(board, (Rect){28, y - 1, 264, 13}, PAPER_CHOSEN);
    write_at(board, (Point){32, y}, text, rank == arcade->newest_rank ? INK_BRIGHT : ink);
}

static void write_column_heading(const Board *board, int right, const char *english)
{
    const Words words = words_translate(english, false);
    const Point at = {right - font_text_width(strlen(words.text), 1), 35};
    write_at(board, at, words.text, INK_FAINT);
}

static void draw_scores(const Board *board)
{
    draw_sky(board);
    write_heading(board, 16, N_("High scores"));
    draw_box(board, (Rect){25, 31, 270, 151}, PAPER);
    write_column_heading(board, 232, N_("Points"));
    write_column_heading(board, 288, N_("Rooms"));
    for (int rank = 0; rank < SCORES_MAX; rank++)
        draw_score(board, rank);
    if (board->arcade->scores_note)
        write_line(board, 186, board->arcade->scores_note, INK_WARNING);
}

void pages_draw(const Arcade *arcade, Surface *surface)
{
    static void (*const draw_page[])(const Board *board) = {
        [PAGE_TITLE] = draw_title, [PAGE_GAME] = draw_game,     [PAGE_MENU] = draw_menu,
        [PAGE_NAME] = draw_name,   [PAGE_SCORES] = draw_scores,
    };
    const Board board = {arcade, &arcade->tour.rooms->art, surface, game_scale(surface)};
    draw_page[arcade->page](&board);
    for (int index = 0; index < menu_count(arcade->page); index++)
        draw_choice(&board, menu_choice(arcade->page, index), index == arcade->cursor);
    if (game_screen_has(arcade->pointer))
        play_draw_pointer(surface, board.art, arcade->pointer);
}
