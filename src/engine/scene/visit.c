#include "engine/scene/visit.h"

#include <string.h>

#include "engine/gfx/rect.h"

static Setting set_up(const Adventure *adventure, SceneId id, uint32_t since)
{
    const Scene *scene = adventure_scene(adventure, id);
    if (!scene)
        return (Setting){0};
    Setting setting = {id, scene->picture};
    memcpy(setting.actors, scene->actors, sizeof setting.actors);
    setting.picture.since = since;
    for (int place = 0; place < SCENE_MAX_ACTORS; place++)
        setting.actors[place].since = since;
    return setting;
}

bool visit_enter(Visit *visit, const Adventure *adventure, SceneId id, const Point *place)
{
    const Scene *scene = adventure_scene(adventure, id);
    if (!scene)
        return false;
    if (!visit->location.scene)
        visit->hero.leg.heading = HEADING_DOWN;
    visit->location = set_up(adventure, id, visit->tick);
    if (visit->interface.scene != scene->interface)
        visit->interface = set_up(adventure, scene->interface, visit->tick);
    visit->has_hero = walker_put(&visit->hero, &scene->ground, place ? *place : scene->start);
    visit->hero_since = visit->tick;
    visit->errand = (Hit){0};
    return true;
}

void visit_refresh(Visit *visit, const Adventure *adventure, SceneId id)
{
    const Scene *scene = adventure_scene(adventure, id);
    if (!scene)
        return;
    visit->location = set_up(adventure, id, visit->location.picture.since);
    visit->interface = set_up(adventure, scene->interface, visit->interface.picture.since);
    if (visit->has_hero && ground_fits(&scene->ground, visit->hero.place))
        return;
    const Point place = visit->has_hero ? visit->hero.place : scene->start;
    visit->has_hero = walker_put(&visit->hero, &scene->ground, place);
    visit->errand = (Hit){0};
}

const Hotspot *hit_hotspot(Hit hit, const Adventure *adventure)
{
    const Scene *scene = adventure_scene(adventure, hit.scene);
    return scene && scene->hotspots[hit.number].name ? &scene->hotspots[hit.number] : NULL;
}

static Hit hit_in(const Setting *setting, const Adventure *adventure, Point pixel)
{
    const Scene *scene = adventure_scene(adventure, setting->scene);
    const Hit hit = {setting->scene, scene ? cell_map_at(&scene->click_map, pixel) : 0};
    return hit_hotspot(hit, adventure) && !setting->disabled[hit.number] ? hit : (Hit){0};
}

Hit visit_hit(const Visit *visit, const Adventure *adventure, Point pixel)
{
    const Hit hit = hit_in(&visit->interface, adventure, pixel);
    return hit.number ? hit : hit_in(&visit->location, adventure, pixel);
}

static const Ground *ground_of(const Visit *visit, const Adventure *adventure)
{
    return &adventure_scene(adventure, visit->location.scene)->ground;
}

static bool needs_walk(const Visit *visit, Hit errand)
{
    return visit->has_hero && (!errand.number || errand.scene == visit->location.scene);
}

void visit_send(Visit *visit, const Adventure *adventure, Point place, Hit errand)
{
    visit->errand = errand;
    if (!needs_walk(visit, errand))
        return;
    if (!visit->hero.is_walking)
        visit->hero_since = visit->tick;
    walker_send(&visit->hero, ground_of(visit, adventure), place);
    if (!point_equal(visit->hero.goal, place))
        visit->errand = (Hit){0};
}

void visit_click(Visit *visit, const Adventure *adventure, Point pixel)
{
    const Hit hit = visit_hit(visit, adventure, pixel);
    const Ground *ground = ground_of(visit, adventure);
    const Rect floor = cell_map_area(&ground->map, (Rect){0, 0, 0, ground->map.rows});
    if (hit.number)
        visit_send(visit, adventure, hit_hotspot(hit, adventure)->approach, hit);
    else if (visit->has_hero && pixel.y >= floor.y && pixel.y < floor.y + floor.height)
        visit_send(visit, adventure, ground_place_at(ground, pixel), hit);
}

static Heading heading_towards(Rect thing, Point feet)
{
    if (feet.x < thing.x)
        return HEADING_RIGHT;
    if (feet.x >= thing.x + thing.width)
        return HEADING_LEFT;
    return feet.y < thing.y ? HEADING_DOWN : HEADING_UP;
}

Hit visit_tick(Visit *visit, const Adventure *adventure)
{
    const Scene *scene = adventure_scene(adventure, visit->location.scene);
    Walker *hero = &visit->hero;
    visit->tick++;
    if (walker_tick(hero, &scene->ground, scene->hero.speed))
        visit->hero_since = visit->tick;

    const Hit errand = visit->errand;
    const Hotspot *hotspot = hit_hotspot(errand, adventure);
    if (!hotspot || (needs_walk(visit, errand) && hero->is_walking))
        return (Hit){0};
    visit->errand = (Hit){0};
    if (!needs_walk(visit, errand))
        return errand;
    if (!point_equal(hero->place, hero->goal))
        return (Hit){0};
    hero->leg.heading = heading_towards(hotspot->bounds, walker_feet(hero, &scene->ground));
    return errand;
}

bool visit_take_exit(Visit *visit, const Adventure *adventure, Hit hit)
{
    const Hotspot *hotspot = hit_hotspot(hit, adventure);
    return hotspot && visit_enter(visit, adventure, hotspot->exit, &hotspot->entry);
}

void visit_load(const Visit *visit, Actor *actor, ArtId art)
{
    actor->art = art;
    actor->frame = 0;
    actor->hidden = false;
    actor->since = visit->tick;
}

int visit_load_character(Visit *visit, ArtId art, int preferred_slot)
{
    Actor *slots = visit->location.actors;
    int chosen = -1;
    for (int turn = 0; turn < CHARACTER_SLOTS; turn++) {
        const int slot = (int)((unsigned)(preferred_slot + turn) % CHARACTER_SLOTS);
        if (slots[slot].art == art || (chosen < 0 && (!slots[slot].art || slots[slot].hidden)))
            chosen = slot;
    }
    if (chosen >= 0)
        visit_load(visit, &slots[chosen], art);
    return chosen;
}
