/* The bytecode's layout, and what happens to files that have been tampered with. */
#include <libintl.h>

#include "compile/script/disassemble.h"
#include "engine/adventure/panel.h"
#include "engine/adventure/saved_game.h"
#include "engine/adventure/story_draw.h"
#include "engine/script/verify.h"
#include "village.h"

enum { SEAL_SIZE = 18 };

static Compilation *compile(const char *script)
{
    g_autoptr(Project) project = project_of_script(script);
    return scripts_compile(project);
}

static void test_letters_count_from_a(void)
{
    g_autoptr(Compilation) compilation = compile("write \"CAZ!\"");
    g_assert_cmpint(memcmp(compilation->bytecode.code, ((uint8_t[]){2, 0, 25, 26, OP_WRITE}), 5),
                    ==, 0);
}

static void test_characters_past_128(void)
{
    g_autoptr(GString) text = g_string_new(NULL);
    for (gunichar character = 0x400; character < 0x500; character++)
        g_string_append_unichar(text, character);
    g_autofree char *script = g_strdup_printf("write \"%s\"", text->str);
    g_string_append_c(text, '\n');
    assert_output(script, "", text->str);
}

static void test_disassembly(void)
{
    g_autoptr(Compilation) compilation =
        compile("var n = 2\nif n * 3 > n\n  write \"é{n}\"\nendif");
    g_autofree char *text = bytecode_disassemble(&compilation->bytecode);
    assert_matches(text,
                   "id $* V n\n"
                   "# main, line 1\n0000  set n, 2\n"
                   "# main, line 2\n0006  set %0, n\n000C  mul %0, 3\n0012  greater %0, n\n"
                   "0018  if %0, @002F\n"
                   "# main, line 3\n0020  text \"é\"\n0021  number n\n0025  write 32768, 0, 0\n"
                   "002F  endif\n*0030  end\n");
}

static void test_bad_code_is_refused(void)
{
    static const struct {
        int size;
        uint8_t code[16];
    } cases[] = {
        {1, {OP_QUIT}},                       /* runs past its end */
        {2, {OP_COUNT, OP_END}},              /* no such instruction */
        {3, {OP_JUMP, 0, OP_END}},            /* cut short */
        {6, {OP_JUMP, 2, 0, 0, 0, OP_END}},   /* into an instruction */
        {6, {OP_JUMP, 6, 0, 0, 0, OP_END}},   /* out of the code */
        {6, {OP_ELSE, 0, 0, 0, 0, OP_END}},   /* a loop that could not be paused */
        {2, {5, OP_END}},                     /* no such character */
        {4, {OP_CHARACTER, 0, 1, OP_END}},    /* likewise */
        {7, {OP_SET, 1, 0, 0, 0, 0, OP_END}}, /* no such variable */
        {4, {OP_TAKE, 1, 0, OP_END}},         /* no such item */
    };
    g_assert_true(bytecode_verify(&(Bytecode){.code = (uint8_t[]){OP_QUIT, OP_END}, .size = 2}));
    for (size_t row = 0; row < G_N_ELEMENTS(cases); row++)
        g_assert_false(
            bytecode_verify(&(Bytecode){.code = cases[row].code, .size = cases[row].size}));
}

/* With a few bytes changed, and a seal that says that all is well. */
static GBytes *tamper(GBytes *original, size_t reach, GRand *random)
{
    size_t size = 0;
    const uint8_t *data = g_bytes_get_data(original, &size);
    Wire wire = {0};
    wire_bytes(&wire, data, size);
    for (int count = g_rand_int_range(random, 1, 4); count > 0; count--) {
        uint8_t *byte = &wire.written[g_rand_int_range(random, SEAL_SIZE, (int)MIN(size, reach))];
        *byte = (uint8_t)(g_rand_boolean(random) ? g_rand_int(random) : *byte + 1U);
    }
    wire_finish(&wire);
    return g_bytes_new_with_free_func(wire.written, size, free, wire.written);
}

