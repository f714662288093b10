#include <string.h>

#include "engine/gfx/glyphs.h"
#include "engine/gfx/kamenicky.h"
#include "scenes.h"

static bool same_glyph(uint32_t first, uint32_t second)
{
    const Glyph a = glyph_find(first);
    const Glyph b = glyph_find(second);
    return memcmp(&a, &b, sizeof a) == 0;
}

/* Every printable character has a shape that no other has, and that is not the empty box. */
static void test_covers_the_code_page(void)
{
    enum { DELETE = 0x7F, NO_BREAK_SPACE = 0xFF };
    for (int byte = ' '; byte < NO_BREAK_SPACE; byte++) {
        const uint32_t character = kamenicky_to_unicode((uint8_t)byte);
        for (int other = 0; other < byte && byte != DELETE; other++)
            if (same_glyph(character, kamenicky_to_unicode((uint8_t)other)))
                g_test_fail_printf("0x%02X looks like 0x%02X", byte, other);
    }
    g_assert_true(same_glyph(kamenicky_to_unicode(NO_BREAK_SPACE), ' '));
    g_assert_true(same_glyph(kamenicky_to_unicode(0), U'漢'));
}

static void test_covers_five_languages(void)
{
    static const char *const alphabets[] = {
        "áčďéěíňóřšťúůýž„“‚‘–…",
        "áäčďéíĺľňóôŕšťúýž",
        "äöüßẞ€",
        "àâæçéèêëîïôœùûüÿ«»‹›’",
        "абвгдеёжзийклмнопрстуфхцчшщъыьэюя—№",
    };
    for (size_t row = 0; row < G_N_ELEMENTS(alphabets); row++) {
        for (const char *at = alphabets[row]; *at; at = g_utf8_next_char(at)) {
            const gunichar letter = g_utf8_get_char(at);
            g_assert_false(same_glyph(letter, U'□') || same_glyph(g_unichar_toupper(letter), U'□'));
            for (const char *other = alphabets[row]; other < at; other = g_utf8_next_char(other))
                g_assert_false(same_glyph(letter, g_utf8_get_char(other)));
        }
    }
}

/* Unicode knows which letter is under each accent. */
static void test_accents_stand_on_their_letters(void)
{
    for (int byte = 0x80; byte <= UINT8_MAX; byte++) {
        const uint32_t character = kamenicky_to_unicode((uint8_t)byte);
        gunichar letter;
        gunichar accent;
        if (!g_unichar_decompose(character, &letter, &accent) ||
            g_utf8_strchr("ďľťů", -1, character))
            continue;
        const Glyph accented = glyph_find(character);
        const Glyph plain = glyph_find(letter);
        g_assert_cmpint(
            memcmp(accented.rows + FONT_HEIGHT / 2, plain.rows + FONT_HEIGHT / 2, FONT_HEIGHT / 2),
            ==, 0);
    }
}

static bool has_dot(const char *text, int x, int y)
{
    if (x < 0 || y < 0 || x >= font_text_width(strlen(text), 1) || y >= FONT_HEIGHT)
        return false;
    const Glyph glyph = glyph_find(kamenicky_to_unicode((uint8_t)text[x / FONT_WIDTH]));
    return glyph.rows[y] << x % FONT_WIDTH & 0x80;
}

static void test_scale_shadow_and_clipping(void)
{
    enum { PAPER = 5, INK = 9, SCALE = 3, CUT = 4 };
    const char *text = "\xDB\x80g_\xB1W";
    g_auto(Surface) surface = surface_new(font_text_width(5, SCALE) + 7, FONT_HEIGHT * SCALE + 2);
    surface_clear(&surface, PAPER);
    font_draw_text(&surface, (Point){-CUT, -CUT}, text, strlen(text),
                   (TextStyle){INK, SCALE, true});
    for (int y = 0; y < surface.height; y++) {
        for (int x = 0; x < surface.width; x++) {
            const Point dot = {(x + CUT) / SCALE, (y + CUT) / SCALE};
            const int under = has_dot(text, dot.x - 1, dot.y - 1) ? INDEX_BLACK : PAPER;
            g_assert_cmpint(pixel_at(&surface, x, y), ==,
                            has_dot(text, dot.x, dot.y) ? INK : under);
        }
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/font/covers-the-code-page", test_covers_the_code_page);
    g_test_add_func("/font/covers-five-languages", test_covers_five_languages);
    g_test_add_func("/font/accents-stand-on-their-letters", test_accents_stand_on_their_letters);
    g_test_add_func("/font/scale-shadow-and-clipping", test_scale_shadow_and_clipping);
    return g_test_run();
}
