#include "adventure_targets.h"

#include "../unit/script/village.h"
#include "engine/adventure/saved_game.h"

enum { SEAL_SIZE = 18 };

static const Shipment *village(void)
{
    static Shipment *shipment;
    if (!shipment) {
        g_autoptr(Project) project =
            village_new("var n = 5\nitem key \"Key\" picture key\ntake key\nloadanim run at 5, 5\n"
                        "playsound beep loop\nshow Yard.key\nwrite \"{100 / n}\"\n"
                        "on timer t every 2\n  n = n << 1\nend");
        shipment = shipment_make(project, NULL);
    }
    return shipment;
}

static GBytes *take_wire(Wire wire)
{
    return g_bytes_new_with_free_func(wire.written, wire.size, free, wire.written);
}

/* With a size and a hash that fit, or hardly anything would get past the seal. */
static GBytes *reseal(GBytes *bytes)
{
    Wire wire = {0};
    if (g_bytes_get_size(bytes) < SEAL_SIZE)
        return g_bytes_ref(bytes);
    wire_bytes(&wire, g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
    wire_finish(&wire);
    return take_wire(wire);
}

static Story *begin_story(const Shipment *shipment)
{
    Story *story = g_new(Story, 1);
    story_start(story, &shipment->bundle, (Host){0}, 0);
    for (int tick = 0; tick < 3; tick++)
        story_tick(story);
    return story;
}

void take_game(const FuzzTarget *target, GBytes *bytes)
{
    g_autoptr(GBytes) sealed = reseal(bytes);
    g_autoptr(Shipment) shipment = shipment_read(sealed, NULL);
    if (shipment)
        g_free(begin_story(shipment));
}

void sow_games(const FuzzTarget *target, const Project *example, GPtrArray *seeds)
{
    Bytecode bytecode = village()->bundle.bytecode;
    Wire wire = wire_to_write(&bytecode_seal);
    bytecode_transfer(&wire, &bytecode);
    wire_finish(&wire);
    g_ptr_array_add(seeds, take_wire(wire));
    g_ptr_array_add(seeds, g_bytes_ref(village()->bytes));
}

void take_saved_game(const FuzzTarget *target, GBytes *bytes)
{
    g_autoptr(GBytes) sealed = reseal(bytes);
    g_autofree Story *story = begin_story(village());
    saved_game_restore(story, g_bytes_get_data(sealed, NULL), g_bytes_get_size(sealed));
    story_tick(story);
}

void sow_saved_games(const FuzzTarget *target, const Project *example, GPtrArray *seeds)
{
    g_autofree Story *story = begin_story(village());
    g_ptr_array_add(seeds, take_wire(saved_game_write(story)));
}

void take_walkthrough(const FuzzTarget *target, GBytes *bytes)
{
    GArray *cues = walkthrough_read(bytes, &village()->bundle, NULL);
    if (cues)
        g_array_unref(cues);
}

void sow_walkthroughs(const FuzzTarget *target, const Project *example, GPtrArray *seeds)
{
    static const char text[] = "wait 5\nnow use key with Yard.door 1\n\"Look\" key\nchoose \"a\"\n"
                               "click 1, 2\nkey Tab\nexpect n == 5\nexpect in \"Old Hut\"\n";
    g_ptr_array_add(seeds, g_bytes_new_static(text, strlen(text)));
}
