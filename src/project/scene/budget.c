#include "project/scene/budget.h"

#include <glib/gi18n.h>
#include <math.h>

#include "project/pixel/reduce.h"

enum { COMMON_COLOURS = 16 };

static int slots_of(const SceneAsset *scene)
{
    return scene->kind == SCENE_LOCATION ? CHARACTER_SLOTS : 0;
}

PalettePlan scene_plan(const SceneAsset *scene, const Project *project)
{
    const SceneAsset *interface = scene_interface(scene, project);
    PalettePlan plan = {{(interface ? interface : scene)->shares.interface}};
    if (scene->kind == SCENE_INTERFACE)
        return plan;
    int left = PALETTE_SIZE - plan.sizes[RANGE_INTERFACE];
    left -= plan.sizes[RANGE_PORTRAIT] = MIN(scene->shares.portrait, left);
    const int character = MIN(scene->shares.character, left / CHARACTER_SLOTS);
    for (int slot = 0; slot < slots_of(scene); slot++)
        left -= plan.sizes[RANGE_CHARACTER + slot] = character;
    plan.sizes[RANGE_PICTURE] = left;
    return plan;
}

static int count_used(const Colouring *colouring)
{
    int count = 0;
    while (colouring && count < PALETTE_SIZE && colouring->used[count])
        count++;
    return count;
}

/* Among the colours of an interface, which have no gaps; or -1. */
static int find_colour(const Colouring *interface, Rgb colour)
{
    for (int index = 0; interface && index < PALETTE_SIZE && interface->used[index]; index++) {
        if (rgb_equal(interface->palette.colours[index], colour))
            return index;
    }
    return -1;
}

static RangeUse measure(const Tally *pictures, int count, const Colouring *interface)
{
    RangeUse use = {0};
    g_autoptr(GHashTable) own = g_hash_table_new(NULL, NULL);
    for (const Tally *picture = pictures; picture < pictures + count; picture++) {
        for (int index = 0; index < PALETTE_SIZE; index++) {
            if (!picture->colouring->used[index])
                continue;
            const Rgb colour = picture->colouring->palette.colours[index];
            const int shared = find_colour(interface, colour);
            if (shared >= 0)
                use.shares[shared] = true;
            else
                g_hash_table_add(own, GUINT_TO_POINTER(rgb_word(colour)));
        }
    }
    use.needed = (int)g_hash_table_size(own);
    return use;
}

/* The root of the count keeps a face from losing all its colours to the sky. */
static size_t weight_of(const Tally *picture, int index)
{
    return picture->colouring->used[index] ? 1 + (size_t)sqrt((double)picture->counts[index]) : 0;
}

/* The pictures are indexed already, so what is reduced is only a strip of their colours. */
static void reduce(const Tally *pictures, int count, int size, const Colouring *interface)
{
    g_autoptr(GArray) strip = g_array_new(false, false, sizeof(Rgba));
    for (const Tally *picture = pictures; picture < pictures + count; picture++) {
        for (int index = 0; index < PALETTE_SIZE; index++) {
            const Rgb colour = picture->colouring->palette.colours[index];
            const Rgba pixel = {colour.red, colour.green, colour.blue, UINT8_MAX};
            for (size_t left = weight_of(picture, index); left > 0; left--)
                g_array_append_val(strip, pixel);
        }
    }
    g_autofree uint8_t *indices = g_malloc(strip->len);
    const ReduceImage image = {(const Rgba *)strip->data, {indices, (int)strip->len, 1}};
    const ReduceGoal goal = {
        .colours = count_used(interface) + size,
        .channel_bits = target_limits(TARGET_VGA)->channel_bits,
        .fixed = interface ? interface->palette.colours : NULL,
        .fixed_count = count_used(interface),
        .transparent = NO_TRANSPARENT_INDEX,
    };
    const Reduction reduction = reduce_colours(&image, 1, goal);

    const uint8_t *next = indices;
    for (const Tally *picture = pictures; picture < pictures + count; picture++) {
        for (int index = 0; index < PALETTE_SIZE; index++) {
            if (picture->colouring->used[index])
                picture->colouring->palette.colours[index] = reduction.palette.colours[*next];
            next += weight_of(picture, index);
        }
    }
}

