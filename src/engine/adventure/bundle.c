#include "engine/adventure/bundle.h"

#include <string.h>

#include "engine/adventure/scenery.h"

enum { MAX_ENCLOSURES = 16 };

const Seal bundle_seal = {"GRAVGAME", 1};

static void transfer_sounds(Wire *wire, Bundle *bundle)
{
    bundle->sounds =
        wire_list(wire, bundle->sounds, sizeof(Sound), &bundle->sound_count, SCRIPT_ID_COUNT);
    for (int index = 0; index < bundle->sound_count; index++) {
        Sound *sound = &bundle->sounds[index];
        sound->encoding = (SoundEncoding)wire_int(wire, (int)sound->encoding, 0, SOUND_ADPCM_2);
        sound->rate = wire_int(wire, sound->rate, SOUND_RATE_MIN, sound_rate_max(sound->encoding));
        sound->size = (size_t)wire_int(wire, (int)sound->size, 1, WIRE_MAX_SIZE);
        sound->bytes = wire_bytes(wire, sound->bytes, sound->size);
    }
}

static void transfer(Wire *wire, Bundle *bundle)
{
    bundle->enclosures = wire_list(wire, bundle->enclosures, sizeof(Enclosure),
                                   &bundle->enclosure_count, MAX_ENCLOSURES);
    for (int index = 0; index < bundle->enclosure_count; index++) {
        Enclosure *enclosure = &bundle->enclosures[index];
        enclosure->ending = wire_text(wire, enclosure->ending);
        enclosure->size = wire_int(wire, enclosure->size, 0, WIRE_MAX_SIZE);
        enclosure->data = wire_bytes(wire, enclosure->data, (size_t)enclosure->size);
    }
    bundle->has_adventure = wire_flag(wire, bundle->has_adventure);
    if (!bundle->has_adventure)
        return;
    bytecode_transfer(wire, &bundle->bytecode);
    scenery_transfer(wire, &bundle->adventure);
    bundle->start = wire_int(wire, bundle->start, 0, bundle->adventure.scene_count);
    transfer_sounds(wire, bundle);
}

bool bundle_recognise(const void *data, size_t size)
{
    return seal_matches(&bundle_seal, data, size) || seal_matches(&bytecode_seal, data, size);
}

WireFault bundle_read(Bundle *bundle, const void *data, size_t size)
{
    const bool is_bare = seal_matches(&bytecode_seal, data, size);
    Wire wire = wire_to_read(is_bare ? &bytecode_seal : &bundle_seal, data, size);
    *bundle = (Bundle){.has_adventure = true};
    if (is_bare)
        bytecode_transfer(&wire, &bundle->bytecode);
    else
        transfer(&wire, bundle);
    bundle->arena = wire.arena;
    return wire_finish(&wire);
}

void bundle_clear(Bundle *bundle)
{
    arena_free(bundle->arena);
    *bundle = (Bundle){0};
}

Wire bundle_write(Bundle *bundle)
{
    Wire wire = wire_to_write(&bundle_seal);
    transfer(&wire, bundle);
    wire_finish(&wire);
    return wire;
}

const Enclosure *bundle_enclosure(const Bundle *bundle, const char *ending)
{
    for (int index = 0; index < bundle->enclosure_count; index++) {
        if (strcmp(bundle->enclosures[index].ending, ending) == 0)
            return &bundle->enclosures[index];
    }
    return NULL;
}
