/* st-code: the routines of compile/m68k, with a heading and the data that they draw. */
#include "formats/st_code/code.h"

#include <glib/gi18n.h>

#include "compile/cost.h"
#include "compile/m68k/source.h"
#include "compile/m68k/st_program.h"
#include "formats/listing.h"
#include "formats/picture/atari/screen.h"
#include "formats/st_code/machine.h"
#include "formats/st_code/st_code.h"
#include "formats/st_code/st_reel.h"
#include "project/sprite/flatten.h"

static const Choice routines[ST_ROUTINE_COUNT + 1] = {
    [ST_ROUTINE_LOOP] = {"loop", N_("68000, Pre-Shifted")},
    [ST_ROUTINE_BLITTER] = {"blitter", N_("Blitter")},
};

const Option st_option_routine = {
    .name = "routine",
    .label = N_("Routine"),
    .help = N_("The 68000’s runs on any ST; the blitter’s takes far less memory"),
    .type = OPTION_CHOICE,
    .choices = routines,
    .fallback = "loop",
};

static const Option option_program = {
    .name = "program",
    .label = N_("Whole Program"),
    .help = N_("The source of the program that plays the stage"),
    .type = OPTION_FLAG,
};

/* The mask is written as one more plane, below the four. */
static void write_image(Listing *listing, const StImage *image)
{
    const Sprite *sprite = &image->sprite;
    const int width = st_groups(sprite->width) * ST_GROUP;
    g_autofree uint8_t *row = memset(g_malloc((gsize)width), 1, (size_t)width);
    g_autoptr(GByteArray) words = g_byte_array_new();
    for (int y = 0, at = 0; y < sprite->height; y++) {
        for (int x = 0; x < sprite->width; x++, at++)
            row[x] = (uint8_t)(sprite->pixels[at] << 1 | (sprite->mask[at] == MASK_KEEP));
        st_write_row(words, ST_PLANES + 1, width, row);
    }
    g_autofree char *entry = st_entry_name(image->frame, image->flipped);
    g_autofree char *name = g_strconcat(entry, "_data", NULL);
    listing_block(listing, name);
    listing_words(listing, words->data, words->len, (ST_PLANES + 1) * (width % 32 ? 1 : 2));
}

static void write_stage(Listing *listing, const Reel *reel)
{
    g_autoptr(Picture) colours = st_picture_new(reel);
    g_autoptr(GByteArray) words = g_byte_array_new();
    st_write_palette(words, colours);
    listing_block(listing, "palette");
    listing_words(listing, words->data, words->len, 2 * ST_PLANES);

    const Surface *backdrop = &reel->animation.backdrop;
    g_byte_array_set_size(words, 0);
    for (int y = 0; y < backdrop->height; y++)
        st_write_row(words, ST_PLANES, backdrop->width, surface_row(backdrop, y));
    listing_block(listing, "backdrop");
    listing_words(listing, words->data, words->len, 2 * ST_PLANES);
}

static bool check_backdrop(const Export *export, const Surface *backdrop, GError **error)
{
    int highest = 0;
    for (int at = 0; at < backdrop->width * backdrop->height; at++)
        highest = MAX(highest, backdrop->pixels[at]);
    return highest < ST_COLOURS ||
           fail(error, _("the backdrop of “%s” uses index %d, and the limit is %d"),
                export->subject->name, highest, ST_COLOURS - 1);
}

/* Adds the source to the listing, and empties it. */
static void flush(Listing *listing, GString *source, const Export *export)
{
    g_autofree char *label = label_for_asset(export->project, export->subject);
    g_autofree char *text = source_finish(source, label);
    listing_source(listing, text);
    g_string_truncate(source, 0);
}

static char *write_listing(const Export *export, const Reel *reel, const StPlan *plan,
                           bool is_program)
{
    const char *machine = st_machine_name(plan);
    Listing *listing = listing_new_in(export, SYNTAX_68000);
    g_autoptr(GString) source = g_string_new(NULL);
    g_string_printf(source, "; It needs %s.\n; The slowest draw in one band takes %d cycles.\n\n",
                    machine, st_slowest_draw(plan));
    if (is_program) {
        st_write_program(source, plan);
        g_string_append_printf(source,
                               "\n@needs:\n\tdc.b\t'This needs %s,',13,10\n"
                               "\tdc.b\t'and a colour monitor.',13,10,0\n\teven\n",
                               machine);
    } else {
        st_write_library(source, plan);
    }
    g_string_append(source, "\n; ---- The data. A group is a mask word and the four planes.\n");
    flush(listing, source, export);

    for (int position = 0; position < plan->bank->count; position++)
        write_image(listing, &plan->bank->images[position]);
    if (is_program) {
        write_stage(listing, reel);
        st_write_variables(source);
        flush(listing, source, export);
    }
    g_autoptr(GBytes) text = listing_finish(listing);
    return g_strndup(g_bytes_get_data(text, NULL), g_bytes_get_size(text));
}

char *st_source(Export *export, bool is_program, GError **error)
{
    g_autoptr(Reel) reel = st_reel_new(export, error);
    if (!reel || (is_program && !check_backdrop(export, &reel->animation.backdrop, error)))
        return NULL;
    g_autoptr(StBank) bank =
        st_bank_new(&reel->animation, BANK_TRIMMED | (is_program ? BANK_ONLY_USED : 0));
    const StRoutine routine = (StRoutine)option_choice(&st_option_routine, export->settings);
    const StPlan plan = {routine, bank, &reel->animation};
    const size_t bytes = is_program ? st_program_size(&plan) : st_plan_size(&plan);
    if (!st_check_memory(export, bytes, error))
        return NULL;
    if (is_program)
        st_note_needs(export, &plan, reel, bytes);
    return write_listing(export, reel, &plan, is_program);
}

static bool write_code(Export *export, GError **error)
{
    char *text = st_source(export, option_flag(&option_program, export->settings), error);
    if (text)
        export_put(export, g_bytes_new_take(text, strlen(text)));
    return text != NULL;
}

const Format st_code_format = {
    .id = "st-code",
    .name = N_("Atari ST routines and data"),
    .endings = ENDINGS(".s"),
    .kinds = KIND_BIT(ASSET_SPRITE) | KIND_BIT(ASSET_ANIMATION),
    .write = write_code,
    .export_options = OPTIONS(&st_option_routine, &option_program),
};

GArray *st_code_costs(const SpriteAsset *sprite, GError **error)
{
    if (!st_check_frames(sprite, error))
        return NULL;
    g_autoptr(GPtrArray) frames = g_ptr_array_new_with_free_func(g_free);
    for (int position = 0; position < sprite->frame_count; position++)
        g_ptr_array_add(frames, frame_flatten(sprite, &sprite->frames[position]));
    const Animation still = {(const Sprite *const *)frames->pdata, sprite->frame_count};
    g_autoptr(StBank) bank = st_bank_new(&still, BANK_TRIMMED);

    GArray *costs = g_array_new(false, false, sizeof(Cost));
    for (StRoutine routine = 0; routine < ST_ROUTINE_COUNT; routine++) {
        const StPlan plan = {routine, bank, &still};
        const Cost cost = {routines[routine].word, routines[routine].label, st_plan_size(&plan),
                           st_slowest_draw(&plan), ST_FRAME_CYCLES};
        g_array_append_val(costs, cost);
    }
    return costs;
}
