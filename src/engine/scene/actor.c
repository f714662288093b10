#include "engine/scene/actor.h"

static int64_t art_ticks(const SceneArt *art, uint32_t scene_ticks)
{
    return (int64_t)scene_ticks * art->rate / (10 * SCENE_TICKS_PER_SECOND);
}

Look actor_look(const Actor *actor, const Visit *visit, const Adventure *adventure)
{
    const SceneArt *art = adventure_art(adventure, actor->art);
    if (!art || actor->hidden)
        return (Look){0};
    Animation animation = art->animation;
    Look look = {actor->art, NULL, actor->at, actor->flipped};
    if (art->rate == 0) {
        const bool exists = actor->frame >= 0 && actor->frame < animation.frame_count;
        look.sprite = animation.frames[exists ? actor->frame : 0];
    } else {
        /* A flipped actor is played in a mirror, so that it moves the way that it faces. */
        const Scene *scene = adventure_scene(adventure, visit->location.scene);
        const int mirror = scene->width - 1;
        animation.start = (Point){actor->flipped ? mirror - actor->at.x : actor->at.x, actor->at.y};
        animation.backdrop = (Surface){NULL, scene->width, scene->height};
        animation.range = animation_range(&animation);
        animation.loops = actor->loops || (animation.loops && !actor->stops);
        const int64_t tick = art_ticks(art, visit->tick - actor->since);
        const Pose pose =
            animation_pose(&animation, tick / (actor->divider > 1 ? actor->divider : 1));
        look.sprite = animation.frames[animation.steps[pose.step].frame];
        look.at = (Point){actor->flipped ? mirror - pose.place.x : pose.place.x, pose.place.y};
        look.flipped ^= animation.steps[pose.step].flipped;
    }
    const Rect bounds = look_bounds(look);
    look.baseline = bounds.y + bounds.height - 1 + actor->depth;
    return look;
}

static Actor facing(const ArtId arts[HEADING_COUNT], Heading heading)
{
    if (arts[heading] || heading > HEADING_RIGHT)
        return (Actor){arts[heading]};
    return (Actor){arts[heading == HEADING_LEFT ? HEADING_RIGHT : HEADING_LEFT], .flipped = true};
}

static Actor hero_actor(const Hero *hero, const Visit *visit)
{
    const Heading heading = visit->hero.leg.heading;
    Actor actor = facing(hero->stands, heading);
    actor.since = visit->hero_since;
    if (actor.art && !visit->hero.is_walking)
        return actor;
    actor = facing(hero->walks, heading);
    for (Heading other = 0; !actor.art && other <= HEADING_DOWN; other++)
        actor.art = hero->walks[other] ? hero->walks[other] : hero->stands[other];
    actor.since = visit->hero.is_walking ? visit->hero_since : visit->tick;
    return actor;
}

Look hero_look(const Visit *visit, const Adventure *adventure)
{
    const Scene *scene = adventure_scene(adventure, visit->location.scene);
    if (!scene)
        return (Look){0};
    const Actor actor = hero_actor(&scene->hero, visit);
    Look look = actor_look(&actor, visit, adventure);
    look.at = walker_feet(&visit->hero, &scene->ground);
    look.baseline = look.at.y;
    if (look.sprite && look.sprite->anchor.x == 0 && look.sprite->anchor.y == 0) {
        look.at.x += (look.flipped ? look.sprite->width - 1 : -look.sprite->width) / 2;
        look.at.y -= look.sprite->height - 1;
    }
    return look;
}
