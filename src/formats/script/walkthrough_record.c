#include "compile/script/token.h"
#include "engine/adventure/stagehand.h"
#include "formats/script/walkthrough.h"

static void put_name(GString *text, const char *before, const char *name)
{
    g_autofree char *spelt = name_spell(name);
    g_string_append_printf(text, "%s%s", before, spelt);
}

static void put_quoted(GString *text, const char *before, const char *content)
{
    g_autofree char *spelt = text_spell(content);
    g_string_append_printf(text, "%s%s", before, spelt);
}

static const char *name_of(const Story *story, ScriptId id)
{
    return bytecode_symbol(story_bytecode(story), id)->name;
}

static void put_aim(GString *text, const Story *story, Aim aim)
{
    const Scene *scene = adventure_scene(&story->bundle->adventure, aim.hit.scene);
    if (!scene) {
        put_name(text, " ", name_of(story, aim.item));
        return;
    }
    const char *name = scene->hotspots[aim.hit.number].name;
    put_name(text, " ", name_of(story, stage_scene_id(story, aim.hit.scene)));
    put_name(text, ".", name);
    int first = 1;
    while (g_strcmp0(scene->hotspots[first].name, name) != 0)
        first++;
    if (first != aim.hit.number)
        g_string_append_printf(text, " %d", aim.hit.number);
}

static void put_wait(GString *text, uint32_t ticks)
{
    for (; ticks > 0; ticks -= MIN(ticks, UINT16_MAX))
        g_string_append_printf(text, "wait %u\n", MIN(ticks, UINT16_MAX));
}

void walkthrough_record(GString *text, const Story *story, const Act *act, uint32_t *last_tick)
{
    put_wait(text, story->visit.tick - *last_tick);
    *last_tick = story->visit.tick;
    if (story_is_open(story) && (story->visit.hero.is_walking || story->visit.errand.number))
        g_string_append(text, "now ");
    switch (act->kind) {
    case ACT_WALK:
        g_string_append_printf(text, "walk %d, %d", act->at.x, act->at.y);
        break;
    case ACT_CLICK:
        g_string_append(text, "click");
        break;
    case ACT_ACTION:
        put_quoted(text, "", act->action->label);
        break;
    case ACT_USE:
        put_name(text, "use ", name_of(story, act->held));
        g_string_append(text, " with");
        break;
    case ACT_CHOOSE:
        put_quoted(text, "choose ", thread_option(&story->floor->thread, act->option));
        break;
    default:
        g_string_append(text, act->kind == ACT_SKIP   ? "skip"
                              : act->kind == ACT_SAVE ? "save"
                                                      : "load");
    }
    if (act->kind == ACT_CLICK || act->kind == ACT_ACTION || act->kind == ACT_USE)
        put_aim(text, story, act->aim);
    g_string_append_c(text, '\n');
}

/* Only a story at rest is sure to be found as it was left. */
void walkthrough_conclude(GString *text, const Story *story, uint32_t last_tick)
{
    const bool is_at_rest =
        story_is_open(story) && !story->visit.hero.is_walking && !story->visit.errand.number;
    if (!is_at_rest && story->state != STORY_QUIT)
        return;
    put_wait(text, story->visit.tick - last_tick);
    const Bytecode *bytecode = story_bytecode(story);
    for (const Symbol *symbol = bytecode->symbols;
         symbol < bytecode->symbols + bytecode->symbol_count; symbol++) {
        if (symbol->kind == SYMBOL_ITEM && story->memory.values[symbol->id])
            g_string_append_printf(text, "expect has %s\n", symbol->name);
    }
    if (story_scene(story)) {
        put_name(text, "expect in ",
                 name_of(story, stage_scene_id(story, story->visit.location.scene)));
        g_string_append_c(text, '\n');
    }
    if (story->state == STORY_QUIT)
        g_string_append(text, "expect quit\n");
}
