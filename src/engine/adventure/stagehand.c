#include "engine/adventure/stagehand.h"

#include <string.h>

#include "engine/gfx/rect.h"
#include "engine/scene/actor.h"

static const Adventure *adventure_of(const Story *story)
{
    return &story->bundle->adventure;
}

static const Symbol *symbol_of(const Story *story, ScriptId id, SymbolKind kind)
{
    const Symbol *symbol = bytecode_symbol(story_bytecode(story), id);
    return symbol && symbol->kind == kind ? symbol : NULL;
}

int stage_number(const Story *story, ScriptId id)
{
    const Symbol *symbol = bytecode_symbol(story_bytecode(story), id);
    return symbol ? symbol->number : 0;
}

/* With a name of NULL, any will do. */
static ScriptId find_id(const Story *story, SymbolKind kind, int number, const char *name)
{
    const Bytecode *bytecode = story_bytecode(story);
    for (int index = 0; index < bytecode->symbol_count; index++) {
        const Symbol *symbol = &bytecode->symbols[index];
        if (symbol->kind == kind && symbol->number == number &&
            (!name || strcmp(symbol->name, name) == 0))
            return symbol->id;
    }
    return 0;
}

/* Things */

static const Setting *setting_of(const Story *story, SceneId scene)
{
    if (scene && scene == story->visit.location.scene)
        return &story->visit.location;
    return scene && scene == story->visit.interface.scene ? &story->visit.interface : NULL;
}

/* NULL unless the thing has one, in a scene that is showing. */
static const Actor *actor_of(const Story *story, const Symbol *thing)
{
    const Setting *setting = thing ? setting_of(story, thing->number) : NULL;
    const bool has_actor = setting && thing->part >= 1 && thing->part <= SCENE_MAX_ACTORS;
    return has_actor ? &setting->actors[thing->part - 1] : NULL;
}

static void dress(Story *story, const Symbol *thing)
{
    Actor *actor = (Actor *)actor_of(story, thing);
    const uint16_t value = story->memory.values[thing->id];
    if (!actor || value == THING_AS_MADE)
        return;
    actor->hidden = value == THING_HIDDEN;
    actor->frame = value - THING_SHOWN;
    actor->since = story->visit.tick;
}

void thing_set(Story *story, ScriptId id, uint16_t value)
{
    const Symbol *thing = symbol_of(story, id, SYMBOL_THING);
    if (!thing)
        return;
    story->memory.values[id] = value;
    dress(story, thing);
}

Hit thing_hit(const Story *story, ScriptId id)
{
    const Symbol *thing = symbol_of(story, id, SYMBOL_THING);
    const Scene *scene = thing ? adventure_scene(adventure_of(story), thing->number) : NULL;
    for (int number = 1; scene && number <= SCENE_MAX_HOTSPOTS; number++) {
        const char *name = scene->hotspots[number].name;
        if (name && strcmp(name, thing->name) == 0)
            return (Hit){thing->number, (uint8_t)number};
    }
    return (Hit){0};
}

Rect thing_bounds(const Story *story, ScriptId id)
{
    const Actor *actor = actor_of(story, symbol_of(story, id, SYMBOL_THING));
    if (actor && !actor->hidden)
        return look_bounds(actor_look(actor, &story->visit, adventure_of(story)));
    const Hit first = thing_hit(story, id);
    const Scene *scene = adventure_scene(adventure_of(story), first.scene);
    if (!scene || !setting_of(story, first.scene))
        return (Rect){0};
    const Hotspot *hotspots = scene->hotspots;
    Rect bounds = hotspots[first.number].bounds;
    for (int number = first.number + 1; number <= SCENE_MAX_HOTSPOTS; number++) {
        if (hotspots[number].name &&
            strcmp(hotspots[number].name, hotspots[first.number].name) == 0)
            bounds = rect_unite(bounds, hotspots[number].bounds);
    }
    return bounds;
}

ScriptId aim_id(const Story *story, Aim aim)
{
    const Hotspot *hotspot = hit_hotspot(aim.hit, adventure_of(story));
    return hotspot ? find_id(story, SYMBOL_THING, aim.hit.scene, hotspot->name) : aim.item;
}

/* A thing whose actor begins hidden cannot be clicked until it is shown. */
static bool is_hidden(const Story *story, ScriptId id)
{
    const Actor *actor = actor_of(story, symbol_of(story, id, SYMBOL_THING));
    return actor ? actor->hidden : id && story->memory.values[id] == THING_HIDDEN;
}

