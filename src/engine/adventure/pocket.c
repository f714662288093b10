#include "engine/adventure/pocket.h"

#include "engine/adventure/stagehand.h"
#include "engine/gfx/rect.h"

enum { IMPROVISED_SLOTS_ACROSS = 10 };

/* The item with the lowest turn past `turn`. */
static const Symbol *item_after(const Story *story, uint16_t turn)
{
    const Bytecode *bytecode = story_bytecode(story);
    const uint16_t *values = story->memory.values;
    const Symbol *next = NULL;
    for (int index = 0; index < bytecode->symbol_count; index++) {
        const Symbol *item = &bytecode->symbols[index];
        if (item->kind == SYMBOL_ITEM && values[item->id] > turn &&
            (!next || values[item->id] < values[next->id]))
            next = item;
    }
    return next;
}

const Symbol *pocket_item(const Story *story, int position)
{
    const Symbol *item = item_after(story, 0);
    for (; item && position > 0; position--)
        item = item_after(story, story->memory.values[item->id]);
    return item;
}

int pocket_count(const Story *story)
{
    int count = 0;
    for (const Symbol *item = item_after(story, 0); item; count++)
        item = item_after(story, story->memory.values[item->id]);
    return count;
}

/* The turns close up as it goes, so they never run out. */
void pocket_take(Story *story, ScriptId id)
{
    uint16_t *values = story->memory.values;
    if (!id || values[id])
        return;
    uint16_t turn = 0;
    for (const Symbol *item; (item = item_after(story, turn));)
        values[item->id] = ++turn;
    values[id] = (uint16_t)(turn + 1);
}

PocketSlots pocket_slots(const Story *story)
{
    const Scene *scene = story_scene(story);
    if (!scene || (!story->pocket && !story->visit.has_hero))
        return (PocketSlots){0};
    if (!story->pocket) {
        const int side = scene->width / IMPROVISED_SLOTS_ACROSS;
        const int carried = pocket_count(story);
        const int count = carried < IMPROVISED_SLOTS_ACROSS ? carried : IMPROVISED_SLOTS_ACROSS;
        return (PocketSlots){
            {scene->width - count * side, scene->height - side, count * side, side}, count, true};
    }
    const Rect area = thing_bounds(story, story->pocket);
    if (rect_is_empty(area))
        return (PocketSlots){0};
    const int count = story->pocket_slots ? story->pocket_slots : area.width / area.height;
    return (PocketSlots){area, count < 1 ? 1 : count > area.width ? area.width : count};
}

Rect pocket_slot(PocketSlots slots, int slot)
{
    const Rect area = slots.area;
    const int width = area.width / slots.count;
    return (Rect){area.x + (int)((int64_t)slot * area.width / slots.count), area.y, width,
                  area.height};
}
