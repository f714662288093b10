#include "engine/scene/compose.h"

#include <stdlib.h>
#include <string.h>

#include "engine/gfx/font.h"
#include "engine/gfx/rect.h"
#include "engine/scene/actor.h"
#include "engine/sprite/attributes.h"

enum { MAX_CELLS_A_SIDE = SCENE_MAX_SIDE / ZX_CELL, FLASH_TICKS = 22, CAPTION_GAP = 3 };

static const Rgb black = {0, 0, 0};
static const Rgb white = {255, 255, 255};

typedef struct {
    const Visit *visit;
    const Adventure *adventure;
    const Scene *scene;
    Surface *screen;
    Surface attributes; /* on the Spectrum */
    ScreenPalette palette;
} Composer;

/* Among things on one baseline, later kinds are in front. */
typedef enum { THING_WALK_BEHIND, THING_ACTOR, THING_HERO } ThingKind;

typedef struct {
    ThingKind kind;
    int number; /* of a walk-behind, or an actor's place */
    Look look;
    IndexTable table;
} Thing;

static IndexTable lay_colours(Composer *composer, ArtId id, PaletteRange range)
{
    const SceneArt *art = adventure_art(composer->adventure, id);
    if (!art || composer->scene->is_spectrum)
        return (IndexTable){{0, 1}};
    return screen_palette_lay(&composer->palette, range, &art->colouring);
}

/* A hidden actor keeps its colours, so that showing it moves no others. */
static Thing actor_thing(Composer *composer, const Actor *actor, int place, PaletteRange range)
{
    return (Thing){THING_ACTOR, place, actor_look(actor, composer->visit, composer->adventure),
                   lay_colours(composer, actor->art, range)};
}

/* A hero who is not there keeps its colours too. */
static void add_hero(Composer *composer, Thing *things, size_t *count)
{
    const Hero *hero = &composer->scene->hero;
    for (int heading = 0; heading < HEADING_COUNT; heading++) {
        lay_colours(composer, hero->walks[heading], RANGE_PICTURE);
        lay_colours(composer, hero->stands[heading], RANGE_PICTURE);
    }
    if (!composer->visit->has_hero)
        return;
    const Look look = hero_look(composer->visit, composer->adventure);
    things[(*count)++] =
        (Thing){THING_HERO, 0, look, lay_colours(composer, look.art, RANGE_PICTURE)};
}

/* Draws the part of a thing that is within `area`, a row at a time in the screen's indices. A
 * walk-behind leaves out whatever is not its own. */
static void draw_rows(const Composer *composer, const Thing *thing, Rect area)
{
    const Sprite *sprite = thing->look.sprite;
    const Rect bounds = look_bounds(thing->look);
    const Rect part = surface_clip(composer->screen, rect_intersect(area, bounds));
    const int step = thing->look.flipped ? -1 : 1;
    const int first = step > 0 ? part.x - bounds.x : bounds.x + bounds.width - 1 - part.x;
    uint8_t pixels[SCENE_MAX_SIDE];
    uint8_t mask[SCENE_MAX_SIDE];
    const Sprite row = {part.width, 1, .pixels = pixels, .mask = mask};

    for (int y = part.y; y < part.y + part.height; y++) {
        ptrdiff_t from = (ptrdiff_t)(y - bounds.y) * sprite->width + first;
        for (int x = 0; x < part.width; x++, from += step) {
            const uint8_t own = sprite->pixels[from];
            mask[x] = sprite->mask[from];
            pixels[x] = own || mask[x] == MASK_COVER ? thing->table.of[own] : 0;
        }
        for (int x = 0; thing->kind == THING_WALK_BEHIND && x < part.width; x++) {
            if (composer->scene->behind_map[y * composer->scene->width + part.x + x] !=
                thing->number) {
                pixels[x] = 0;
                mask[x] = MASK_KEEP;
            }
        }
        sprite_draw(composer->screen, &row, (Point){part.x, y}, false);
    }
}

/* Stands in for a hero who has no art yet. */
static void draw_pawn(const Composer *composer, Point feet)
{
    static const Rect parts[] = {{-2, -16, 4, 4}, {-3, -11, 6, 6}, {-3, -5, 2, 5}, {1, -5, 2, 5}};
    const bool is_spectrum = composer->scene->is_spectrum;
    const int unit = is_spectrum ? 2 : 4;
    const uint8_t dark = is_spectrum ? 1 : screen_palette_nearest(&composer->palette, 0, black);
    const uint8_t light = is_spectrum ? 0 : screen_palette_nearest(&composer->palette, 0, white);
    for (int rim = 1; rim >= 0; rim--) {
        for (const Rect *part = parts; part < parts + sizeof parts / sizeof *parts; part++) {
            const Rect area = {feet.x + part->x * unit - rim, feet.y + part->y * unit - rim,
                               part->width * unit + 2 * rim, part->height * unit + 2 * rim};
            surface_fill(composer->screen, area, rim ? dark : light);
        }
    }
}

