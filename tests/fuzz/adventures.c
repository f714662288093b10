#include "adventures.h"

#include <libintl.h>

#include "compile/script/disassemble.h"
#include "engine/adventure/panel.h"
#include "engine/adventure/saved_game.h"
#include "engine/adventure/story_draw.h"
#include "engine/base/random.h"
#include "formats/script/bundling.h"
#include "formats/script/walkthrough.h"
#include "project/project_file.h"

enum { SEAL_SIZE = WIRE_SIGNATURE_SIZE + 10 };

static GBytes *wire_free_to_bytes(Wire wire)
{
    return g_bytes_new_with_free_func(wire.written, wire.size, free, wire.written);
}

/* With the right size and checksum, without which the reader would look no further. */
static GBytes *reseal(GBytes *bytes)
{
    size_t size = 0;
    const uint8_t *data = g_bytes_get_data(bytes, &size);
    if (size < SEAL_SIZE)
        return g_bytes_ref(bytes);
    Wire wire = {0};
    wire_bytes(&wire, data, size);
    wire_finish(&wire);
    GBytes *sealed = g_bytes_new(wire.written, size);
    free(wire.written);
    return sealed;
}

static void play(Story *story, uint64_t choice)
{
    Random random = {choice};
    Hand hand = {0};
    for (int turn = 0; turn < 24; turn++) {
        story_tick(story);
        const Rect area = story_screen(story);
        const int x = random_below(&random, area.width);
        hand_point(&hand, (Point){x, random_below(&random, area.height)});
        hand_press(&hand, story, (Press)random_below(&random, PRESS_COUNT));
    }
    const Rect area = story_screen(story);
    g_autoptr(Rendering) screen = rendering_new(area.width, area.height, &(Palette){0});
    story_draw(story, &hand, gettext, &screen->surface);
}

static Story *story_new(const Bundle *bundle)
{
    Story *story = g_new(Story, 1);
    story_start(story, bundle, (Host){0}, 0);
    return story;
}

/* The game that saved games and walkthroughs are for. */
static const Bundle *small_game(void)
{
    static Shipment *shipment;
    if (!shipment) {
        g_autofree char *path = g_build_filename(g_getenv("G_TEST_SRCDIR"), "fixtures", "versions",
                                                 "1" PROJECT_ENDING, NULL);
        g_autoptr(Project) project = project_load(path, NULL);
        shipment = shipment_make(project, NULL);
    }
    return &shipment->bundle;
}

static void take_game(const FuzzTarget *target, GBytes *bytes)
{
    g_autoptr(GBytes) sealed = reseal(bytes);
    g_autoptr(Shipment) shipment = shipment_read(sealed, NULL);
    if (!shipment || !shipment->bundle.has_adventure)
        return;
    g_free(bytecode_disassemble(&shipment->bundle.bytecode));
    g_autofree Story *story = story_new(&shipment->bundle);
    play(story, g_bytes_hash(bytes));
}

static void sow_games(const FuzzTarget *target, const Project *example, GPtrArray *seeds)
{
    fuzz_sow_exports(format_find(target->id, NULL), example, seeds);
}

static void take_saved_game(const FuzzTarget *target, GBytes *bytes)
{
    g_autoptr(GBytes) sealed = reseal(bytes);
    g_autofree Story *story = story_new(small_game());
    story_tick(story);
    if (saved_game_restore(story, g_bytes_get_data(sealed, NULL), g_bytes_get_size(sealed)) ==
        WIRE_OK)
        play(story, g_bytes_hash(bytes));
}

static void sow_saved_games(const FuzzTarget *target, const Project *example, GPtrArray *seeds)
{
    g_autofree Story *story = story_new(small_game());
    play(story, seeds->len);
    g_ptr_array_add(seeds, wire_free_to_bytes(saved_game_write(story)));
}

/* It is not played, since it may rightly wait for hours. */
static void take_walkthrough(const FuzzTarget *target, GBytes *bytes)
{
    GArray *cues = walkthrough_read(bytes, small_game(), NULL);
    g_clear_pointer(&cues, g_array_unref);
}

static void sow_walkthroughs(const FuzzTarget *target, const Project *example, GPtrArray *seeds)
{
    static const char text[] =
        "click dock.Crate\n\"Look at\" key\nuse key with dock.Gate 2\n"
        "now walk 3, 4\nchoose \"Yes\"\nkey Enter\nwait 7\nexpect coins == 3\n"
        "expect has key\nexpect in dock\nexpect \"Hello\"\n";
    g_ptr_array_add(seeds, g_bytes_new_static(text, strlen(text)));
}

const FuzzTarget adventure_targets[] = {
    {"gravgame", take_game, sow_games},
    {"bytecode", take_game, sow_games},
    {"saved-game", take_saved_game, sow_saved_games},
    {"walkthrough", take_walkthrough, sow_walkthroughs},
    {0},
};
