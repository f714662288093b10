#include "project/scene/staging.h"

#include <math.h>

#include "engine/scene/compose.h"
#include "project/animation/reel.h"
#include "project/scene/scene_edit.h"
#include "project/scene/survey.h"

/* A sprite or an animation, flattened once however often it is used. */
typedef struct {
    AssetId id;
    Reel *reel;
    bool moves;
    size_t counts[PALETTE_SIZE]; /* of the pixels that are seen */
} Source;

typedef struct {
    SceneArt art;
    const Source *source;
    PaletteRange range;
    SceneId scene;
} StagedArt;

typedef struct {
    Scene scene;
    PaletteBudget budget;
} StagedScene;

struct Staging {
    const Project *project;
    Adventure adventure;
    GPtrArray *scenes; /* of StagedScene, or NULL, by position */
    GPtrArray *arts;   /* of StagedArt */
    GHashTable *sources;
};

static void source_free(void *source)
{
    reel_free(((Source *)source)->reel);
    g_free(source);
}

Staging *staging_new(const Project *project)
{
    Staging *staging = g_new0(Staging, 1);
    staging->project = project_ref(project);
    staging->scenes = g_ptr_array_new_with_free_func(g_free);
    g_ptr_array_set_size(staging->scenes, project_count(project, ASSET_SCENE));
    staging->arts = g_ptr_array_new_with_free_func(g_free);
    staging->sources = g_hash_table_new_full(g_int64_hash, g_int64_equal, NULL, source_free);
    staging->adventure.scenes = (const Scene *const *)staging->scenes->pdata;
    staging->adventure.scene_count = (int)staging->scenes->len;
    return staging;
}

void staging_free(Staging *staging)
{
    g_ptr_array_unref(staging->scenes);
    g_ptr_array_unref(staging->arts);
    g_hash_table_unref(staging->sources);
    project_unref(staging->project);
    g_free(staging);
}

const Adventure *staging_adventure(const Staging *staging)
{
    return &staging->adventure;
}

const SceneAsset *staging_scene_asset(const Staging *staging, SceneId scene)
{
    return project_scene(staging->project, scene - 1);
}

static StagedScene *staged(const Staging *staging, SceneId scene)
{
    return staging->scenes->pdata[scene - 1];
}

const PaletteBudget *staging_budget(const Staging *staging, SceneId scene)
{
    return &staged(staging, scene)->budget;
}

static SceneId id_of(const Staging *staging, const SceneAsset *scene)
{
    return scene ? project_position(staging->project, &scene->asset) + 1 : 0;
}

/* Art */

static void count_frame(const Sprite *frame, size_t counts[PALETTE_SIZE])
{
    const size_t size = (size_t)frame->width * (size_t)frame->height;
    for (size_t at = 0; at < size; at++)
        counts[frame->pixels[at]] += frame->mask[at] == MASK_COVER || frame->pixels[at];
}

static const Source *find_source(Staging *staging, AssetId id, const SpriteAsset *sprite)
{
    Source *source = g_hash_table_lookup(staging->sources, &id);
    if (source)
        return source;
    const AnimationAsset *animation = project_find_animation(staging->project, id);
    g_autoptr(Asset) every_frame = &animation_asset_new("", sprite)->asset;
    source = g_new0(Source, 1);
    source->id = id;
    source->moves = animation != NULL;
    source->reel =
        reel_new(animation ? animation : (AnimationAsset *)every_frame, staging->project, NULL);

    const Animation *table = &source->reel->animation;
    g_autofree bool *counted = g_new0(bool, (size_t)table->frame_count);
    for (const Step *step = table->steps; step < table->steps + table->step_count; step++) {
        if (!counted[step->frame])
            count_frame(table->frames[step->frame], source->counts);
        counted[step->frame] = true;
    }
    g_hash_table_insert(staging->sources, &source->id, source);
    return source;
}

static ArtId add_art(Staging *staging, SceneId scene, AssetId id, PaletteRange range)
{
    const SpriteAsset *sprite =
        scene_art_sprite(staging_scene_asset(staging, scene), staging->project, id);
    if (!sprite)
        return 0;
    const Source *source = find_source(staging, id, sprite);
    StagedArt *entry = g_new0(StagedArt, 1);
    *entry = (StagedArt){.source = source, .range = range, .scene = scene};
    SceneArt *art = &entry->art;
    art->animation = source->reel->animation;
    art->rate = source->moves ? (int)lround(10 * tick_rate_hertz(source->reel->rate)) : 0;
    art->colouring.palette = target_snap_palette(TARGET_VGA, &source->reel->palette);
    for (int index = 0; index < PALETTE_SIZE; index++)
        art->colouring.used[index] = source->counts[index] > 0;

    g_ptr_array_add(staging->arts, entry);
    staging->adventure.arts = (const SceneArt *const *)staging->arts->pdata;
    return staging->adventure.art_count = (int)staging->arts->len;
}

