#include "engine/room/game/hud.h"

#include <stdio.h>
#include <string.h>

#include "engine/room/art/big_font.h"
#include "engine/room/view/camera.h"
#include "engine/room/view/room_palette.h"

/* In pixels of the game's screen. */
enum { MARGIN = 6, TOP = 15, ICON_SIDE = 12, LINE = 14, LIFE_STEP = 10, COMPASS_SIDE = 48 };
enum { BAR_LENGTH = 30, BAR_HEIGHT = 4, LIVES_IN_A_ROW = 5, TEXT_MAX = 16 };

/* A timer blinks through its last ticks. */
enum { WARNING_TICKS = 36, BLINK_TICKS = 3 };

typedef struct {
    Surface *surface;
    const Art *art;
    int scale;
} Hud;

static const Bitmap *icon(const Hud *hud, Icon which)
{
    return art_sprite(hud->art, SHEET_ICONS, (int)which);
}

/* Begins a line of the left column, and returns where the rest of it goes. */
static Point begin_line(const Hud *hud, int y, const Bitmap *sign)
{
    const int scale = hud->scale;
    const Point middle = {(MARGIN + ICON_SIDE / 2) * scale, y + ICON_SIDE / 2 * scale};
    bitmap_draw_centred(hud->surface, sign, middle, scale);
    return (Point){(MARGIN + ICON_SIDE + 3) * scale, y};
}

static void draw_figure(const Hud *hud, int y, Icon sign, const char *text)
{
    font_draw_text(hud->surface, begin_line(hud, y, icon(hud, sign)), text, strlen(text),
                   (TextStyle){INDEX_WHITE, hud->scale, true});
}

static void draw_figures(const Hud *hud, const Game *game)
{
    char text[TEXT_MAX];
    snprintf(text, sizeof text, "%lu", (unsigned long)game->score);
    draw_figure(hud, TOP * hud->scale, ICON_STAR, text);

    const int seconds = (int)game_seconds(game);
    snprintf(text, sizeof text, "%d:%02d", seconds / 60, seconds % 60);
    draw_figure(hud, (TOP + LINE) * hud->scale, ICON_CLOCK, text);

    snprintf(text, sizeof text, "%d", game->bricks_left);
    draw_figure(hud, hud->surface->height - (MARGIN + ICON_SIDE) * hud->scale, ICON_BRICK, text);
}

static void draw_lives(const Hud *hud, int lives)
{
    for (int life = 0; life < lives; life++) {
        const int from_right = MARGIN + LIFE_STEP / 2 + life % LIVES_IN_A_ROW * LIFE_STEP;
        const int from_top = TOP + ICON_SIDE / 2 + life / LIVES_IN_A_ROW * LIFE_STEP;
        const Point at = {hud->surface->width - from_right * hud->scale, from_top * hud->scale};
        bitmap_draw_centred(hud->surface, icon(hud, ICON_LIFE), at, hud->scale);
    }
}

static void draw_timer(const Hud *hud, int y, Bonus bonus, int ticks)
{
    const int scale = hud->scale;
    const int colour = bonus_is_good(bonus) ? RAMP_GREEN : RAMP_RED;
    const bool flashes = ticks < WARNING_TICKS && ticks / BLINK_TICKS % 2;
    const Point at = begin_line(hud, y, art_sprite(hud->art, SHEET_BONUSES, (int)bonus));

    Rect bar = {at.x, at.y + BAR_HEIGHT * scale, BAR_LENGTH * scale, BAR_HEIGHT * scale};
    surface_fill(hud->surface, bar, ramp_index(colour, 0));
    bar.width = 1 + (bar.width - 1) * ticks / bonus_rules[bonus].ticks;
    surface_fill(hud->surface, bar, flashes ? INDEX_WHITE : ramp_index(colour, SHADE_PURE + 1));
}

static void draw_timers(const Hud *hud, const Game *game)
{
    int y = TOP + 2 * LINE + MARGIN;
    for (Bonus bonus = BONUS_GEM; bonus <= BONUS_DARK; bonus++) {
        if (game_has_bonus(game, bonus)) {
            draw_timer(hud, y * hud->scale, bonus, game->timers[bonus]);
            y += ICON_SIDE + 1;
        }
    }
}

static void draw_result(const Hud *hud, const Game *game, bool is_news)
{
    Surface *surface = hud->surface;
    const int scale = hud->scale;
    const Bitmap *badge = icon(hud, game->state == GAME_WON ? ICON_WON : ICON_LOST);
    if (!is_news) {
        const Point at = {(MARGIN + 16) * scale, surface->height - (MARGIN + 34) * scale};
        bitmap_draw_centred(surface, badge, at, 2 * scale);
        return;
    }
    const Point middle = {surface->width / 2, surface->height / 2};
    bitmap_draw_centred(surface, badge, middle, 3 * scale);
    if (game->state == GAME_WON) {
        char text[TEXT_MAX];
        snprintf(text, sizeof text, "+%d", rules_points_for_win(game_seconds(game)));
        big_font_draw(surface, hud->art, (Point){middle.x, middle.y + 38 * scale}, text, scale);
    }
}

void hud_draw(Surface *surface, const Art *art, const Game *game, bool result_is_news)
{
    const Hud hud = {surface, art, game_scale(surface)};
    draw_figures(&hud, game);
    draw_lives(&hud, game->lives);
    draw_timers(&hud, game);
    if (game->state != GAME_PLAYING)
        draw_result(&hud, game, result_is_news);
}

Rect hud_compass_area(const Surface *surface)
{
    const int scale = game_scale(surface);
    const int side = COMPASS_SIDE * scale;
    const int inset = side + MARGIN * scale;
    return (Rect){surface->width - inset, surface->height - inset, side, side};
}