static void draw_thing(Composer *composer, const Thing *thing)
{
    const Look *look = &thing->look;
    if (!look->sprite) {
        if (thing->kind == THING_HERO)
            draw_pawn(composer, look->at);
    } else if (thing->kind == THING_WALK_BEHIND) {
        draw_rows(composer, thing, composer->scene->walk_behinds[thing->number].bounds);
    } else {
        draw_rows(composer, thing, look_bounds(*look));
        if (composer->scene->is_spectrum && look->sprite->attributes)
            attributes_draw(&composer->attributes, look->sprite, look->at, look->flipped);
    }
}

static int compare_depths(const void *first, const void *second)
{
    const Thing *a = first;
    const Thing *b = second;
    if (a->look.baseline != b->look.baseline)
        return a->look.baseline < b->look.baseline ? -1 : 1;
    return a->kind != b->kind ? (int)a->kind - (int)b->kind : a->number - b->number;
}

/* All but the portrait. */
static void draw_setting(Composer *composer, const Setting *setting, bool is_interface)
{
    const Thing picture =
        actor_thing(composer, &setting->picture, 0, is_interface ? RANGE_INTERFACE : RANGE_PICTURE);
    /* As in the sprite editor, a Spectrum picture without attributes is black on white. */
    surface_fill(&composer->attributes, attributes_reach(look_bounds(picture.look)),
                 ATTRIBUTE_PLAIN);
    draw_thing(composer, &picture);

    Thing things[1 + SCENE_MAX_ACTORS + SCENE_MAX_WALK_BEHINDS];
    size_t count = 0;
    if (!is_interface)
        add_hero(composer, things, &count);
    for (int place = 0; place < SCENE_MAX_ACTORS; place++) {
        if (place != ACTOR_PORTRAIT && setting->actors[place].art)
            things[count++] = actor_thing(composer, &setting->actors[place], place,
                                          is_interface ? RANGE_INTERFACE : actor_range(place));
    }
    for (int number = 1; !is_interface && number <= SCENE_MAX_WALK_BEHINDS; number++) {
        const WalkBehind *behind = &composer->scene->walk_behinds[number];
        if (behind->bounds.width == 0)
            continue;
        things[count] = (Thing){THING_WALK_BEHIND, number, picture.look, picture.table};
        things[count++].look.baseline = behind->baseline;
    }
    qsort(things, count, sizeof *things, compare_depths);
    for (size_t position = 0; position < count; position++)
        draw_thing(composer, &things[position]);
}

static int keep_within(int start, int size, int limit)
{
    const int held = start + size > limit ? limit - size : start;
    return held < 0 ? 0 : held;
}

static void draw_caption(const Composer *composer)
{
    const Visit *visit = composer->visit;
    const Hotspot *hotspot =
        hit_hotspot(visit_hit(visit, composer->adventure, visit->pointer), composer->adventure);
    if (!visit->has_pointer || !hotspot)
        return;
    const int scale = composer->scene->width >= 640 ? 2 : 1;
    const int width = font_utf8_width(hotspot->name, scale);
    const int height = FONT_HEIGHT * scale;
    const Point at = {
        keep_within(visit->pointer.x - width / 2, width + scale, composer->scene->width),
        keep_within(visit->pointer.y - height - CAPTION_GAP * scale, height,
                    composer->scene->height),
    };
    const TextStyle rim = {screen_palette_nearest(&composer->palette, RANGE_INTERFACE, black),
                           scale};
    const TextStyle face = {screen_palette_nearest(&composer->palette, RANGE_INTERFACE, white),
                            scale};
    for (int y = at.y - scale; y <= at.y + scale; y += scale) {
        for (int x = at.x - scale; x <= at.x + scale; x += scale)
            font_draw_utf8(composer->screen, (Point){x, y}, hotspot->name, rim);
    }
    font_draw_utf8(composer->screen, at, hotspot->name, face);
}

ScreenPalette visit_compose(const Visit *visit, const Adventure *adventure, Surface *screen)
{
    const Scene *scene = adventure_scene(adventure, visit->location.scene);
    uint8_t cells[MAX_CELLS_A_SIDE * MAX_CELLS_A_SIDE];
    Composer composer = {visit, adventure, scene, screen, .palette.plan = scene->plan};
    if (scene->is_spectrum) {
        composer.palette = (ScreenPalette){{{ZX_COLOURS}}, zx_palette(), {ZX_COLOURS}};
        composer.attributes = (Surface){cells, zx_cells(screen->width), zx_cells(screen->height)};
        surface_clear(&composer.attributes, attribute_make(7, 0, false, false));
        surface_clear(screen, 0);
    } else {
        screen_palette_lay(&composer.palette, RANGE_INTERFACE, &scene->shared);
        surface_clear(screen, screen_palette_nearest(&composer.palette, RANGE_INTERFACE, black));
    }

    draw_setting(&composer, &visit->location, false);
    draw_setting(&composer, &visit->interface, true);
    const Thing portrait = actor_thing(&composer, &visit->location.actors[ACTOR_PORTRAIT],
                                       ACTOR_PORTRAIT, RANGE_PORTRAIT);
    draw_thing(&composer, &portrait);
    if (scene->is_spectrum)
        attributes_apply(screen, cells, visit->tick / FLASH_TICKS % 2);
    draw_caption(&composer);
    return composer.palette;
}
