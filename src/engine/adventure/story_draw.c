#include "engine/adventure/story_draw.h"

#include <limits.h>
#include <stdio.h>

#include "engine/adventure/panel.h"
#include "engine/adventure/pocket.h"
#include "engine/adventure/prose.h"
#include "engine/adventure/stagehand.h"
#include "engine/gfx/rect.h"
#include "engine/scene/compose.h"
#include "engine/sprite/attributes.h"

enum { NOTICE_TICKS = 2 * SCENE_TICKS_PER_SECOND, LONGEST_CAPTION = 256 };

typedef enum { INK_DARK, INK_RIM, INK_LIGHT, INK_ACCENT, INK_COUNT } Ink;

typedef struct {
    const Story *story;
    const Hand *hand;
    Surface *screen;
    ScreenPalette palette;
    uint8_t inks[INK_COUNT];
    int scale;
} Painter;

/* The interface's nearest, so that they are the same in every scene that has it. */
static void mix_inks(Painter *painter)
{
    static const Rgb wanted[INK_COUNT] = {
        {8, 8, 16}, {136, 136, 160}, {255, 255, 255}, {255, 216, 96}};
    if (!story_scene(painter->story)) {
        painter->palette = (ScreenPalette){.plan = {{INK_COUNT}}, .filled = {INK_COUNT}};
        for (int ink = 0; ink < INK_COUNT; ink++)
            painter->palette.palette.colours[ink] = wanted[ink];
    }
    for (int ink = 0; ink < INK_COUNT; ink++)
        painter->inks[ink] =
            screen_palette_nearest(&painter->palette, RANGE_INTERFACE, wanted[ink]);
    for (int ink = INK_RIM; ink < INK_COUNT; ink++) {
        if (painter->inks[ink] == painter->inks[INK_DARK])
            painter->inks[ink] = painter->inks[INK_LIGHT];
    }
}

static Rect inset(Rect rect, int x, int y)
{
    return (Rect){rect.x + x, rect.y + y, rect.width - 2 * x, rect.height - 2 * y};
}

/* With its corners cut. */
static void fill_box(const Painter *painter, Rect box, Ink ink)
{
    surface_fill(painter->screen, inset(box, painter->scale, 0), painter->inks[ink]);
    surface_fill(painter->screen, inset(box, 0, painter->scale), painter->inks[ink]);
}

static void draw_frame(const Painter *painter, Rect frame, Ink rim)
{
    fill_box(painter, frame, rim);
    fill_box(painter, inset(frame, painter->scale, painter->scale), INK_DARK);
}

static void draw_framed(const Painter *painter, Rect frame, const char *text, int typed, Ink ink)
{
    const int padding = PANEL_PADDING * painter->scale;
    draw_frame(painter, frame, ink == INK_ACCENT ? INK_ACCENT : INK_RIM);
    prose_draw(painter->screen, inset(frame, padding, padding), text, typed,
               (TextStyle){painter->inks[ink], painter->scale});
}

/* Items */

static IndexTable item_colours(Painter *painter, const SceneArt *art)
{
    const Scene *scene = story_scene(painter->story);
    if (scene && scene->is_spectrum)
        return (IndexTable){{painter->inks[INK_LIGHT], painter->inks[INK_DARK]}};
    return screen_palette_lay(&painter->palette, RANGE_PICTURE, &art->colouring);
}