static Tally tally_of(StagedArt *entry)
{
    return (Tally){&entry->art.colouring, entry->source->counts};
}

static GArray *tallies_in(const Staging *staging, SceneId scene, PaletteRange range)
{
    GArray *tallies = g_array_new(false, false, sizeof(Tally));
    for (guint position = 0; position < staging->arts->len; position++) {
        StagedArt *entry = staging->arts->pdata[position];
        const Tally tally = tally_of(entry);
        if (entry->scene == scene && entry->range == range)
            g_array_append_val(tallies, tally);
    }
    return tallies;
}

ArtId staging_load_art(Staging *staging, SceneId scene, AssetId id, AssetId palette,
                       PaletteRange range)
{
    const ArtId art = add_art(staging, scene, id, range);
    const StagedScene *host = staged(staging, scene);
    if (!art || host->scene.is_spectrum)
        return art;
    StagedArt *entry = staging->arts->pdata[art - 1];
    const PaletteAsset *colours = project_find_palette(staging->project, palette);
    if (colours)
        entry->art.colouring.palette = target_snap_palette(TARGET_VGA, &colours->palette);
    if (range == RANGE_COUNT)
        return art;
    /* A character or a portrait replaces what was there; anything else joins it. */
    const bool joins = range == RANGE_PICTURE || range == RANGE_INTERFACE;
    const int room = host->budget.plan.sizes[range] - (joins ? host->budget.uses[range].needed : 0);
    const Tally tally = tally_of(entry);
    if (room > 0)
        range_fit(&tally, 1, room, &host->scene.shared);
    return art;
}

/* Scenes */

static void stage_actors(Staging *staging, SceneId id, const SceneAsset *asset, Scene *scene)
{
    const bool is_interface = asset->kind == SCENE_INTERFACE;
    const SpriteAsset *background = scene_art_sprite(asset, staging->project, asset->background);
    if (background) {
        const Frame *frame = background->frames;
        const Point corner = scene_background_corner(asset, frame);
        scene->picture = (Actor){
            add_art(staging, id, asset->background, is_interface ? RANGE_INTERFACE : RANGE_PICTURE),
            {corner.x + frame->anchor.x, corner.y + frame->anchor.y},
        };
    }
    for (int place = 0; place < SCENE_MAX_ACTORS; place++) {
        const SceneActor *placed = &asset->actors[place];
        if (placed->art == ASSET_NONE || !scene_has_place(asset, place)) {
            scene->actors[place].at = scene_usual_place(asset, place);
            continue;
        }
        const PaletteRange range = is_interface ? RANGE_INTERFACE : actor_range(place);
        scene->actors[place] = (Actor){add_art(staging, id, placed->art, range),
                                       placed->at,
                                       placed->depth,
                                       0,
                                       placed->flipped,
                                       placed->hidden};
    }
    scene->hero.speed = asset->hero.speed;
    for (int heading = 0; asset->kind == SCENE_LOCATION && heading < HEADING_COUNT; heading++) {
        scene->hero.walks[heading] =
            add_art(staging, id, asset->hero.walks[heading], RANGE_PICTURE);
        scene->hero.stands[heading] =
            add_art(staging, id, asset->hero.stands[heading], RANGE_PICTURE);
    }
}

static void stage_maps(const Staging *staging, const SceneAsset *asset, Scene *scene)
{
    g_autoptr(SceneSurvey) survey = survey_new(asset);
    scene->click_map = scene_map(asset, MAP_CLICK);
    if (asset->kind == SCENE_LOCATION)
        scene->ground = survey->ground;
    scene->start = survey->start;
    for (int number = 1; number <= SCENE_MAX_HOTSPOTS; number++) {
        const Region *region = &asset->hotspots[number];
        if (!region->name)
            continue;
        Hotspot *hotspot = &scene->hotspots[number];
        *hotspot = (Hotspot){region->name, survey_hotspot_area(survey, number),
                             survey_approach(survey, number)};
        const SceneAsset *beyond = hotspot_destination(region, staging->project);
        if (beyond) {
            g_autoptr(SceneSurvey) there = survey_new(beyond);
            hotspot->exit = id_of(staging, beyond);
            hotspot->entry = survey_entry(there, asset->asset.id, region);
        }
    }

    const RegionBounds behind = map_region_bounds(asset->maps[MAP_BEHIND]);
    scene->behind_map = asset->maps[MAP_BEHIND]->pixels;
    for (int number = 1; number <= SCENE_MAX_WALK_BEHINDS; number++)
        scene->walk_behinds[number] = (WalkBehind){
            behind.of[number], region_baseline(&asset->walk_behinds[number], behind.of[number])};
}

