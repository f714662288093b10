#include "engine/scene/actor.h"
#include "engine/sprite/attributes.h"
#include "project/animation/animation_asset.h"
#include "sets.h"

enum { BACKGROUND, HERO, CRATE, PANEL, FACE };

/* The floor is the bottom 15 rows, and the hero's feet start at 336,319. */
static SceneAsset *add_yard(Project *project, const char *name)
{
    SceneAsset *scene = add_scene(project, name, TARGET_VGA, SCENE_LOCATION);
    scene->background = add_art(project, (Point){640, 360}, BACKGROUND, 1)->asset.id;
    scene->hero.walks[HEADING_RIGHT] = add_art(project, (Point){20, 60}, HERO, 1)->asset.id;
    fill_cells(scene, MAP_WALK, (Rect){0, 30, 80, 15}, WALK_FLOOR);
    scene->start = (Point){40, 39};
    return scene;
}

static Visit enter(Staging *staging, const SceneAsset *scene)
{
    Visit visit = {0};
    g_assert_true(visit_enter(&visit, staging_adventure(staging),
                              staging_load(staging, scene->asset.id), NULL));
    return visit;
}

static Hit play_out(Visit *visit, const Adventure *adventure)
{
    Hit hit = visit_tick(visit, adventure);
    while (visit->hero.is_walking && !hit.number)
        hit = visit_tick(visit, adventure);
    return hit;
}

static void test_depth(void)
{
    g_autoptr(Project) project = project_new();
    SceneAsset *scene = add_yard(project, "yard");
    place_art(scene, ACTOR_FIRST_PROP, add_art(project, (Point){6, 40}, CRATE, 1),
              (Point){326, 272});
    fill_cells(scene, MAP_BEHIND, (Rect){340, 200, 10, 116}, 1);
    g_autoptr(Staging) staging = staging_new(project);
    const Adventure *adventure = staging_adventure(staging);
    Visit visit = enter(staging, scene);

    g_autoptr(Rendering) before = staging_render(staging, &visit);
    assert_colour(before, 328, 290, HERO);
    assert_colour(before, 343, 290, HERO);

    visit_click(&visit, adventure, (Point){336, 300});
    play_out(&visit, adventure);
    assert_point(visit.hero.place, 40, 37);
    g_autoptr(Rendering) behind = staging_render(staging, &visit);
    assert_colour(behind, 328, 290, CRATE);
    assert_colour(behind, 336, 290, HERO);
    assert_colour(behind, 343, 290, BACKGROUND);

    visit.location.actors[ACTOR_FIRST_PROP].depth = -20;
    g_autoptr(Rendering) lifted = staging_render(staging, &visit);
    assert_colour(lifted, 328, 290, HERO);
}

static void test_chained_maps(void)
{
    g_autoptr(Project) project = project_new();
    SceneAsset *scene = add_yard(project, "yard");
    SceneAsset *panel = add_scene(project, "panel", TARGET_VGA, SCENE_INTERFACE);
    panel->background = add_art(project, (Point){640, 120}, PANEL, 1)->asset.id;
    scene->interface = panel->asset.id;
    place_art(scene, ACTOR_PORTRAIT, add_art(project, (Point){93, 108}, FACE, 1), (Point){6, 366});
    fill_cells(scene, MAP_CLICK, (Rect){0, 80, 40, 20}, 7);
    fill_cells(panel, MAP_CLICK, (Rect){0, 90, 20, 30}, 3);
    g_autoptr(Staging) staging = staging_new(project);
    const Adventure *adventure = staging_adventure(staging);
    Visit visit = enter(staging, scene);

    g_assert_cmpint(visit_hit(&visit, adventure, (Point){79, 359}).number, ==, 7);
    g_assert_cmpint(visit_hit(&visit, adventure, (Point){79, 360}).number, ==, 3);
    g_assert_cmpint(visit_hit(&visit, adventure, (Point){80, 360}).number, ==, 7);
    g_assert_cmpint(visit_hit(&visit, adventure, (Point){-1, 360}).number, ==, 0);

    /* The interface needs no walk. */
    visit_click(&visit, adventure, (Point){10, 400});
    const Hit hit = visit_tick(&visit, adventure);
    g_assert_cmpint(hit.scene, ==, visit.interface.scene);
    g_assert_false(visit.hero.is_walking);
    visit.interface.disabled[3] = true;
    g_assert_cmpint(visit_hit(&visit, adventure, (Point){79, 360}).number, ==, 7);

    g_autoptr(Rendering) plain = staging_render(staging, &visit);
    assert_colour(plain, 300, 400, PANEL);
    assert_colour(plain, 50, 400, FACE);
    visit.has_pointer = true;
    visit.pointer = (Point){100, 340};
    g_autoptr(Rendering) named = staging_render(staging, &visit);
    int lettered = 0;
    for (int x = 0; x < 200; x++) {
        assert_colour(plain, x, 325, BACKGROUND);
        lettered += index_at(named, x, 325) < 16;
    }
    g_assert_cmpint(lettered, >, 50);
}

