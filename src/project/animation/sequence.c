#include "project/animation/sequence.h"

#include <glib/gi18n.h>

#include "project/text.h"

enum { SHORTEST_RUN = 3 };

/* Its frames count from 1. */
typedef struct {
    int first, last;
    Step step;
} Item;

/* Past what the caller accepts, the number is only known to be too large. */
static bool take_number(const char **text, int *number)
{
    char *end = NULL;
    if (!g_ascii_isdigit(**text))
        return false;
    const guint64 value = g_ascii_strtoull(*text, &end, 10);
    *number = (int)MIN(value, (guint64)INT16_MAX);
    *text = end;
    return true;
}

static bool take(const char **text, char wanted)
{
    const bool is_there = g_ascii_tolower(**text) == wanted;
    *text += is_there;
    return is_there;
}

static bool read_mark(const char **text, Step *step, GError **error)
{
    static const struct {
        char mark;
        Point way;
    } moves[] = {{'+', {1, 0}}, {'>', {1, 0}}, {'<', {-1, 0}}, {'^', {0, -1}}, {'v', {0, 1}}};

    if (take(text, 'f')) {
        step->flipped = true;
        return true;
    }
    if (take(text, ':')) {
        if (!take_number(text, &step->ticks) || step->ticks < 1 || step->ticks > STEP_MAX_TICKS)
            return fail(error, _("a step lasts from 1 to %d ticks"), STEP_MAX_TICKS);
        return true;
    }
    for (size_t index = 0; index < G_N_ELEMENTS(moves); index++) {
        if (!take(text, moves[index].mark))
            continue;
        const int sign = take(text, '-') ? -1 : 1;
        int distance = 0;
        const bool has_distance = take_number(text, &distance);
        step->move.x += moves[index].way.x * sign * distance;
        step->move.y += moves[index].way.y * sign * distance;
        if (!has_distance || MAX(abs(step->move.x), abs(step->move.y)) > STEP_MAX_MOVE)
            return fail(error, _("a move is from 0 to %d pixels"), STEP_MAX_MOVE);
        return true;
    }
    return fail(error, _("after a frame can come +right, <left, ^up, vdown, :ticks and f to flip"));
}

static bool is_frame(int number, const SpriteAsset *sprite)
{
    return number >= 1 && number <= sprite->frame_count;
}

static bool read_item(const char *text, const SpriteAsset *sprite, Item *item, GError **error)
{
    if (!take_number(&text, &item->first))
        return fail(error, _("expected the number of a frame"));
    if (!is_frame(item->first, sprite))
        return fail(error, _("the frames are numbered from 1 to %d"), sprite->frame_count);
    item->last = item->first;
    if (take(&text, '-') && !(take_number(&text, &item->last) && is_frame(item->last, sprite)))
        return fail(error, _("a run must end on a frame from 1 to %d; a move to the left is “<”"),
                    sprite->frame_count);
    while (*text) {
        if (!read_mark(&text, &item->step, error))
            return false;
    }
    return true;
}

static char *replace(const char *pattern, const char *text, const char *replacement)
{
    g_autoptr(GRegex) regex = g_regex_new(pattern, 0, 0, NULL);
    return g_regex_replace_literal(regex, text, -1, 0, replacement, 0, NULL);
}

/* Space parts two items only between one's end and the number that starts the next. */
static GStrv split_items(const char *text)
{
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    g_autofree char *dashed = replace("[\\p{Pd}−]", valid, "-");
    g_autofree char *parted = replace("(?<=[0-9fF])\\s+(?=[0-9])", dashed, ",");
    g_autofree char *packed = replace("\\s", parted, "");
    return text_words(packed, ",;");
}

bool sequence_read(AnimationAsset *animation, const SpriteAsset *sprite, const char *text,
                   int usual_ticks, GError **error)
{
    g_auto(GStrv) words = split_items(text);
    g_autoptr(GArray) steps = g_array_new(false, false, sizeof(Step));
    for (char **word = words; *word; word++) {
        Item item = {.step.ticks = usual_ticks};
        if (!read_item(*word, sprite, &item, error))
            return fail_in(error, "“%s”", *word);
        const int way = item.last < item.first ? -1 : 1;
        for (int number = item.first; number != item.last + way; number += way) {
            item.step.frame = sprite->frames[number - 1].id;
            g_array_append_val(steps, item.step);
        }
        if (steps->len > ANIMATION_MAX_STEPS)
            return fail(error, _("an animation can have %d steps"), ANIMATION_MAX_STEPS);
    }
    if (steps->len == 0)
        return fail(error, _("an animation needs at least one step"));
    animation_set_steps(animation, (const Step *)(void *)steps->data, (int)steps->len);
    return true;
}

static int number_of(const SpriteAsset *sprite, Step step)
{
    return sprite_find_frame(sprite, step.frame) + 1;
}

/* How many steps go through the frames that way, and are otherwise alike. */
static int measure_run(const Step *steps, int count, const SpriteAsset *sprite, int way)
{
    int length = 1;
    for (; length < count; length++) {
        Step next = steps[length];
        const bool follows = number_of(sprite, next) == number_of(sprite, *steps) + way * length;
        next.frame = steps->frame;
        if (!follows || !step_equal(next, *steps))
            break;
    }
    return length;
}

static void write_marks(GString *text, Step step, int usual_ticks)
{
    if (step.move.x != 0)
        g_string_append_printf(text, "%c%d", step.move.x > 0 ? '+' : '<', abs(step.move.x));
    if (step.move.y != 0)
        g_string_append_printf(text, "%c%d", step.move.y > 0 ? 'v' : '^', abs(step.move.y));
    if (step.ticks != usual_ticks)
        g_string_append_printf(text, ":%d", step.ticks);
    if (step.flipped)
        g_string_append_c(text, 'f');
}

char *sequence_write(const AnimationAsset *animation, const SpriteAsset *sprite, int usual_ticks)
{
    GString *text = g_string_new(NULL);
    for (int position = 0; position < animation->step_count;) {
        const Step *steps = &animation->steps[position];
        const int left = animation->step_count - position;
        const int up = measure_run(steps, left, sprite, 1);
        const int run = up > 1 ? up : measure_run(steps, left, sprite, -1);
        g_string_append_printf(text, position > 0 ? ",%d" : "%d", number_of(sprite, *steps));
        if (run >= SHORTEST_RUN)
            g_string_append_printf(text, "-%d", number_of(sprite, steps[run - 1]));
        write_marks(text, *steps, usual_ticks);
        position += run >= SHORTEST_RUN ? run : 1;
    }
    return g_string_free(text, false);
}

int sequence_usual_ticks(const AnimationAsset *animation)
{
    g_autofree int *counts = g_new0(int, STEP_MAX_TICKS + 1);
    for (int position = 0; position < animation->step_count; position++)
        counts[animation->steps[position].ticks]++;
    int usual = 1;
    for (int ticks = 2; ticks <= STEP_MAX_TICKS; ticks++)
        usual = counts[ticks] > counts[usual] ? ticks : usual;
    return usual;
}
