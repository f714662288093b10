#include "compile/m68k/st_bank.h"

#include "project/pixel/rect.h"

/* The part that changes the screen. If there is none, one pixel stands for it. */
static Rect drawn_part(const Sprite *sprite)
{
    g_autofree SpriteRow *rows = g_new(SpriteRow, (size_t)sprite->height);
    sprite_measure(sprite, rows);
    Rect part = {0};
    for (int y = 0; y < sprite->height; y++)
        part = rect_unite(part, (Rect){rows[y].left, y, rows[y].right - rows[y].left, 1});
    return rect_is_empty(part) ? (Rect){0, 0, 1, 1} : part;
}

static Sprite cut(const Sprite *sprite, Rect part, bool flipped)
{
    const size_t area = (size_t)part.width * (size_t)part.height;
    uint8_t *pixels = g_malloc(2 * area);
    uint8_t *mask = pixels + area;
    for (int y = 0, to = 0; y < part.height; y++) {
        for (int x = 0; x < part.width; x++, to++) {
            const int column = part.x + (flipped ? part.width - 1 - x : x);
            const int from = (part.y + y) * sprite->width + column;
            pixels[to] = sprite->pixels[from];
            mask[to] = sprite->mask[from];
        }
    }
    const int reach = sprite->anchor.x - part.x;
    const Point anchor = {flipped ? part.width - 1 - reach : reach, sprite->anchor.y - part.y};
    return (Sprite){part.width, part.height, anchor, pixels, mask};
}

static void add_images(StBank *bank, const Animation *animation, bool flipped, BankFlags flags)
{
    g_autofree bool *is_used = g_new0(bool, (size_t)animation->frame_count);
    for (int step = 0; step < animation->step_count; step++)
        is_used[animation->steps[step].frame] |= animation->steps[step].flipped == flipped;

    for (int frame = 0; frame < animation->frame_count; frame++) {
        if (!is_used[frame] && (flipped || flags & BANK_ONLY_USED))
            continue;
        const Sprite *whole = animation->frames[frame];
        const Rect part =
            flags & BANK_TRIMMED ? drawn_part(whole) : (Rect){0, 0, whole->width, whole->height};
        bank->images[bank->count++] = (StImage){frame, flipped, cut(whole, part, flipped)};
    }
}

StBank *st_bank_new(const Animation *animation, BankFlags flags)
{
    StBank *bank = g_malloc0(sizeof *bank + 2 * (size_t)animation->frame_count * sizeof(StImage));
    add_images(bank, animation, false, flags);
    add_images(bank, animation, true, flags);
    return bank;
}

void st_bank_free(StBank *bank)
{
    for (int position = 0; position < bank->count; position++)
        g_free((void *)bank->images[position].sprite.pixels);
    g_free(bank);
}

char *st_entry_name(int frame, bool flipped)
{
    return g_strdup_printf("frame%d%s", frame, flipped ? "_flipped" : "");
}
