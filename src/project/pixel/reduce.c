#include "project/pixel/reduce.h"

#include <libimagequant.h>
#include <stdlib.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC(liq_attr, liq_attr_destroy)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(liq_histogram, liq_histogram_destroy)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(liq_image, liq_image_destroy)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(liq_result, liq_result_destroy)

/* Of 10. At 6 it takes two or three times as long, to come 0.2 levels of 255 nearer. */
enum { QUANTISER_SPEED = 8 };

typedef struct {
    const ReduceImage *images;
    int image_count;
    ReduceGoal goal;
    Reduction result;
    GHashTable *indices;      /* of the palette's opaque colours, by rgb_word() */
    const ReduceImage *image; /* the one that libimagequant is reading */
} Reducer;

static size_t pixel_count(const ReduceImage *image)
{
    return (size_t)image->indices.width * (size_t)image->indices.height;
}

static bool is_opaque(Rgba pixel)
{
    return pixel.alpha >= ALPHA_OPAQUE_MIN;
}

static liq_color liq_of(Rgb colour)
{
    return (liq_color){colour.red, colour.green, colour.blue, UINT8_MAX};
}

static Rgb at_depth(const Reducer *reducer, Rgb colour)
{
    const int bits = reducer->goal.channel_bits;
    return (Rgb){channel_widen(colour.red >> (8 - bits), bits),
                 channel_widen(colour.green >> (8 - bits), bits),
                 channel_widen(colour.blue >> (8 - bits), bits)};
}

/* The palette */

static int find(const Reducer *reducer, Rgb colour)
{
    void *index = NULL;
    return g_hash_table_lookup_extended(reducer->indices, GUINT_TO_POINTER(rgb_word(colour)), NULL,
                                        &index)
               ? GPOINTER_TO_INT(index)
               : -1;
}

static void append(Reducer *reducer, Rgb colour)
{
    Reduction *result = &reducer->result;
    if (result->count != result->transparent && find(reducer, colour) < 0)
        g_hash_table_insert(reducer->indices, GUINT_TO_POINTER(rgb_word(colour)),
                            GINT_TO_POINTER(result->count));
    result->palette.colours[result->count++] = colour;
}

static void start_palette(Reducer *reducer)
{
    g_hash_table_remove_all(reducer->indices);
    reducer->result.palette = (Palette){0};
    reducer->result.count = 0;
    for (int index = 0; index < reducer->goal.fixed_count; index++)
        append(reducer, reducer->goal.fixed[index]);
}

/* The colour's index, which is new if need be, or -1 if the palette is full. */
static int find_or_add(Reducer *reducer, Rgb colour)
{
    Reduction *result = &reducer->result;
    int index = find(reducer, colour);
    if (index < 0)
        index = find(reducer, at_depth(reducer, colour));
    if (index >= 0)
        return index;
    if (result->count == result->transparent)
        result->count++;
    if (result->count >= reducer->goal.colours)
        return -1;
    append(reducer, at_depth(reducer, colour));
    return result->count - 1;
}

static int distance(Rgb a, Rgb b)
{
    return abs(a.red - b.red) + abs(a.green - b.green) + abs(a.blue - b.blue);
}

static uint8_t nearest(const Reduction *result, Rgb colour)
{
    int best = 0;
    int least = INT_MAX;
    for (int index = 0; index < result->count; index++) {
        const int gap = distance(result->palette.colours[index], colour);
        if (index != result->transparent && gap < least) {
            best = index;
            least = gap;
        }
    }
    return (uint8_t)best;
}

/* The steps */

