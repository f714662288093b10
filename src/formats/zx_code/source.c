/* zx-code: assembler source, with no ORG, for a program to include. */
#include <glib/gi18n.h>

#include "compile/z80/program.h"
#include "formats/listing.h"
#include "formats/zx_code/cast.h"
#include "formats/zx_code/method.h"
#include "formats/zx_code/production.h"
#include "formats/zx_code/zx_code.h"

static bool write_source(Export *export, GError **error)
{
    g_autoptr(Production) production = production_new(export, PURPOSE_SOURCE, error);
    if (!production)
        return false;
    g_autofree char *label = label_for_asset(export->project, export->subject);
    g_autoptr(Z80) code = z80_new(label);
    const Animation *animation = production->animation.steps ? &production->animation : NULL;
    const int cycles = emit_figure(code, production->figure, animation);
    if (!method_check_size(production->figure->method, export->subject, z80_size(code), error))
        return false;

    Listing *heading = listing_new_in(export, SYNTAX_Z80);
    listing_comment(heading,
                    "It takes %zu bytes. The slowest draw takes %d T-states, before contention.",
                    z80_size(code), cycles);
    listing_comment(heading, "The routines keep IY and SP, and are safe with interrupts on.");
    GByteArray *text = g_bytes_unref_to_array(listing_finish(heading));
    g_byte_array_append(text, (const uint8_t *)"\n", 1);
    g_byte_array_append(text, (const uint8_t *)z80_source(code), (guint)strlen(z80_source(code)));
    export_put(export, g_byte_array_free_to_bytes(text));
    return true;
}

const Format zx_code_format = {
    .id = "zx-code",
    .name = N_("ZX Spectrum routines and data"),
    .endings = ENDINGS(".asm"),
    .kinds = KIND_BIT(ASSET_SPRITE) | KIND_BIT(ASSET_ANIMATION),
    .write = write_source,
    .export_options = zx_source_options,
};

GArray *zx_code_costs(const SpriteAsset *sprite, const Settings *settings, GError **error)
{
    g_autoptr(Settings) chosen = settings ? settings_copy(settings) : settings_new();
    settings_set(chosen, "routine", NULL);
    Method method;
    if (!method_from_settings(chosen, &method, error))
        return NULL;
    g_autoptr(GArray) roles = roles_of_sprite(sprite);
    g_autoptr(Figure) figure = figure_cast(sprite, roles, method, sprite->frames[0].anchor, error);
    if (!figure)
        return NULL;

    GArray *costs = g_array_new(false, false, sizeof(Cost));
    const Routine last = method.layout == LAYOUT_PIECES ? ROUTINE_LOOP : ROUTINE_COUNT - 1;
    for (Routine routine = ROUTINE_LOOP; routine <= last; routine++) {
        g_autoptr(Z80) code = z80_new(NULL);
        figure->method.routine = routine;
        const int cycles = emit_figure(code, figure, NULL);
        const Cost cost = {zx_routines[routine].word, zx_routines[routine].label, z80_size(code),
                           cycles, ZX_FRAME_CYCLES};
        g_array_append_val(costs, cost);
    }
    return costs;
}
