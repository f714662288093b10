#include "engine/adventure/saved_game.h"

#include <stdlib.h>

#include "engine/adventure/stagehand.h"
#include "engine/base/text.h"

static const Seal seal = {"GRAVSAVE", 1};

typedef struct {
    ScriptId id;
    SymbolKind kind;
    uint16_t value;
} SavedValue;

typedef struct {
    SavedValue *values;
    int value_count;
    ScriptId scene;
    Point hero; /* in pixels, which outlive a change of the walk map's cells */
    Heading heading;
    Instruction *loads;
    int load_count;
    ScriptId loops[SAMPLER_CHANNELS];
} SavedGame;

static void transfer(Wire *wire, SavedGame *saved)
{
    saved->values =
        wire_list(wire, saved->values, sizeof(SavedValue), &saved->value_count, SCRIPT_ID_COUNT);
    for (int index = 0; index < saved->value_count; index++) {
        SavedValue *value = &saved->values[index];
        value->id = wire_u16(wire, value->id);
        value->kind = wire_u8(wire, (uint8_t)value->kind);
        value->value = wire_u16(wire, value->value);
    }
    saved->scene = wire_u16(wire, saved->scene);
    saved->hero.x = wire_int(wire, saved->hero.x, INT16_MIN, INT16_MAX);
    saved->hero.y = wire_int(wire, saved->hero.y, INT16_MIN, INT16_MAX);
    saved->heading = (Heading)wire_int(wire, (int)saved->heading, 0, HEADING_COUNT - 1);

    saved->loads =
        wire_list(wire, saved->loads, sizeof(Instruction), &saved->load_count, LOAD_COUNT);
    for (int index = 0; index < saved->load_count; index++) {
        Instruction *load = &saved->loads[index];
        load->op = (ScriptOp)wire_int(wire, (int)load->op, OP_LOAD_PICTURE, OP_LOAD_CLICK_MAP);
        wire_require(wire, load->op != OP_UNLOAD);
        for (int place = 0; place < MAX_OPERANDS; place++)
            load->operands[place] = wire_u16(wire, load->operands[place]);
    }
    for (int loop = 0; loop < SAMPLER_CHANNELS; loop++)
        saved->loops[loop] = wire_u16(wire, saved->loops[loop]);
}

static Point hero_pixel(const Story *story)
{
    if (!story->visit.has_hero)
        return (Point){0, 0};
    const Ground *ground = &story_scene(story)->ground;
    const Point place = story->visit.hero.place;
    const Rect area =
        cell_map_area(&ground->map, (Rect){place.x, place.y, ground->width, ground->height});
    return (Point){area.x + area.width / 2, area.y + area.height / 2};
}

Wire saved_game_write(const Story *story)
{
    const Bytecode *bytecode = story_bytecode(story);
    Instruction loads[LOAD_COUNT];
    SavedGame saved = {
        .values = calloc((size_t)bytecode->symbol_count + 1, sizeof(SavedValue)),
        .scene = stage_scene_id(story, story->visit.location.scene),
        .hero = hero_pixel(story),
        .heading = story->visit.hero.leg.heading,
        .loads = loads,
    };
    SavedValue *values = saved.values;
    if (!values)
        return (Wire){WIRE_NO_MEMORY};
    for (int index = 0; index < bytecode->symbol_count; index++) {
        const Symbol *symbol = &bytecode->symbols[index];
        if (symbol_has_value(symbol))
            values[saved.value_count++] =
                (SavedValue){symbol->id, symbol->kind, story->memory.values[symbol->id]};
    }
    for (int place = 0; place < LOAD_COUNT; place++) {
        if (story->loads[place].op)
            loads[saved.load_count++] = story->loads[place];
    }
    for (int loop = 0; loop < SAMPLER_CHANNELS; loop++)
        saved.loops[loop] = stage_loop(story, loop);

    Wire wire = wire_to_write(&seal);
    transfer(&wire, &saved);
    wire_finish(&wire);
    free(values);
    return wire;
}

static bool has(const Story *story, ScriptId id, SymbolKind kind)
{
    const Symbol *symbol = bytecode_symbol(story_bytecode(story), id);
    return symbol && symbol->kind == kind;
}

/* If its scene is gone, the game stays where it is. */
static void restore_scene(Story *story, const SavedGame *saved)
{
    const Adventure *adventure = &story->bundle->adventure;
    const SceneId id =
        has(story, saved->scene, SYMBOL_SCENE) ? stage_number(story, saved->scene) : 0;
    const Scene *scene = adventure_scene(adventure, id);
    const Point here = story->visit.hero.place;
    story->visit.interface.scene = 0;
    if (!scene) {
        const bool had_entered = story->has_entered;
        stage_enter(story, story->visit.location.scene, &here);
        story->has_entered = had_entered;
        return;
    }
    const Point place =
        scene->ground.map.cells ? ground_place_at(&scene->ground, saved->hero) : here;
    stage_enter(story, id, &place);
    story->visit.hero.leg.heading = saved->heading;
    for (int index = 0; index < saved->load_count; index++) {
        const Instruction *load = &saved->loads[index];
        if (has(story, load->operands[0], (SymbolKind)op_info(load->op)->operands[0]))
            stage_load(story, load);
    }
}

WireFault saved_game_restore(Story *story, const void *data, size_t size)
{
    Wire wire = wire_to_read(&seal, data, size);
    SavedGame saved = {0};
    transfer(&wire, &saved);
    if (wire_finish(&wire) == WIRE_OK) {
        for (int index = 0; index < saved.value_count; index++) {
            const SavedValue *value = &saved.values[index];
            if (has(story, value->id, value->kind))
                story->memory.values[value->id] = value->value;
        }
        restore_scene(story, &saved);
        stage_stop_sound(story, 0);
        for (int loop = SAMPLER_CHANNELS - 1; loop >= 0; loop--)
            stage_play_sound(story, saved.loops[loop], true);
    }
    arena_free(wire.arena);
    return wire.fault;
}

static void notify(Story *story, const char *notice)
{
    story->notice = notice;
    story->notice_since = story->visit.tick;
}

void story_save_game(Story *story)
{
    const Host *host = &story->host;
    const Wire wire = saved_game_write(story);
    const bool is_saved =
        !wire.fault && host->save && host->save(host->data, wire.written, wire.size);
    free(wire.written);
    notify(story, is_saved ? N_("Game saved") : N_("The game could not be saved"));
}

void story_load_game(Story *story)
{
    size_t size = 0;
    const uint8_t *data = story->host.load ? story->host.load(story->host.data, &size) : NULL;
    story->load_fault = data ? saved_game_restore(story, data, size) : WIRE_OK;
    if (!data)
        notify(story, N_("There is no saved game"));
    else if (story->load_fault == WIRE_LATER_VERSION)
        notify(story, N_("The saved game is too new"));
    else
        notify(story, story->load_fault ? N_("The saved game is damaged") : N_("Game loaded"));
}
