#include "engine/adventure/panel.h"

#include "engine/adventure/prose.h"
#include "engine/adventure/stagehand.h"
#include "engine/gfx/rect.h"
#include "engine/scene/actor.h"

enum { BARE_WIDTH = 640, BARE_HEIGHT = 480, SPEECH_COLUMNS = 28, NUMBER_COLUMNS = 2, GAP = 3 };

Rect story_screen(const Story *story)
{
    const Scene *scene = story_scene(story);
    return (Rect){0, 0, scene ? scene->width : BARE_WIDTH, scene ? scene->height : BARE_HEIGHT};
}

int story_scale(const Story *story)
{
    return story_screen(story).width >= BARE_WIDTH ? 2 : 1;
}

static int smaller(int a, int b)
{
    return a < b ? a : b;
}

Rect frame_around(Point size, int scale)
{
    return (Rect){0, 0, (size.x * FONT_WIDTH + 2 * PANEL_PADDING) * scale,
                  (size.y * PROSE_LINE_HEIGHT + 2 * PANEL_PADDING) * scale};
}

Rect frame_within(Rect frame, Rect limits)
{
    frame.width = smaller(frame.width, limits.width);
    frame.height = smaller(frame.height, limits.height);
    frame.x =
        smaller(frame.x < limits.x ? limits.x : frame.x, limits.x + limits.width - frame.width);
    frame.y =
        smaller(frame.y < limits.y ? limits.y : frame.y, limits.y + limits.height - frame.height);
    return frame;
}

static int columns_in(int width, int scale)
{
    return (width / scale - 2 * PANEL_PADDING) / FONT_WIDTH;
}

static Rect actor_bounds(const Story *story, const Actor *actor)
{
    if (!story_scene(story))
        return (Rect){0};
    return look_bounds(actor_look(actor, &story->visit, &story->bundle->adventure));
}

/* The part of the screen that the background has. */
static Rect picture_area(const Story *story)
{
    const Rect screen = story_screen(story);
    const Rect area = rect_intersect(actor_bounds(story, &story->visit.location.picture), screen);
    return area.width * 2 < screen.width || area.height * 3 < screen.height ? screen : area;
}

/* Rows */

/* Gives the size of their texts. The rows are laid from the frame's corner. */
static Point lay_rows(Panel *panel, int columns)
{
    const int padding = PANEL_PADDING * panel->scale;
    const int line_height = PROSE_LINE_HEIGHT * panel->scale;
    Point size = {0, 0};
    for (int row = 0; row < panel->count; row++) {
        const Point own = prose_measure(panel->texts[row], columns);
        panel->rows[row] =
            (Rect){panel->frame.x + padding, panel->frame.y + padding + size.y * line_height,
                   panel->frame.width - 2 * padding, own.y * line_height};
        size = (Point){own.x > size.x ? own.x : size.x, size.y + own.y};
    }
    return size;
}

/* Along the bottom, over the interface, and beside any portrait that is there. */
static Rect choice_room(const Story *story)
{
    const Rect screen = story_screen(story);
    const Rect picture = picture_area(story);
    const int top = picture.y + picture.height;
    const Rect room = {0, top, screen.width, screen.height - top};
    const Rect portrait =
        rect_intersect(actor_bounds(story, &story->visit.location.actors[ACTOR_PORTRAIT]), room);
    if (rect_is_empty(portrait) || portrait.width > screen.width / 3)
        return room;
    const int right = portrait.x + portrait.width + GAP * story_scale(story);
    return portrait.x < screen.width - right ? (Rect){right, top, screen.width - right, room.height}
                                             : (Rect){0, top, portrait.x, room.height};
}

