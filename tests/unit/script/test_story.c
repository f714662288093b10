#include <libintl.h>

#include "engine/adventure/panel.h"
#include "engine/adventure/pocket.h"
#include "engine/adventure/story_draw.h"
#include "village.h"

static const char puzzle[] = "item key \"Brass key\" picture key\n"
                             "item coin \"Coin\"\n"
                             "on enter Yard\n  write \"yard\"\nend\n"
                             "on enter \"Old Hut\"\n  write \"hut\"\nend\n"
                             "on \"Look at\" Yard.key\n  say \"shiny\"\nend\n"
                             "on \"Take\" Yard.key\n  hide key\n  take key\nend\n"
                             "on use key with \"Old Hut\".chest\n  take coin\nend\n"
                             "on use key with coin\n  drop key\n  write \"scratched\"\nend\n"
                             "on use key\n  write \"no\"\nend\n";

static Rendering *draw(const Run *run, const Hand *hand)
{
    Rendering *screen = rendering_new(640, 480, &(Palette){0});
    screen->palette = story_draw(run->story, hand, gettext, &screen->surface);
    return screen;
}

static uint32_t shown_at(const Run *run, int x, int y)
{
    g_autoptr(Rendering) screen = draw(run, &(Hand){0});
    return colour_at(screen, x, y);
}

#define assert_shown(run, x, y, colour)                                                            \
    g_assert_cmphex(shown_at(run, x, y), ==, rgb_word(nth_colour(colour)))

static void test_puzzle(void)
{
    g_autoptr(Project) project = village_new(puzzle);
    g_auto(Run) run = {0};
    g_assert_cmpstr(run_project(&run, project,
                                "\"Look at\" Yard.key\n\"Take\" Yard.key\nuse key with Yard.door\n"
                                "click Yard.door\nuse key with \"Old Hut\".chest\n"
                                "use coin with key\nclick \"Old Hut\".door\nexpect has coin"),
                    ==, "yard\nshiny\nno\nhut\nscratched\nyard\n");
    assert_shown(&run, 410, 210, 1);
    assert_matches(run_project(&run, project, "\"Take\" Yard.key\n\"Take\" Yard.key"),
                   "*! line 2: “key” is not there");
    assert_matches(run_project(&run, project, "use key with Yard.door"), "*not in the pocket");
}

static void test_mouse_and_keyboard(void)
{
    g_autoptr(Project) project = village_new(puzzle);
    g_auto(Run) run = {0};
    /* The menu opens with its first row under the pointer. The pocket is in the corner. */
    g_assert_cmpstr(run_project(&run, project,
                                "click 410, 210\nclick 410, 210\nrightclick 410, 210\n"
                                "click 410, 232\nclick 610, 450\nclick 80, 200\nclick 80, 200"),
                    ==, "yard\nshiny\nno\nhut\n");
    assert_shown(&run, 608, 448, KEY_COLOUR);
    g_assert_cmpstr(run_project(&run, project,
                                "key Tab\nkey Tab\nkey Space\nkey Down\nkey Enter\nexpect has key\n"
                                "key Tab\nkey Enter"),
                    ==, "yard\nhut\n");
}

static void test_walking(void)
{
    g_autoptr(Project) project = village_new("walk 600, 340\nface up\nwrite \"there\"");
    g_auto(Run) run = {0};
    g_assert_cmpstr(run_project(&run, project, ""), ==, "there\n");
    const Point feet = walker_feet(&run.story->visit.hero, &story_scene(run.story)->ground);
    g_assert_cmpint(abs(feet.x - 600) + abs(feet.y - 340), <, 16);
    g_assert_cmpint(run.story->visit.hero.leg.heading, ==, HEADING_UP);
    g_assert_cmpint(run.story->visit.tick, >, SCENE_TICKS_PER_SECOND);
}

static void test_loading_art(void)
{
    g_autoptr(Project) project = village_new(
        "loadpicture fox at 10, 10\nloadpicture key palette night at 100, 10\n"
        "loadanim run at 200, 10 divider 2\nwait 100\n"
        "on click Yard.key\n  unload fox\n  loadanim run at 300, 10 once\n  wait 100\nend");
    g_auto(Run) run = {0};
    g_assert_cmpstr(run_project(&run, project, ""), ==, "");
    assert_shown(&run, 15, 15, FOX_COLOUR);
    assert_shown(&run, 105, 15, NIGHT_COLOUR);
    assert_shown(&run, 248, 15, 1);
    assert_shown(&run, 253, 15, FOX_COLOUR);
    run_project(&run, project, "click Yard.key");
    assert_shown(&run, 15, 15, 1);
    assert_shown(&run, 302, 15, FOX_COLOUR);
}

static void test_characters_find_a_slot(void)
{
    g_autoptr(Project) project = village_new(
        "loadcharacter fox slot 2\nloadcharacter key slot 2\nloadcharacter fox\nloadportrait key");
    g_auto(Run) run = {0};
    run_project(&run, project, "");
    const Actor *actors = run.story->visit.location.actors;
    g_assert_true(!actors[0].art && actors[1].art && actors[2].art && !actors[3].art);
    g_assert_cmpint(actors[ACTOR_PORTRAIT].art, ==, actors[2].art);
}

static void test_clickable_maps_chain(void)
{
    g_autoptr(Project) project =
        village_new("loadclickablemap \"Old Hut\" at 200, 0\n"
                    "on click \"Old Hut\".chest\n  write \"chest\"\n  hide chest\nend\n"
                    "on click Yard.key\n  write \"key\"\nend");
    g_auto(Run) run = {0};
    g_assert_cmpstr(run_project(&run, project, "click 410, 210\nclick 410, 210"), ==,
                    "chest\nkey\n");
}