static void test_exits(void)
{
    g_autoptr(Project) project = project_new();
    SceneAsset *yard = add_yard(project, "yard");
    SceneAsset *lane = add_yard(project, "lane");
    fill_cells(yard, MAP_CLICK, (Rect){140, 20, 10, 40}, 1);
    fill_cells(yard, MAP_CLICK, (Rect){10, 20, 10, 10}, 2);
    fill_cells(lane, MAP_CLICK, (Rect){0, 60, 4, 20}, 5);
    yard->hotspots[1].exit = lane->asset.id;
    lane->hotspots[5].exit = yard->asset.id;
    yard->hotspots[2].has_approach = true;
    g_autoptr(Staging) staging = staging_new(project);
    const Adventure *adventure = staging_adventure(staging);
    const SceneId beyond = staging_load(staging, lane->asset.id);
    Visit visit = enter(staging, yard);

    /* What cannot be reached is not reported. */
    visit_click(&visit, adventure, (Point){50, 100});
    g_assert_cmpint(play_out(&visit, adventure).number, ==, 0);
    assert_point(visit.hero.place, 0, 30);

    visit_click(&visit, adventure, (Point){570, 100});
    Visit copy = visit;
    const Hit hit = play_out(&visit, adventure);
    g_assert_cmpint(hit.number, ==, 1);
    assert_point(visit.hero.place, 71, 30);
    g_assert_cmpint(visit.hero.leg.heading, ==, HEADING_UP);
    play_out(&copy, adventure);
    g_assert_cmpuint(copy.tick, ==, visit.tick);

    g_assert_true(visit_take_exit(&visit, adventure, hit));
    g_assert_cmpint(visit.location.scene, ==, beyond);
    assert_point(visit.hero.place, 0, 40);
}