bool aim_is_present(const Story *story, Aim aim)
{
    if (!hit_hotspot(aim.hit, adventure_of(story)))
        return symbol_of(story, aim.item, SYMBOL_ITEM) && story->memory.values[aim.item];
    for (int map = 0; map < STAGE_MAP_COUNT; map++) {
        if (stage_map_scene(story, map) == aim.hit.scene)
            return !is_hidden(story, aim_id(story, aim));
    }
    return false;
}

const char *aim_label(const Story *story, Aim aim)
{
    const Hotspot *hotspot = hit_hotspot(aim.hit, adventure_of(story));
    const Symbol *item = symbol_of(story, aim.item, SYMBOL_ITEM);
    if (hotspot)
        return hotspot->name;
    return item ? item->label : NULL;
}

/* Maps */

static Point place_of(const Instruction *command)
{
    const uint16_t *operands = command->operands;
    return operands[1] == NOWHERE ? (Point){0, 0}
                                  : (Point){(int16_t)operands[1], (int16_t)operands[2]};
}

SceneId stage_map_scene(const Story *story, int map)
{
    if (map == 1)
        return stage_number(story, story->loads[LOAD_CLICK_MAP].operands[0]);
    return map == 0 ? story->visit.interface.scene : story->visit.location.scene;
}

static Point map_offset(const Story *story, SceneId scene)
{
    const bool is_loaded = scene == stage_map_scene(story, 1);
    return is_loaded ? place_of(&story->loads[LOAD_CLICK_MAP]) : (Point){0, 0};
}

Hit stage_hit(const Story *story, Point pixel)
{
    for (int map = 0; map < STAGE_MAP_COUNT; map++) {
        const SceneId id = stage_map_scene(story, map);
        const Scene *scene = adventure_scene(adventure_of(story), id);
        const Point offset = map_offset(story, id);
        const Point within = {pixel.x - offset.x, pixel.y - offset.y};
        const Hit hit = {id, scene ? cell_map_at(&scene->click_map, within) : 0};
        if (aim_is_present(story, (Aim){hit}))
            return hit;
    }
    return (Hit){0};
}

Rect stage_hit_bounds(const Story *story, Hit hit)
{
    const Point offset = map_offset(story, hit.scene);
    const Rect bounds = hit_hotspot(hit, adventure_of(story))->bounds;
    return (Rect){bounds.x + offset.x, bounds.y + offset.y, bounds.width, bounds.height};
}

/* Scenes */

bool stage_enter(Story *story, SceneId scene, const Point *place)
{
    if (!visit_enter(&story->visit, adventure_of(story), scene, place))
        return false;
    story->has_entered = true;
    story->errand = (Act){ACT_NONE};
    memset(story->loads, 0, sizeof story->loads);
    for (Strand *strand = story->strands + 1; strand < story->strands + STRAND_COUNT; strand++) {
        strand->state = STRAND_IDLE;
        if (story->floor == strand)
            story->floor = NULL;
    }
    const Bytecode *bytecode = story_bytecode(story);
    for (int index = 0; index < bytecode->symbol_count; index++) {
        if (bytecode->symbols[index].kind == SYMBOL_THING)
            dress(story, &bytecode->symbols[index]);
    }
    return true;
}

ScriptId stage_scene_id(const Story *story, SceneId scene)
{
    return find_id(story, SYMBOL_SCENE, scene, NULL);
}

const Handler *stage_greeting(const Story *story)
{
    const ScriptId scene = stage_scene_id(story, story->visit.location.scene);
    return story_scene(story) ? bytecode_handler(story_bytecode(story), EVENT_ENTER, scene, 0)
                              : NULL;
}

void stage_walk(Story *story, Point pixel)
{
    story->errand = (Act){ACT_NONE};
    if (story->visit.has_hero)
        visit_send(&story->visit, adventure_of(story),
                   ground_place_at(&story_scene(story)->ground, pixel), (Hit){0});
}

/* Loading */

static bool is_same_figure(const Story *story, ArtId a, ArtId b)
{
    const SceneArt *first = adventure_art(adventure_of(story), a);
    const SceneArt *second = adventure_art(adventure_of(story), b);
    return first && second && first->animation.frames == second->animation.frames;
}