static void test_scenes_lead_on_without_end(void)
{
    g_autoptr(Project) project = village_new(
        "var n\non enter Yard\n  n = n + 1\n  if n < 200\n    goto \"Old Hut\"\n  endif\nend\n"
        "on enter \"Old Hut\"\n  goto Yard at door\nend");
    g_auto(Run) run = {0};
    g_assert_cmpstr(run_project(&run, project, "expect n == 200\nexpect in Yard"), ==, "");
}

static void test_timers_run_while_text_shows(void)
{
    g_autoptr(Project) project =
        village_new("var here\nvar there\nwrite \"a long while\"\n"
                    "on timer a every 10 in Yard\n  here = here + 1\nend\n"
                    "on timer b every 10 in \"Old Hut\"\n  there = there + 1\nend");
    g_auto(Run) run = {0};
    assert_matches(run_project(&run, project, "wait 55\nexpect here == 5\nexpect there == 0"),
                   "a*e\n");
}

static bool is_silent(Run *run)
{
    int16_t samples[4096] = {0};
    sampler_add(&run->story->sampler, 8000, samples, G_N_ELEMENTS(samples));
    return memcmp(samples + 4000, (int16_t[96]){0}, 96 * sizeof *samples) == 0;
}

static void test_saved_game_restores_the_stage(void)
{
    g_autoptr(Project) project =
        village_new("item key \"Key\"\n"
                    "on click Yard.key\n  hide key\n  take key\n  loadpicture fox at 10, 10\n  "
                    "playsound beep loop\nend\n"
                    "on enter \"Old Hut\"\n  stopsound\n  drop key\nend");
    g_auto(Run) run = {0};
    run_project(&run, project, "click Yard.key\nsave");
    const Point place = run.story->visit.hero.place;
    run_project(&run, project, "click Yard.key\nclick Yard.door");
    g_assert_true(is_silent(&run));

    /* A later version, with its scenes in another order. */
    project_move(project, project_scene(project, 1)->asset.id, 0);
    g_assert_cmpstr(run_project(&run, project, "load\nexpect in Yard\nexpect has key"), ==, "");
    assert_point(run.story->visit.hero.place, place.x, place.y);
    assert_shown(&run, 15, 15, FOX_COLOUR);
    g_assert_true(run.story->visit.location.actors[ACTOR_FIRST_PROP].hidden);
    g_assert_false(is_silent(&run));

    set_script(project, MAIN_SCRIPT_NAME, "item key \"Key\"");
    project_remove(project, project_scene(project, 1)->asset.id);
    g_assert_cmpstr(run_project(&run, project, "load\nexpect in \"Old Hut\"\nexpect has key"), ==,
                    "");
}

typedef struct {
    Run *run;
    GString *events;
    uint32_t last_tick;
} Recorder;

static void record(void *data, const Act *act)
{
    Recorder *recorder = data;
    walkthrough_record(recorder->events, recorder->run->story, act, &recorder->last_tick);
}

/* Whatever a player does, at whatever moments, the recording leads to the same state. */
static void test_recordings_replay(void)
{
    g_autofree char *script =
        g_strconcat(puzzle,
                    "var n\non timer t every 50\n  n = n * 3 + random 100\n  say \"{n}\"\nend\n"
                    "on click \"Old Hut\".chest\n  choose\n  option \"a\"\n    n = n + 1\n  option "
                    "\"b\"\n  endchoose\nend",
                    NULL);
    g_autoptr(Project) project = village_new(script);
    for (guint32 seed = 0; seed < 6; seed++) {
        g_autoptr(GRand) random = g_rand_new_with_seed(seed);
        g_auto(Run) played = {shipment_make(project, NULL), g_new(Story, 1)};
        g_autoptr(GString) events = g_string_new(NULL);
        Recorder recorder = {&played, events};
        story_start(played.story, &played.shipment->bundle, (Host){&recorder, .act = record}, 0);
        Hand hand = {0};
        for (int tick = 0; tick < 8000; tick++) {
            story_tick(played.story);
            if (g_rand_int_range(random, 0, 40) == 0)
                hand_press(&hand, played.story,
                           (Press)g_rand_int_range(random, 0, PRESS_SCROLL_ON));
        }
        while (!story_is_open(played.story) || played.story->visit.hero.is_walking) {
            story_act(played.story, &(Act){ACT_CHOOSE});
            story_tick(played.story);
        }
        walkthrough_conclude(events, played.story, recorder.last_tick);

        g_auto(Run) replayed = {0};
        g_assert_null(strchr(run_project(&replayed, project, events->str), '!'));
        g_assert_cmpint(replayed.story->visit.tick, ==, played.story->visit.tick);
        g_assert_cmpint(memcmp(replayed.story->memory.values, played.story->memory.values,
                               sizeof played.story->memory.values),
                        ==, 0);
        assert_point(replayed.story->visit.hero.place, played.story->visit.hero.place.x,
                     played.story->visit.hero.place.y);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/story/puzzle", test_puzzle);
    g_test_add_func("/story/mouse-and-keyboard", test_mouse_and_keyboard);
    g_test_add_func("/story/walking", test_walking);
    g_test_add_func("/story/loading-art", test_loading_art);
    g_test_add_func("/story/characters-find-a-slot", test_characters_find_a_slot);
    g_test_add_func("/story/clickable-maps-chain", test_clickable_maps_chain);
    g_test_add_func("/story/scenes-lead-on-without-end", test_scenes_lead_on_without_end);
    g_test_add_func("/story/timers-run-while-text-shows", test_timers_run_while_text_shows);
    g_test_add_func("/story/saved-game-restores-the-stage", test_saved_game_restores_the_stage);
    g_test_add_func("/story/recordings-replay", test_recordings_replay);
    return g_test_run();
}