static void take_census(Reducer *reducer)
{
    const ReduceGoal *goal = &reducer->goal;
    g_autofree uint8_t *seen = g_malloc0((1 << 24) / 8);
    bool sees_through = false;
    for (int number = 0; number < reducer->image_count; number++) {
        const ReduceImage *image = &reducer->images[number];
        for (size_t at = 0; at < pixel_count(image); at++) {
            const uint32_t colour = rgb_word(rgba_colour(image->pixels[at])) & 0xFFFFFF;
            if (!is_opaque(image->pixels[at])) {
                sees_through = true;
            } else if (!(seen[colour / 8] & 1 << colour % 8)) {
                seen[colour / 8] |= (uint8_t)(1 << colour % 8);
                reducer->result.source_colours++;
            }
        }
    }
    reducer->result.transparent = goal->transparent;
    if (sees_through && goal->transparent == NO_TRANSPARENT_INDEX)
        reducer->result.transparent = goal->fixed_count < goal->colours ? goal->fixed_count : 0;
}

/* False if there are too many colours. */
static bool map_exactly(Reducer *reducer)
{
    start_palette(reducer);
    uint32_t last = 0;
    int index = 0;
    for (int number = 0; number < reducer->image_count; number++) {
        const ReduceImage *image = &reducer->images[number];
        for (size_t at = 0; at < pixel_count(image); at++) {
            const Rgba pixel = image->pixels[at];
            if (is_opaque(pixel) && rgb_word(rgba_colour(pixel)) != last) {
                last = rgb_word(rgba_colour(pixel));
                index = find_or_add(reducer, rgba_colour(pixel));
                if (index < 0)
                    return false;
            }
            image->indices.pixels[at] =
                (uint8_t)(is_opaque(pixel) ? index : reducer->result.transparent);
        }
    }
    return true;
}

static void row_for_choosing(liq_color *out, int y, int width, void *data)
{
    const Reducer *reducer = data;
    const Rgba *row = reducer->image->pixels + (ptrdiff_t)y * width;
    for (int x = 0; x < width; x++)
        out[x] =
            is_opaque(row[x]) ? liq_of(at_depth(reducer, rgba_colour(row[x]))) : (liq_color){0};
}

/* A see-through pixel passes for a colour of the palette, so that it spreads no dithering error. */
static void row_for_mapping(liq_color *out, int y, int width, void *data)
{
    const Reducer *reducer = data;
    const Rgb filler = reducer->result.palette.colours[nearest(&reducer->result, (Rgb){0})];
    const Rgba *row = reducer->image->pixels + (ptrdiff_t)y * width;
    for (int x = 0; x < width; x++)
        out[x] = liq_of(is_opaque(row[x]) ? rgba_colour(row[x]) : filler);
}

static liq_image *open_image(Reducer *reducer, int number, const liq_attr *settings,
                             liq_image_get_rgba_row_callback *get_row)
{
    reducer->image = &reducer->images[number];
    const Surface *size = &reducer->image->indices;
    return liq_image_create_custom(settings, get_row, reducer, size->width, size->height, 0);
}

static liq_attr *settings_for(int colours)
{
    liq_attr *settings = liq_attr_create();
    liq_set_speed(settings, QUANTISER_SPEED);
    liq_set_max_colors(settings, CLAMP(colours, 2, PALETTE_SIZE));
    return settings;
}

/* Makes the palette so far, without repeats, the histogram's fixed colours, and quantises. */
static liq_result *quantise(const Reducer *reducer, liq_histogram *histogram, liq_attr *settings)
{
    for (int index = 0; index < reducer->result.count; index++) {
        const Rgb colour = reducer->result.palette.colours[index];
        if (find(reducer, colour) == index)
            liq_histogram_add_fixed_color(histogram, liq_of(colour), 0);
    }
    liq_result *result = NULL;
    if (liq_histogram_quantize(histogram, settings, &result) != LIQ_OK)
        g_error("libimagequant is out of memory");
    return result;
}