static void test_animations(void)
{
    g_autoptr(Project) project = project_new();
    SceneAsset *scene = add_yard(project, "yard");
    SpriteAsset *bird = (SpriteAsset *)add_art(project, (Point){8, 8}, CRATE, 1);
    sprite_append_frame(bird, plane_new(9, 8, 0));
    AnimationAsset *flight = animation_asset_new("flight", bird);
    animation_set_steps(flight, (Step[]){{1, 7, {2, 0}}, {2, 7, {2, 0}}}, 2);
    flight->rate = RATE_70;
    project_put(project, &flight->asset);
    scene_set_actor(scene, ACTOR_FIRST_PROP, &flight->asset);
    scene->actors[ACTOR_FIRST_PROP].at = (Point){100, 50};
    scene->hero.walks[HEADING_UP] = flight->asset.id;
    g_autoptr(Staging) staging = staging_new(project);
    const Adventure *adventure = staging_adventure(staging);
    Visit visit = enter(staging, scene);
    Actor *prop = &visit.location.actors[ACTOR_FIRST_PROP];

    visit_send(&visit, adventure, (Point){40, 30}, (Hit){0});
    for (int tick = 0; tick < 7; tick++) {
        g_assert_cmpint(actor_look(prop, &visit, adventure).sprite->width, ==, 8);
        visit_tick(&visit, adventure);
    }
    g_assert_cmpint(actor_look(prop, &visit, adventure).sprite->width, ==, 9);
    g_assert_cmpint(hero_look(&visit, adventure).sprite->width, ==, 9);
    assert_point(actor_look(prop, &visit, adventure).at, 104, 50);
    prop->flipped = true;
    assert_point(actor_look(prop, &visit, adventure).at, 96, 50);

    /* Going left, the hero is its right side flipped, and covers the same columns. */
    play_out(&visit, adventure);
    visit.hero.leg.heading = HEADING_RIGHT;
    const Look right = hero_look(&visit, adventure);
    visit.hero.leg.heading = HEADING_LEFT;
    const Look left = hero_look(&visit, adventure);
    g_assert_true(left.flipped && !right.flipped && left.sprite == right.sprite);
    g_assert_cmpint(abs(look_bounds(left).x - look_bounds(right).x), <=, 1);
}

static void test_character_slots(void)
{
    g_autoptr(Project) project = project_new();
    const SceneAsset *scene = add_yard(project, "yard");
    const AssetId art = add_art(project, (Point){100, 300}, FACE, 24)->asset.id;
    g_autoptr(Staging) staging = staging_new(project);
    Visit visit = enter(staging, scene);
    ArtId last = 0;
    for (int turn = 0; turn < CHARACTER_SLOTS; turn++) {
        last = staging_load_art(staging, visit.location.scene, art, ASSET_NONE, RANGE_CHARACTER);
        g_assert_cmpint(visit_load_character(&visit, last, 2), ==, (2 + turn) % CHARACTER_SLOTS);
    }
    g_assert_cmpint(visit_load_character(&visit, last, 3), ==, 1);
    g_assert_cmpint(visit_load_character(&visit, 1, 0), ==, -1);

    g_autoptr(Rendering) screen = staging_render(staging, &visit);
    for (int slot = 0; slot < CHARACTER_SLOTS; slot++) {
        assert_colour(screen, 128 * slot + 5, 0, FACE + 5);
        g_assert_cmpint(index_at(screen, 128 * slot + 5, 0), ==, 40 + 24 * slot + 5);
    }
}

static void test_spectrum(void)
{
    g_autoptr(Project) project = project_new();
    SceneAsset *scene = add_scene(project, "cellar", TARGET_ZX, SCENE_LOCATION);
    SpriteAsset *wall = sprite_asset_new("wall", TARGET_ZX, ASSET_NONE);
    sprite_append_frame(wall, plane_new(256, 160, 0))->attributes =
        plane_new(32, 20, attribute_make(6, 1, false, false));
    SpriteAsset *box = sprite_asset_new("box", TARGET_ZX, ASSET_NONE);
    sprite_append_frame(box, plane_new(8, 8, 1));
    project_put(project, &wall->asset);
    project_put(project, &box->asset);
    scene->background = wall->asset.id;
    place_art(scene, ACTOR_FIRST_PROP, box, (Point){20, 60});

    g_autoptr(Rendering) screen = scene_render(scene, project);
    g_assert_cmpint(index_at(screen, 0, 31), ==, 0);
    g_assert_cmpint(index_at(screen, 0, 32), ==, 1);
    g_assert_cmpint(index_at(screen, 20, 60), ==, 6);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/visit/depth", test_depth);
    g_test_add_func("/visit/chained-maps", test_chained_maps);
    g_test_add_func("/visit/exits", test_exits);
    g_test_add_func("/visit/animations", test_animations);
    g_test_add_func("/visit/character-slots", test_character_slots);
    g_test_add_func("/visit/spectrum", test_spectrum);
    return g_test_run();
}
