#include "engine/adventure/hand.h"

#include <limits.h>
#include <strings.h>

#include "engine/adventure/commands.h"
#include "engine/adventure/panel.h"
#include "engine/adventure/pocket.h"
#include "engine/adventure/stagehand.h"
#include "engine/gfx/font.h"
#include "engine/gfx/rect.h"

enum { MAX_STOPS = STAGE_MAP_COUNT * SCENE_MAX_HOTSPOTS + 64, SEARCH_GRAIN = 2 };

bool press_for_key(const char *name, Press *press)
{
    static const struct {
        const char *name;
        Press press;
    } keys[] = {
        {"Enter", PRESS_PRIMARY}, {"Return", PRESS_PRIMARY},   {"Space", PRESS_SECONDARY},
        {"Escape", PRESS_CANCEL}, {"Backspace", PRESS_CANCEL}, {"Tab", PRESS_NEXT},
        {"Right", PRESS_NEXT},    {"Down", PRESS_NEXT},        {"Left", PRESS_PREVIOUS},
        {"Up", PRESS_PREVIOUS},   {"End", PRESS_SCROLL_ON},    {"Home", PRESS_SCROLL_BACK},
        {"F6", PRESS_SAVE},       {"F7", PRESS_LOAD},
    };
    for (size_t row = 0; row < sizeof keys / sizeof *keys; row++) {
        *press = keys[row].press;
        if (strcasecmp(name, keys[row].name) == 0)
            return true;
    }
    *press = (Press)(PRESS_FIRST_OPTION + name[0] - '1');
    return name[0] >= '1' && name[0] <= '9' && !name[1];
}

void hand_point(Hand *hand, Point pixel)
{
    hand->has_pointer = true;
    hand->pointer = pixel;
}

ScriptId hand_held(const Hand *hand, const Story *story)
{
    return story->memory.values[hand->held] ? hand->held : 0;
}

int hand_pocket_first(const Hand *hand, const Story *story)
{
    const int last = pocket_count(story) - pocket_slots(story).count;
    const int first = hand->pocket_first < last ? hand->pocket_first : last;
    return first < 0 ? 0 : first;
}

int hand_typed(const Hand *hand, const Story *story)
{
    return hand->typed_out == story->floor->since ? INT_MAX : strand_typed(story, story->floor);
}

static Aim aim_at(const Hand *hand, const Story *story, Point pixel)
{
    const PocketSlots slots = pocket_slots(story);
    if (!rect_contains(slots.area, pixel))
        return (Aim){stage_hit(story, pixel)};
    const int slot = (int)((int64_t)(pixel.x - slots.area.x) * slots.count / slots.area.width);
    const Symbol *item = pocket_item(story, hand_pocket_first(hand, story) + slot);
    return (Aim){.item = item ? item->id : 0};
}

Aim hand_aim(const Hand *hand, const Story *story)
{
    return hand->has_pointer && story_is_open(story) ? aim_at(hand, story, hand->pointer)
                                                     : (Aim){0};
}

/* The keyboard */

static Point middle(Rect rect)
{
    return (Point){rect.x + rect.width / 2, rect.y + rect.height / 2};
}

/* The pixel of a hotspot that is nearest to the middle of its bounds. False if none can be hit. */
static bool find_stop(const Hand *hand, const Story *story, Hit hit, Point *stop)
{
    const Rect bounds = rect_intersect(stage_hit_bounds(story, hit), story_screen(story));
    const Point centre = middle(bounds);
    int least = INT_MAX;
    for (int y = bounds.y + 1; y < bounds.y + bounds.height; y += SEARCH_GRAIN) {
        for (int x = bounds.x + 1; x < bounds.x + bounds.width; x += SEARCH_GRAIN) {
            const int distance = (x - centre.x) * (x - centre.x) + (y - centre.y) * (y - centre.y);
            const Hit there = distance < least ? aim_at(hand, story, (Point){x, y}).hit : (Hit){0};
            if (there.scene == hit.scene && there.number == hit.number) {
                least = distance;
                *stop = (Point){x, y};
            }
        }
    }
    return least < INT_MAX;
}

typedef struct {
    Point points[MAX_STOPS];
    int count;
    int present; /* the one that is pointed at, or -1 */
} Stops;

static void add_stop(Stops *stops, Point point, bool is_present)
{
    if (is_present)
        stops->present = stops->count;
    if (stops->count < MAX_STOPS)
        stops->points[stops->count++] = point;
}

static void add_scene_stops(const Hand *hand, const Story *story, Stops *stops)
{
    const Aim pointed = hand_aim(hand, story);
    for (int map = STAGE_MAP_COUNT - 1; map >= 0; map--) {
        for (int number = 1; number <= SCENE_MAX_HOTSPOTS; number++) {
            const Hit hit = {stage_map_scene(story, map), (uint8_t)number};
            Point stop;
            if (aim_is_present(story, (Aim){hit}) && find_stop(hand, story, hit, &stop))
                add_stop(stops, stop,
                         pointed.hit.scene == hit.scene && pointed.hit.number == number);
        }
    }
    const PocketSlots slots = pocket_slots(story);
    for (int slot = 0; slot < slots.count && slot < pocket_count(story); slot++) {
        const Rect area = pocket_slot(slots, slot);
        add_stop(stops, middle(area), pointed.item && rect_contains(area, hand->pointer));
    }
}