/* In the middle of the cell. One without a picture shows what fits of its label. */
static void draw_item(Painter *painter, const Symbol *item, Rect cell)
{
    const Story *story = painter->story;
    const ScriptId picture = (ScriptId)item->number;
    const SceneArt *art = adventure_art(&story->bundle->adventure, stage_number(story, picture));
    if (!art) {
        const Rect area = inset(cell, painter->scale + 1, painter->scale + 1);
        const int room = area.width / FONT_WIDTH * (area.height / PROSE_LINE_HEIGHT - 1);
        prose_draw(painter->screen, area, item->label, room,
                   (TextStyle){painter->inks[INK_LIGHT], 1});
        return;
    }
    const Animation *animation = &art->animation;
    const int frame = stage_frame((uint16_t)item->part);
    const Sprite *sprite = animation->frames[frame < animation->frame_count ? frame : 0];
    const IndexTable table = item_colours(painter, art);
    const Rect bounds = {cell.x + (cell.width - sprite->width) / 2,
                         cell.y + (cell.height - sprite->height) / 2, sprite->width,
                         sprite->height};
    const Rect part = surface_clip(painter->screen, rect_intersect(bounds, cell));
    for (int y = part.y; y < part.y + part.height; y++) {
        for (int x = part.x; x < part.x + part.width; x++) {
            const int from = (y - bounds.y) * sprite->width + x - bounds.x;
            if (sprite->mask[from] == MASK_COVER || sprite->pixels[from])
                surface_row(painter->screen, y)[x] = table.of[sprite->pixels[from]];
        }
    }
}

static void draw_pocket(Painter *painter)
{
    const PocketSlots slots = pocket_slots(painter->story);
    const int first = hand_pocket_first(painter->hand, painter->story);
    for (int slot = 0; slot < slots.count; slot++) {
        const Symbol *item = pocket_item(painter->story, first + slot);
        if (!item)
            return;
        const Rect cell = pocket_slot(slots, slot);
        if (slots.is_improvised)
            draw_frame(painter, cell, INK_RIM);
        if (item->id != hand_held(painter->hand, painter->story))
            draw_item(painter, item, cell);
    }
    const TextStyle style = {painter->inks[INK_ACCENT], painter->scale};
    const Rect area = slots.area;
    if (slots.count > 0 && first > 0)
        font_draw_utf8(painter->screen, (Point){area.x, area.y}, "«", style);
    if (slots.count > 0 && pocket_item(painter->story, first + slots.count))
        font_draw_utf8(painter->screen,
                       (Point){area.x + area.width - FONT_WIDTH * style.scale, area.y}, "»", style);
}

/* Texts */

static void draw_speech(const Painter *painter)
{
    const Story *story = painter->story;
    const Instruction *command = &story->floor->command;
    draw_framed(painter, speech_frame(story), story->floor->thread.text,
                hand_typed(painter->hand, story),
                command->op == OP_SAY && command->operands[0] ? INK_ACCENT : INK_LIGHT);
}

static void draw_panel(const Painter *painter, const Panel *panel)
{
    draw_frame(painter, panel->frame, INK_RIM);
    for (int row = 0; row < panel->count; row++) {
        const bool is_pointed_at = row == panel_row_at(panel, painter->hand);
        Rect area = panel->rows[row];
        if (is_pointed_at)
            fill_box(painter, inset(area, -2 * panel->scale, 0), INK_ACCENT);
        const uint8_t ink = painter->inks[is_pointed_at ? INK_DARK : INK_LIGHT];
        const uint8_t faint = painter->inks[is_pointed_at ? INK_DARK : INK_RIM];
        if (panel->indent)
            font_draw_utf8(painter->screen, (Point){area.x, area.y}, (char[]){(char)('1' + row), 0},
                           (TextStyle){faint, panel->scale});
        area.x += panel->indent;
        area.width -= panel->indent;
        prose_draw(painter->screen, area, panel->texts[row], INT_MAX,
                   (TextStyle){ink, panel->scale});
    }
}

/* One line, centred on `at.x`, with its bottom at `at.y`. */
static void draw_label(const Painter *painter, const char *text, Point at, Ink ink)
{
    const int margin = 2 * painter->scale;
    Rect box = {.width = font_utf8_width(text, painter->scale) + 2 * margin,
                .height = FONT_HEIGHT * painter->scale + 2 * margin};
    box.x = at.x - box.width / 2;
    box.y = at.y - box.height;
    box = frame_within(box, story_screen(painter->story));
    fill_box(painter, box, INK_DARK);
    font_draw_utf8(painter->screen, (Point){box.x + margin, box.y + margin}, text,
                   (TextStyle){painter->inks[ink], painter->scale});
}