static void choose_palette(Reducer *reducer)
{
    start_palette(reducer);
    const int transparent = reducer->result.transparent;
    const int free = reducer->goal.colours - reducer->goal.fixed_count;
    if (free == 0)
        return;
    const bool transparent_is_fixed = transparent >= 0 && transparent < reducer->goal.fixed_count;
    g_autoptr(liq_attr) settings =
        settings_for((int)g_hash_table_size(reducer->indices) + free + transparent_is_fixed);
    g_autoptr(liq_histogram) histogram = liq_histogram_create(settings);
    if (transparent != NO_TRANSPARENT_INDEX)
        liq_histogram_add_fixed_color(histogram, (liq_color){0}, 0);
    for (int number = 0; number < reducer->image_count; number++) {
        g_autoptr(liq_image) image = open_image(reducer, number, settings, row_for_choosing);
        liq_histogram_add_image(histogram, settings, image);
    }
    g_autoptr(liq_result) result = quantise(reducer, histogram, settings);
    const liq_palette *chosen = liq_get_palette(result);
    for (unsigned index = 0; index < chosen->count; index++) {
        const liq_color colour = chosen->entries[index];
        if (colour.a >= ALPHA_OPAQUE_MIN)
            find_or_add(reducer, (Rgb){colour.r, colour.g, colour.b});
    }
}

/* A pass of its own, as the palette has been brought to the machine's depth since it was chosen. */
static void map_nearly(Reducer *reducer)
{
    g_autoptr(liq_attr) settings = settings_for((int)g_hash_table_size(reducer->indices));
    g_autoptr(liq_histogram) histogram = liq_histogram_create(settings);
    liq_histogram_add_colors(histogram, settings, &(liq_histogram_entry){liq_of((Rgb){0}), 1}, 1,
                             0);
    g_autoptr(liq_result) result = quantise(reducer, histogram, settings);
    liq_set_dithering_level(result, reducer->goal.dither ? 1 : 0);

    for (int number = 0; number < reducer->image_count; number++) {
        g_autoptr(liq_image) source = open_image(reducer, number, settings, row_for_mapping);
        const ReduceImage *image = reducer->image;
        uint8_t *indices = image->indices.pixels;
        if (liq_write_remapped_image(result, source, indices, pixel_count(image)) != LIQ_OK)
            g_error("libimagequant is out of memory");

        /* It numbers the colours its own way. */
        const liq_palette *theirs = liq_get_palette(result);
        uint8_t ours[PALETTE_SIZE];
        for (unsigned index = 0; index < theirs->count; index++) {
            const liq_color colour = theirs->entries[index];
            ours[index] = nearest(&reducer->result, (Rgb){colour.r, colour.g, colour.b});
        }
        for (size_t at = 0; at < pixel_count(image); at++)
            indices[at] = is_opaque(image->pixels[at]) ? ours[indices[at]]
                                                       : (uint8_t)reducer->result.transparent;
    }
}

static void measure_loss(Reducer *reducer)
{
    Reduction *result = &reducer->result;
    uint64_t opaque = 0;
    uint64_t changed = 0;
    uint64_t error = 0;
    for (int number = 0; number < reducer->image_count; number++) {
        const ReduceImage *image = &reducer->images[number];
        for (size_t at = 0; at < pixel_count(image); at++) {
            if (!is_opaque(image->pixels[at]))
                continue;
            const Rgb given = result->palette.colours[image->indices.pixels[at]];
            const int gap = distance(given, rgba_colour(image->pixels[at]));
            opaque++;
            changed += gap > 0;
            error += (unsigned)gap;
        }
    }
    result->changed = (double)changed / (double)MAX(opaque, 1);
    result->mean_error = (double)error / (3.0 * (double)MAX(opaque, 1));
}

Reduction reduce_colours(const ReduceImage *images, int count, ReduceGoal goal)
{
    g_autoptr(GHashTable) indices = g_hash_table_new(NULL, NULL);
    Reducer reducer = {.images = images, .image_count = count, .goal = goal, .indices = indices};
    take_census(&reducer);
    if (!map_exactly(&reducer)) {
        choose_palette(&reducer);
        map_nearly(&reducer);
    }
    reducer.result.count = MAX(reducer.result.count, reducer.result.transparent + 1);
    measure_loss(&reducer);
    return reducer.result;
}
