#include "engine/room/game/hud.h"

#include <stdio.h>
#include <string.h>

#include "engine/gfx/font.h"
#include "engine/room/view/camera.h"
#include "engine/room/view/room_palette.h"
#include "engine/room/view/stars.h"

enum { RED = 4, ORANGE = 5, GOLD = 6, GREEN = 7, WHITE = UINT8_MAX };

/* In pixels of the game's screen. */
enum { MARGIN = 6, COMPASS_SIDE = 48 };

/* A digit is a shade of the icon's colour, # is white, and a space is nothing. */
typedef struct {
    int colour;
    const char *rows[17]; /* up to a NULL */
} Icon;

/* clang-format off */
static const Icon brick_icon = {ORANGE, {
    "     66     ",
    "   666666   ",
    " 6666666666 ",
    "776666666655",
    "447766665522",
    "444477552222",
    "444445222222",
    "444445222222",
    "444445222222",
    " 4444522222 ",
    "   445222   ",
    "     52     ",
}};

static const Icon won_icon = {GREEN, {
    " 66666666666666 ",
    "6555555555555552",
    "6544444444444432",
    "654444444444##32",
    "65444444444###12",
    "6544444444###112",
    "654444444###1132",
    "65##4444###11432",
    "65###44###114432",
    "654######1144432",
    "6544####11444432",
    "65444##114444432",
    "6544441144444432",
    "6544444444444432",
    "6333333333333332",
    " 22222222222222 ",
}};

static const Icon lost_icon = {RED, {
    " 66666666666666 ",
    "6555555555555552",
    "6544444444444432",
    "654##444444##432",
    "654###4444###132",
    "6544###44###1132",
    "65444######11432",
    "654444####114432",
    "654444####144432",
    "65444######44432",
    "6544###11###4432",
    "654###1144###432",
    "654##114444##132",
    "6544114444441132",
    "6333333333333332",
    " 22222222222222 ",
}};

static const Icon trophy_icon = {GOLD, {
    "   7777777766   ",
    "   2222222222   ",
    "66656#6544332443",
    "5  56#6544332  2",
    "5  56#6544332  2",
    "4  5666544332  2",
    " 44456654433222 ",
    "    56544332    ",
    "     554332     ",
    "      5432      ",
    "       42       ",
    "       53       ",
    "      6543      ",
    "    66554433    ",
    "   1111111111   ",
    "   1116666111   ",
}};
/* clang-format on */

static int hud_scale(const Surface *surface)
{
    const int across = surface->width / GAME_WIDTH;
    const int down = surface->height / GAME_HEIGHT;
    return (int)fmax(1, fmin(across, down));
}

/* Icons are square. */
static int icon_side(const Icon *icon, int scale)
{
    return (int)strlen(icon->rows[0]) * scale;
}

static void draw_icon(Surface *surface, const Icon *icon, Point at, int scale)
{
    for (int y = 0; icon->rows[y]; y++) {
        for (int x = 0; icon->rows[y][x]; x++) {
            const char mark = icon->rows[y][x];
            const Rect pixel = {at.x + x * scale, at.y + y * scale, scale, scale};
            if (mark != ' ')
                surface_fill(surface, pixel,
                             mark == '#' ? WHITE : ramp_index(icon->colour, mark - '0'));
        }
    }
}

static void draw_icon_centred(Surface *surface, const Icon *icon, int y, int scale)
{
    const int side = icon_side(icon, scale);
    draw_icon(surface, icon, (Point){(surface->width - side) / 2, y - side / 2}, scale);
}

static void draw_bricks_left(Surface *surface, int count, int scale)
{
    const int side = icon_side(&brick_icon, scale);
    const Point at = {MARGIN * scale, surface->height - MARGIN * scale - side};
    draw_icon(surface, &brick_icon, at, scale);

    char text[16];
    snprintf(text, sizeof text, "%d", count);
    font_draw_text(surface, (Point){at.x + side + 4 * scale, at.y + 2 * scale}, text, strlen(text),
                   (TextStyle){WHITE, scale, true});
}

void hud_draw(Surface *surface, const Game *game, bool result_is_news)
{
    const int scale = hud_scale(surface);
    draw_bricks_left(surface, game->bricks_left, scale);
    if (game->state == GAME_PLAYING)
        return;

    const Icon *badge = game->state == GAME_WON ? &won_icon : &lost_icon;
    const int above_count = surface->height - icon_side(&brick_icon, scale) - 2 * MARGIN * scale;
    if (result_is_news)
        draw_icon_centred(surface, badge, surface->height / 2, 3 * scale);
    else
        draw_icon(surface, badge,
                  (Point){MARGIN * scale, above_count - icon_side(badge, 2 * scale)}, 2 * scale);
}

Rect hud_compass_area(const Surface *surface)
{
    const int scale = hud_scale(surface);
    const int side = COMPASS_SIDE * scale;
    const int inset = side + MARGIN * scale;
    return (Rect){surface->width - inset, surface->height - inset, side, side};
}

void hud_draw_finale(Surface *surface, int rooms_won, int room_count)
{
    const int scale = hud_scale(surface);
    const int middle = surface->height / 2;
    surface_clear(surface, INDEX_BLACK);
    stars_draw(surface);
    draw_icon_centred(surface, &trophy_icon, middle - 20 * scale, 5 * scale);

    char text[32];
    snprintf(text, sizeof text, "%d / %d", rooms_won, room_count);
    const TextStyle style = {WHITE, 2 * scale, true};
    const int left = (surface->width - font_text_width(strlen(text), style.scale)) / 2;
    font_draw_text(surface, (Point){left, middle + 36 * scale}, text, strlen(text), style);
}