static Panel choice_panel(const Story *story)
{
    const Thread *thread = &story->floor->thread;
    const Rect screen = story_screen(story);
    Panel panel = {.count = thread->option_count, .scale = story_scale(story) + 1};
    for (int row = 0; row < panel.count; row++)
        panel.texts[row] = thread_option(thread, row);

    const Rect room = choice_room(story);
    int columns, height;
    do {
        panel.scale--;
        columns = columns_in(room.width, panel.scale) - NUMBER_COLUMNS;
        height = frame_around(lay_rows(&panel, columns), panel.scale).height;
    } while (panel.scale > 1 && height > screen.height * 2 / 3);
    height = height < room.height ? room.height : height;
    panel.frame = (Rect){room.x, screen.height - height, room.width, height};
    panel.indent = NUMBER_COLUMNS * FONT_WIDTH * panel.scale;
    lay_rows(&panel, columns);
    return panel;
}

static Panel menu_panel(const Hand *hand, const Story *story)
{
    const Bytecode *bytecode = story_bytecode(story);
    const ScriptId subject = aim_id(story, hand->menu);
    Panel panel = {.scale = story_scale(story)};
    for (int index = 0; index < bytecode->handler_count && panel.count < MAX_OPTIONS; index++) {
        const Handler *handler = &bytecode->handlers[index];
        if (handler->event == EVENT_ACTION && handler->subject == subject) {
            panel.actions[panel.count] = handler;
            panel.texts[panel.count++] = handler->label;
        }
    }
    const int columns = columns_in(story_screen(story).width, panel.scale);
    Rect frame = frame_around(lay_rows(&panel, columns), panel.scale);
    frame.x = hand->menu_at.x - 2 * PANEL_PADDING * panel.scale;
    frame.y = hand->menu_at.y - 2 * PANEL_PADDING * panel.scale;
    panel.frame = frame_within(frame, story_screen(story));
    lay_rows(&panel, columns);
    return panel;
}

Panel panel_showing(const Hand *hand, const Story *story)
{
    if (story_is_choosing(story))
        return choice_panel(story);
    return story_is_open(story) && aim_is_present(story, hand->menu) ? menu_panel(hand, story)
                                                                     : (Panel){0};
}

int panel_row_at(const Panel *panel, const Hand *hand)
{
    for (int row = 0; hand->has_pointer && row < panel->count; row++) {
        if (rect_contains(panel->rows[row], hand->pointer))
            return row;
    }
    return -1;
}

/* Speech */

static Rect speaker_bounds(const Story *story, const Instruction *command)
{
    if (command->op != OP_SAY)
        return (Rect){0};
    if (command->operands[0])
        return thing_bounds(story, command->operands[0]);
    return story->visit.has_hero ? look_bounds(hero_look(&story->visit, &story->bundle->adventure))
                                 : (Rect){0};
}

/* Above its speaker; or at the foot of the picture, where it would hide a face or has no speaker.
 */
Rect speech_frame(const Story *story)
{
    const Instruction *command = &story->floor->command;
    const int scale = story_scale(story);
    const int gap = GAP * scale;
    const Rect picture = picture_area(story);
    const Rect limits = {picture.x + gap, picture.y + gap, picture.width - 2 * gap,
                         picture.height - 2 * gap};
    const Rect speaker = speaker_bounds(story, command);
    const int widest = columns_in(limits.width, scale);
    const char *text = story->floor->thread.text;
    Rect frame = frame_around(prose_measure(text, smaller(widest, SPEECH_COLUMNS)), scale);
    if (!rect_is_empty(speaker) && speaker.y - gap - frame.height >= picture.y) {
        frame.x = speaker.x + (speaker.width - frame.width) / 2;
        frame.y = speaker.y - gap - frame.height;
        return frame_within(frame, limits);
    }

    frame = frame_around(prose_measure(text, widest), scale);
    if (command->op == OP_WRITE && command->operands[0] != NOWHERE) {
        frame.x = (int16_t)command->operands[0];
        frame.y = (int16_t)command->operands[1];
        return frame_within(frame, story_screen(story));
    }
    frame.x = limits.x + (limits.width - frame.width) / 2;
    frame.y = limits.y + limits.height;
    return frame_within(frame, limits);
}
