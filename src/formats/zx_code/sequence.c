/* zx-sequence: a byte for each step, and then a 0. */
#include <glib/gi18n.h>

#include "formats/listing.h"
#include "formats/zx_code/production.h"
#include "formats/zx_code/zx_code.h"

enum { MOVES_RIGHT = 0x80, FRAME_LIMIT = MOVES_RIGHT - 1 };

static bool check_step(Step step, int ticks, GError **error)
{
    if (step.frame >= FRAME_LIMIT)
        return fail(error, _("it shows frame %d, and the limit is %d"), step.frame + 1,
                    FRAME_LIMIT);
    if (step.move.y != 0 || (step.move.x != 0 && step.move.x != ZX_CELL))
        return fail(error,
                    _("it moves by %d,%d, and this table holds only a move of 8 to the right"),
                    step.move.x, step.move.y);
    if (step.flipped)
        return fail(error, _("it is flipped, which this table cannot say"));
    if (step.ticks != ticks)
        return fail(error,
                    _("it lasts %d ticks and the first step %d, and this table holds no lengths"),
                    step.ticks, ticks);
    return true;
}

static bool write_sequence(Export *export, GError **error)
{
    g_autoptr(Reel) reel = reel_new_for(export->subject, export->project, error);
    if (!reel)
        return false;
    const Animation *animation = &reel->animation;
    const size_t size = (size_t)animation->step_count + 1;
    g_autofree uint8_t *bytes = g_malloc0(size);
    for (int position = 0; position < animation->step_count; position++) {
        const Step step = animation->steps[position];
        if (!check_step(step, animation->steps[0].ticks, error))
            return fail_in_step(error, reel, position);
        bytes[position] = (uint8_t)((step.frame + 1) | (step.move.x ? MOVES_RIGHT : 0));
    }
    Listing *listing = listing_new(export);
    listing_constant(listing, "ticks", animation->steps[0].ticks);
    listing_block(listing, "sequence");
    listing_bytes(listing, bytes, size);
    export_put(export, listing_finish(listing));
    return true;
}

const Format zx_sequence_format = {
    .id = "zx-sequence",
    .name = N_("ZX Spectrum sequence table"),
    .endings = listing_endings,
    .needs_id = true,
    .kinds = KIND_BIT(ASSET_ANIMATION),
    .write = write_sequence,
};
