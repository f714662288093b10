/* Every field of every step, for a game's own player. docs/animations.md has the layout. */
#include <glib/gi18n.h>
#include <math.h>

#include "formats/animation/animation_formats.h"
#include "formats/listing.h"
#include "project/animation/reel.h"
#include "project/files.h"

enum { STEP_SIZE = 12, FLAG_FLIPPED = 1 };

/* From the figure's place to the frame's top left corner, so that a game needs no anchors. */
static Point corner_of(const Animation *animation, Step step)
{
    const Rect bounds = sprite_bounds(animation->frames[step.frame], (Point){0, 0}, step.flipped);
    return (Point){bounds.x, bounds.y};
}

static GBytes *as_json(const Export *export, const Reel *reel)
{
    const Animation *animation = &reel->animation;
    g_autoptr(json_object) table = json_object_new_object();
    json_put_text(table, "name", export->subject->name);
    json_put_text(table, "sprite", reel->sprite->asset.name);
    json_put_float(table, "ticks-a-second", (float)tick_rate_hertz(reel->rate));
    json_object_object_add(table, "loops", json_object_new_boolean(animation->loops));
    json_object *steps = json_put_list(table, "steps");
    for (int position = 0; position < animation->step_count; position++) {
        const Step step = animation->steps[position];
        json_object *item = json_append_object(steps);
        json_put_int(item, "frame", step.frame);
        json_put_int(item, "ticks", step.ticks);
        json_put_int(item, "move-x", step.move.x);
        json_put_int(item, "move-y", step.move.y);
        json_object_object_add(item, "flipped", json_object_new_boolean(step.flipped));
        json_put_int(item, "left", corner_of(animation, step).x);
        json_put_int(item, "top", corner_of(animation, step).y);
    }
    GByteArray *text = g_bytes_unref_to_array(json_to_text(table, ""));
    put_u8(text, '\n');
    return g_byte_array_free_to_bytes(text);
}

static void put_row(Listing *listing, GByteArray *row)
{
    listing_bytes(listing, row->data, row->len);
    g_byte_array_set_size(row, 0);
}

static GBytes *as_listing(const Export *export, const Reel *reel)
{
    const Animation *animation = &reel->animation;
    const bool is_st = reel->sprite->target == TARGET_ST || reel->sprite->target == TARGET_STE;
    void (*const put_word)(GByteArray *, int) = is_st ? put_u16be : put_u16le;
    g_autoptr(GByteArray) row = g_byte_array_new();

    Listing *listing = listing_new(export);
    listing_constant(listing, "step_count", animation->step_count);
    listing_constant(listing, "step_size", STEP_SIZE);
    listing_block(listing, "table");
    listing_comment(listing, "%s-endian words: steps, 1 if it loops, ticks in ten seconds",
                    is_st ? "Big" : "Little");
    put_word(row, animation->step_count);
    put_word(row, animation->loops);
    put_word(row, (int)lround(tick_rate_hertz(reel->rate) * 10));
    put_row(listing, row);

    listing_mark(listing, "steps");
    listing_comment(listing, "Words: frame, ticks. Bytes: move x, move y. Words: flip, left, top");
    for (int position = 0; position < animation->step_count; position++) {
        const Step step = animation->steps[position];
        put_word(row, step.frame);
        put_word(row, step.ticks);
        put_u8(row, step.move.x);
        put_u8(row, step.move.y);
        put_word(row, step.flipped ? FLAG_FLIPPED : 0);
        put_word(row, corner_of(animation, step).x);
        put_word(row, corner_of(animation, step).y);
        put_row(listing, row);
    }
    return listing_finish(listing);
}

static bool write_table(Export *export, GError **error)
{
    g_autoptr(Reel) reel = reel_new_for(export->subject, export->project, error);
    if (!reel)
        return false;
    if (path_has_ending(export->path, ".json")) {
        export_put(export, as_json(export, reel));
        return true;
    }
    for (int position = 0; position < reel->animation.step_count; position++) {
        const Point corner = corner_of(&reel->animation, reel->animation.steps[position]);
        if (MAX(abs(corner.x), abs(corner.y)) > INT16_MAX)
            return fail(error, _("step %d of “%s” is more than %d pixels from its anchor"),
                        position + 1, export->subject->name, INT16_MAX);
    }
    export_put(export, as_listing(export, reel));
    return true;
}

const Format anim_table_format = {
    .id = "anim-table",
    .name = N_("Animation table"),
    .endings = ENDINGS(".bin", ".asm", ".s", ".c", ".h", ".json"),
    .needs_id = true,
    .kinds = KIND_BIT(ASSET_ANIMATION),
    .write = write_table,
};