/* A small palette is the interface's as a whole, and keeps its indices, used or not. */
static void claim_whole_palette(const Staging *staging, StagedArt *picture, int size)
{
    const int count = sprite_colour_count(picture->source->reel->sprite, staging->project);
    for (int index = 0; count <= size && index < count; index++)
        picture->art.colouring.used[index] = true;
}

static void fit_interface(const Staging *staging, SceneId id, StagedScene *entry)
{
    Scene *scene = &entry->scene;
    if (scene->interface) {
        scene->shared = staged(staging, scene->interface)->scene.shared;
        entry->budget.uses[RANGE_INTERFACE] = staging_budget(staging, scene->interface)->uses[0];
        return;
    }
    const int size = scene->plan.sizes[RANGE_INTERFACE];
    g_autoptr(GArray) tallies = tallies_in(staging, id, RANGE_INTERFACE);
    if (tallies->len > 0 && scene->picture.art)
        claim_whole_palette(staging, staging->arts->pdata[scene->picture.art - 1], size);
    const Tally *pictures = (const Tally *)tallies->data;
    entry->budget.uses[RANGE_INTERFACE] = range_fit(pictures, (int)tallies->len, size, NULL);
    scene->shared = interface_colours(pictures, (int)tallies->len, size);
}

static void fit_ranges(const Staging *staging, SceneId id, StagedScene *entry)
{
    fit_interface(staging, id, entry);
    for (PaletteRange range = RANGE_PORTRAIT; range < RANGE_COUNT; range++) {
        g_autoptr(GArray) tallies = tallies_in(staging, id, range);
        entry->budget.uses[range] = range_fit((const Tally *)tallies->data, (int)tallies->len,
                                              entry->scene.plan.sizes[range], &entry->scene.shared);
    }
}

SceneId staging_load(Staging *staging, AssetId asset_id)
{
    const SceneAsset *asset = project_find_scene(staging->project, asset_id);
    const SceneId id = id_of(staging, asset);
    if (!id || staged(staging, id))
        return id;
    StagedScene *entry = staging->scenes->pdata[id - 1] = g_new0(StagedScene, 1);
    Scene *scene = &entry->scene;
    scene->width = asset->layout.width;
    scene->height = asset->layout.height;
    scene->is_spectrum = asset->target == TARGET_ZX;
    scene->plan = entry->budget.plan = scene_plan(asset, staging->project);
    if (scene_interface(asset, staging->project))
        scene->interface = staging_load(staging, asset->interface);
    stage_actors(staging, id, asset, scene);
    stage_maps(staging, asset, scene);
    if (!scene->is_spectrum)
        fit_ranges(staging, id, entry);
    return id;
}

Rendering *staging_render(const Staging *staging, const Visit *visit)
{
    const Scene *scene = adventure_scene(&staging->adventure, visit->location.scene);
    Rendering *rendering = rendering_new(scene->width, scene->height, &(Palette){0});
    rendering->palette = visit_compose(visit, &staging->adventure, &rendering->surface).palette;
    return rendering;
}

Rendering *scene_render(const SceneAsset *scene, const Project *project)
{
    g_autoptr(Staging) staging = staging_new(project);
    Visit visit = {0};
    visit_enter(&visit, &staging->adventure, staging_load(staging, scene->asset.id), NULL);
    visit.has_hero = false;
    return staging_render(staging, &visit);
}

static void keep_colours(Project *project, const StagedArt *entry)
{
    const SpriteAsset *sprite = project_find_sprite(project, entry->source->reel->sprite->asset.id);
    Palette colours = sprite_colours(sprite, project);
    const Colouring *fitted = &entry->art.colouring;
    bool has_changed = false;
    for (int index = 0; index < PALETTE_SIZE; index++) {
        const Rgb shown = fitted->palette.colours[index];
        if (fitted->used[index] &&
            !rgb_equal(shown, target_snap(TARGET_VGA, colours.colours[index]))) {
            colours.colours[index] = shown;
            has_changed = true;
        }
    }
    if (!has_changed)
        return;
    const int count = sprite_colour_count(sprite, project);
    const AssetId palette = project_share_palette(
        project, palette_asset_new(sprite->asset.name, TARGET_VGA, &colours, count));
    SpriteAsset *edited = project_edit(project, sprite->asset.id);
    edited->target = TARGET_VGA;
    edited->palette = palette;
}

void project_keep_fitted_colours(Project *project, AssetId scene)
{
    g_autoptr(Project) before = project_copy(project);
    g_autoptr(Staging) staging = staging_new(before);
    const PaletteBudget *budget = staging_budget(staging, staging_load(staging, scene));
    for (guint position = 0; position < staging->arts->len; position++) {
        const StagedArt *entry = staging->arts->pdata[position];
        if (range_is_overfull(budget, entry->range))
            keep_colours(project, entry);
    }
}