static void play_a_little(Story *story, GRand *random)
{
    Hand hand = {0};
    for (int turn = 0; turn < 8; turn++) {
        story_tick(story);
        hand_point(&hand,
                   (Point){g_rand_int_range(random, 0, 640), g_rand_int_range(random, 0, 480)});
        hand_press(&hand, story, (Press)g_rand_int_range(random, 0, PRESS_COUNT));
    }
    const Rect area = story_screen(story);
    g_autoptr(Rendering) screen = rendering_new(area.width, area.height, &(Palette){0});
    story_draw(story, &hand, gettext, &screen->surface);
}

static const char busy_script[] =
    "var n = 5\nitem key \"Key\" picture key\ntake key\nloadanim run at 5, 5\nloadcharacter fox\n"
    "playsound beep loop\nshow Yard.key\nloadclickablemap \"Old Hut\"\nsavegame\ncall talk\n"
    "routine talk in Yard\n  choose\n  option \"{100 / n}\"\n    say key \"ž\"\n  endchoose\nend\n"
    "on timer t every 2\n  n = n << 1\nend\non \"Look\" key\n  goto \"Old Hut\"\nend";

static void test_tampered_games(void)
{
    g_autoptr(Project) project = village_new(busy_script);
    g_auto(Run) run = {0};
    g_assert_cmpstr(run_project(&run, project, ""), ==, "");
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    int accepted = 0;
    enum { TRIES = 1500, SCRIPTS_SIZE = 1000 };
    for (int attempt = 0; attempt < TRIES; attempt++) {
        g_autoptr(GBytes) bytes =
            tamper(run.shipment->bytes, attempt % 2 ? SCRIPTS_SIZE : SIZE_MAX, random);
        g_autoptr(Shipment) shipment = shipment_read(bytes, NULL);
        if (!shipment)
            continue;
        accepted++;
        g_free(bytecode_disassemble(&shipment->bundle.bytecode));
        story_start(run.story, &shipment->bundle, (Host){0}, 0);
        play_a_little(run.story, random);
    }
    g_assert_cmpint(accepted, >, TRIES / 20);
    g_assert_cmpint(accepted, <, TRIES / 2);
}

static void test_tampered_saves(void)
{
    g_autoptr(Project) project = village_new(busy_script);
    g_auto(Run) run = {0};
    run_project(&run, project, "choose 1");
    run.story->host = (Host){0};
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    size_t size = 0;
    const uint8_t *data = g_bytes_get_data(run.saved, &size);
    for (size_t cut = WIRE_SIGNATURE_SIZE; cut < size; cut++)
        g_assert_cmpint(saved_game_restore(run.story, data, cut), ==, WIRE_CUT_SHORT);
    for (int attempt = 0; attempt < 300; attempt++) {
        g_autoptr(GBytes) bytes = tamper(run.saved, SIZE_MAX, random);
        if (saved_game_restore(run.story, g_bytes_get_data(bytes, NULL), size) == WIRE_OK)
            play_a_little(run.story, random);
    }
}

/* Whatever is typed, the compiler gives errors or code that the verifier passes. */
static void test_mangled_scripts(void)
{
    g_autoptr(Project) project = village_new("");
    g_auto(GStrv) words = g_regex_split_simple("(\\W)", busy_script, 0, 0);
    const int count = (int)g_strv_length(words);
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (int attempt = 0; attempt < 2000; attempt++) {
        g_autoptr(GString) text = g_string_new(NULL);
        for (int index = 0; index < count; index++) {
            const bool strays = g_rand_int_range(random, 0, 1 + attempt / 4) == 0;
            g_string_append(text, words[strays ? g_rand_int_range(random, 0, count) : index]);
        }
        set_script(project, MAIN_SCRIPT_NAME, text->str);
        g_autoptr(Compilation) compilation = scripts_compile(project);
        g_assert_true(compilation->error_count > 0 || bytecode_verify(&compilation->bytecode));
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/bytecode/letters-count-from-a", test_letters_count_from_a);
    g_test_add_func("/bytecode/characters-past-128", test_characters_past_128);
    g_test_add_func("/bytecode/disassembly", test_disassembly);
    g_test_add_func("/bytecode/bad-code-is-refused", test_bad_code_is_refused);
    g_test_add_func("/bytecode/tampered-games", test_tampered_games);
    g_test_add_func("/bytecode/tampered-saves", test_tampered_saves);
    g_test_add_func("/bytecode/mangled-scripts", test_mangled_scripts);
    return g_test_run();
}