static bool step_pointer(Hand *hand, const Story *story, const Panel *panel, int direction)
{
    Stops stops = {.present = -1};
    for (int row = 0; row < panel->count; row++)
        add_stop(&stops, middle(panel->rows[row]), panel_row_at(panel, hand) == row);
    if (panel->count == 0 && story_is_open(story))
        add_scene_stops(hand, story, &stops);
    if (stops.count == 0)
        return false;
    const int from = stops.present >= 0 || direction > 0 ? stops.present : 0;
    hand_point(hand, stops.points[(from + direction + stops.count) % stops.count]);
    return true;
}

/* Clicks */

static bool pick_row(Hand *hand, Story *story, const Panel *panel, int row)
{
    const bool exists = row >= 0 && row < panel->count;
    if (story_is_choosing(story))
        return story_act(story, &(Act){ACT_CHOOSE, .option = row});
    const Act act = {ACT_ACTION, hand->menu, exists ? panel->actions[row] : NULL};
    hand->menu = (Aim){0};
    return exists ? story_act(story, &act) : panel->count > 0;
}

static bool open_menu(Hand *hand, const Story *story, Aim aim)
{
    hand->menu = aim;
    hand->menu_at = hand->pointer;
    return panel_showing(hand, story).count > 0;
}

static bool click_floor(const Hand *hand, Story *story)
{
    const Scene *scene = story_scene(story);
    if (!scene || !hand->has_pointer)
        return false;
    const CellMap *map = &scene->ground.map;
    const Rect floor = cell_map_area(map, (Rect){0, 0, map->columns, map->rows});
    return rect_contains(floor, hand->pointer) &&
           story_act(story, &(Act){ACT_WALK, .at = hand->pointer});
}

static bool click(Hand *hand, Story *story)
{
    const Aim aim = hand_aim(hand, story);
    const ScriptId held = hand_held(hand, story);
    const Hotspot *hotspot = hit_hotspot(aim.hit, &story->bundle->adventure);
    hand->held = 0;
    hand->menu = (Aim){0};
    if (!hotspot && !aim.item)
        return held || click_floor(hand, story);
    if (held)
        return aim.item == held || story_act(story, &(Act){ACT_USE, aim, .held = held});

    const bool is_answered =
        bytecode_handler(story_bytecode(story), EVENT_CLICK, aim_id(story, aim), 0) ||
        (hotspot && hotspot->exit);
    if (!is_answered && aim.item) {
        hand->held = aim.item;
        return true;
    }
    return (!is_answered && open_menu(hand, story, aim)) ||
           story_act(story, &(Act){ACT_CLICK, aim});
}

/* The first press types the rest of the text, and the second takes it away. */
static bool hurry(Hand *hand, Story *story)
{
    if (hand_typed(hand, story) >= font_utf8_width(story->floor->thread.text, 1) / FONT_WIDTH)
        return story_act(story, &(Act){ACT_SKIP});
    hand->typed_out = story->floor->since;
    return true;
}

static bool put_away(Hand *hand, const Story *story, const Panel *panel)
{
    const bool had_any = hand_held(hand, story) || (panel->count > 0 && !story_is_choosing(story));
    hand->held = 0;
    hand->menu = (Aim){0};
    return had_any;
}

bool hand_press(Hand *hand, Story *story, Press press)
{
    const Panel panel = panel_showing(hand, story);
    if (press <= PRESS_CANCEL && story_is_speaking(story) && !story_is_open(story))
        return hurry(hand, story);
    switch (press) {
    case PRESS_PRIMARY:
        if (panel.count > 0)
            return pick_row(hand, story, &panel, panel_row_at(&panel, hand));
        return story_is_open(story) && click(hand, story);
    case PRESS_SECONDARY:
        return put_away(hand, story, &panel) || open_menu(hand, story, hand_aim(hand, story));
    case PRESS_CANCEL:
        return put_away(hand, story, &panel);
    case PRESS_NEXT:
    case PRESS_PREVIOUS:
        return step_pointer(hand, story, &panel, press == PRESS_NEXT ? 1 : -1);
    case PRESS_SCROLL_ON:
    case PRESS_SCROLL_BACK:
        hand->pocket_first = hand_pocket_first(hand, story) + (press == PRESS_SCROLL_ON ? 1 : -1);
        return true;
    case PRESS_SAVE:
    case PRESS_LOAD:
        put_away(hand, story, &panel);
        return story_act(story, &(Act){press == PRESS_SAVE ? ACT_SAVE : ACT_LOAD});
    default:
        return pick_row(hand, story, &panel, (int)(press - PRESS_FIRST_OPTION));
    }
}