static void draw_caption(const Painter *painter, const char *text)
{
    const uint16_t *operands = painter->story->caption.operands;
    const int letter = FONT_WIDTH * painter->scale;
    const Point size =
        prose_measure(text, (operands[2] ? operands[2] : painter->screen->width) / letter);
    Rect area = {.width = size.x * letter, .height = size.y * PROSE_LINE_HEIGHT * painter->scale};
    area.x = (int16_t)operands[0] - area.width / 2;
    area.y = (int16_t)operands[1] - area.height / 2;
    prose_draw(painter->screen, area, text, INT_MAX,
               (TextStyle){painter->inks[INK_ACCENT], painter->scale});
}

/* The pointer */

static void draw_cross(const Painter *painter, Ink ink)
{
    static const Rect arms[] = {{-5, 0, 3, 1}, {3, 0, 3, 1}, {0, -5, 1, 3}, {0, 3, 1, 3}};
    const Point at = painter->hand->pointer;
    const int scale = painter->scale;
    for (int rim = 1; rim >= 0; rim--) {
        for (const Rect *arm = arms; arm < arms + sizeof arms / sizeof *arms; arm++) {
            const Rect area = {at.x + arm->x * scale, at.y + arm->y * scale, arm->width * scale,
                               arm->height * scale};
            surface_fill(painter->screen, inset(area, -rim, -rim),
                         painter->inks[rim ? INK_DARK : ink]);
        }
    }
}

static void draw_pointer(Painter *painter, bool has_panel)
{
    const Story *story = painter->story;
    const Point at = painter->hand->pointer;
    const Aim aim = has_panel ? (Aim){0} : hand_aim(painter->hand, story);
    const char *label = aim_label(story, aim);
    const Symbol *held = bytecode_symbol(story_bytecode(story), hand_held(painter->hand, story));
    int reach = 8 * painter->scale;
    char caption[LONGEST_CAPTION];
    if (held && !has_panel && story_is_open(story)) {
        const int side = story_screen(story).width / 8;
        draw_item(painter, held, (Rect){at.x - side / 2, at.y - side / 2, side, side});
        const bool has_aim = label && aim.item != held->id;
        snprintf(caption, sizeof caption, "%s%s%s", held->label, has_aim ? " → " : "",
                 has_aim ? label : "");
        label = caption;
        reach = side / 3;
    }
    if (label && story->caption.op)
        draw_caption(painter, label);
    else if (label)
        draw_label(painter, label, (Point){at.x, at.y - reach}, INK_LIGHT);
    draw_cross(painter, label                               ? INK_ACCENT
                        : story_is_open(story) || has_panel ? INK_LIGHT
                                                            : INK_RIM);
}

Palette story_draw(const Story *story, const Hand *hand, Translate *translate, Surface *screen)
{
    Painter painter = {story, hand, screen, .scale = story_scale(story)};
    if (story_scene(story))
        painter.palette = visit_compose(&story->visit, &story->bundle->adventure, screen);
    else
        surface_clear(screen, INK_DARK);
    mix_inks(&painter);

    const Panel panel = panel_showing(hand, story);
    draw_pocket(&painter);
    if (story_is_speaking(story))
        draw_speech(&painter);
    if (panel.count > 0)
        draw_panel(&painter, &panel);
    if (story->notice && story->visit.tick - story->notice_since < NOTICE_TICKS)
        draw_label(&painter, translate(story->notice),
                   (Point){screen->width / 2, 18 * painter.scale}, INK_ACCENT);
    if (hand->has_pointer)
        draw_pointer(&painter, panel.count > 0);
    return painter.palette.palette;
}