static void add_colour(Colouring *interface, int size, Rgb colour)
{
    const int count = count_used(interface);
    if (count < size && find_colour(interface, colour) < 0) {
        interface->palette.colours[count] = colour;
        interface->used[count] = true;
    }
}

static void add_pictures(Colouring *colours, int size, const Tally *pictures, int count)
{
    for (const Tally *picture = pictures; picture < pictures + count; picture++) {
        for (int index = 0; index < PALETTE_SIZE; index++) {
            if (picture->colouring->used[index])
                add_colour(colours, size, picture->colouring->palette.colours[index]);
        }
    }
}

RangeUse range_fit(const Tally *pictures, int count, int size, const Colouring *interface)
{
    const RangeUse use = measure(pictures, count, interface);
    if (use.needed <= size)
        return use;
    const int of_others = measure(pictures + 1, count - 1, interface).needed;
    if (of_others <= size / 2) {
        Colouring kept = interface ? *interface : (Colouring) {
            0
        };
        add_pictures(&kept, PALETTE_SIZE, pictures + 1, count - 1);
        reduce(pictures, 1, size - of_others, &kept);
    } else {
        reduce(pictures, count, size, interface);
    }
    return use;
}

Colouring interface_colours(const Tally *pictures, int count, int size)
{
    Colouring interface = {0};
    add_pictures(&interface, size, pictures, count);
    add_colour(&interface, size, (Rgb){0, 0, 0});
    add_colour(&interface, size, (Rgb){UINT8_MAX, UINT8_MAX, UINT8_MAX});
    const Palette common = target_palette(TARGET_VGA);
    for (int index = 0; count == 0 && index < COMMON_COLOURS; index++)
        add_colour(&interface, size, common.colours[index]);
    return interface;
}

int range_shared_count(const RangeUse *use)
{
    int count = 0;
    for (int index = 0; index < PALETTE_SIZE; index++)
        count += use->shares[index];
    return count;
}

char *range_name(PaletteRange range)
{
    if (range >= RANGE_CHARACTER && range < RANGE_PICTURE)
        return g_strdup_printf(_("Character %d"), range - RANGE_CHARACTER + 1);
    if (range == RANGE_PICTURE)
        return g_strdup(_("Picture"));
    return g_strdup(range == RANGE_INTERFACE ? _("Interface") : _("Portrait"));
}

bool budget_plan_again(const PaletteBudget *budget, const SceneAsset *scene, PaletteShares *shares)
{
    const int slots = slots_of(scene);
    PaletteShares least = {
        MAX(budget->uses[RANGE_INTERFACE].needed, budget->plan.sizes[RANGE_INTERFACE]),
        budget->uses[RANGE_PORTRAIT].needed};
    for (int slot = 0; slot < slots; slot++)
        least.character = MAX(least.character, budget->uses[RANGE_CHARACTER + slot].needed);
    int spare = PALETTE_SIZE - least.interface - least.portrait - slots * least.character -
                budget->uses[RANGE_PICTURE].needed;
    if (spare < 0)
        return false;

    /* Scripts may load others later, so ranges keep what they can of their room. */
    *shares = least;
    shares->portrait += CLAMP(scene->shares.portrait - least.portrait, 0, spare);
    spare -= shares->portrait - least.portrait;
    shares->character += CLAMP(scene->shares.character - least.character, 0,
                               slots > 0 ? spare / slots : PALETTE_SIZE);
    return true;
}

void project_set_shares(Project *project, AssetId id, PaletteShares shares)
{
    SceneAsset *scene = project_edit(project, id);
    const SceneAsset *interface = scene_interface(scene, project);
    scene->shares = shares;
    if (interface && interface->shares.interface != shares.interface)
        ((SceneAsset *)project_edit(project, scene->interface))->shares.interface =
            shares.interface;
}