/* The one that has this art already, or else a free one; -1 if there is none. */
static int find_prop(const Story *story, ArtId art)
{
    int found = -1;
    for (int place = SCENE_MAX_ACTORS - 1; place >= ACTOR_FIRST_PROP; place--) {
        const ArtId there = story->visit.location.actors[place].art;
        if (story->loads[place].op && is_same_figure(story, there, art))
            return place;
        found = there ? found : place;
    }
    return found;
}

static int find_slot(Story *story, ArtId art, int preferred)
{
    for (int slot = 0; slot < CHARACTER_SLOTS; slot++) {
        if (is_same_figure(story, story->visit.location.actors[slot].art, art))
            return slot;
    }
    return visit_load_character(&story->visit, art, preferred);
}

static int find_place(Story *story, const Instruction *command, ArtId art)
{
    if (command->op == OP_LOAD_CHARACTER)
        return find_slot(story, art, stage_frame(command->operands[2]));
    if (command->op == OP_LOAD_PORTRAIT)
        return ACTOR_PORTRAIT;
    const bool is_backdrop = command->op == OP_LOAD_PICTURE && command->operands[1] == NOWHERE;
    return is_backdrop ? LOAD_PICTURE : find_prop(story, art);
}

static Actor *actor_at(Setting *setting, int place)
{
    return place == LOAD_PICTURE ? &setting->picture : &setting->actors[place];
}

void stage_load(Story *story, const Instruction *command)
{
    const uint16_t *operands = command->operands;
    if (command->op == OP_LOAD_CLICK_MAP) {
        story->loads[LOAD_CLICK_MAP] = *command;
        return;
    }
    const ArtId art = stage_number(story, operands[0]);
    const int place =
        adventure_art(adventure_of(story), art) ? find_place(story, command, art) : -1;
    if (place < 0 || !story_scene(story))
        return;

    Actor *actor = actor_at(&story->visit.location, place);
    if (place >= ACTOR_FIRST_PROP && place < SCENE_MAX_ACTORS)
        *actor = (Actor){.at = place_of(command)};
    visit_load(&story->visit, actor, art);
    story->loads[place] = *command;
    if (command->op == OP_LOAD_ANIM) {
        actor->divider = operands[3];
        actor->loops = operands[4] == LOOP_ALWAYS;
        actor->stops = operands[4] == LOOP_NEVER;
    } else {
        actor->frame = stage_frame(operands[command->op == OP_LOAD_PICTURE ? 3 : 1]);
    }
    /* So that a saved game brings it back to this very slot. */
    if (command->op == OP_LOAD_CHARACTER)
        story->loads[place].operands[2] = (uint16_t)(place + 1);
}

/* By name, which a sprite shares with its animation, and art with itself in another palette. */
void stage_unload(Story *story, ScriptId art)
{
    const Scene *scene = story_scene(story);
    const Symbol *wanted = symbol_of(story, art, SYMBOL_ART);
    for (int place = 0; wanted && place <= LOAD_PICTURE; place++) {
        const Symbol *loaded = symbol_of(story, story->loads[place].operands[0], SYMBOL_ART);
        if (!loaded || strcmp(loaded->name, wanted->name) != 0)
            continue;
        story->loads[place] = (Instruction){0};
        *actor_at(&story->visit.location, place) =
            place == LOAD_PICTURE ? scene->picture : scene->actors[place];
    }
}

/* Sound */

static const Sound *sound_of(const Story *story, ScriptId id)
{
    const Symbol *symbol = symbol_of(story, id, SYMBOL_SOUND);
    const bool exists =
        symbol && symbol->number >= 1 && symbol->number <= story->bundle->sound_count;
    return exists ? &story->bundle->sounds[symbol->number - 1] : NULL;
}

void stage_play_sound(Story *story, ScriptId id, bool loops)
{
    const Sound *sound = sound_of(story, id);
    if (sound)
        sampler_play(&story->sampler, sound, loops);
}

void stage_stop_sound(Story *story, ScriptId id)
{
    const Sound *sound = sound_of(story, id);
    if (sound || !id)
        sampler_stop(&story->sampler, sound);
}

ScriptId stage_loop(const Story *story, int number)
{
    const Channel *channel = &story->sampler.channels[number];
    for (int index = 0; channel->is_playing && channel->loops && index < story->bundle->sound_count;
         index++) {
        if (story->bundle->sounds[index].bytes == channel->decoder.sound.bytes)
            return find_id(story, SYMBOL_SOUND, index + 1, NULL);
    }
    return 0;
}
