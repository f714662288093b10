#include <glib.h>

#include "engine/pack/scores_file.h"

enum { KEY = 7, RECORD = SCORES_FILE_SIZE / SCORES_MAX };

static Scores full_table(uint8_t file[SCORES_FILE_SIZE])
{
    Scores scores = {KEY};
    for (uint32_t game = 1; game <= 12; game++)
        scores_add(&scores, (Score){"Somebody", game * 5 % 13 * 100, (uint8_t)game});
    scores_file_write(&scores, file);
    return scores;
}

static int count_read(const uint8_t *file, size_t size, uint64_t key, bool is_sound)
{
    Scores scores = {key};
    g_assert_cmpint(scores_file_read(file, size, &scores), ==, is_sound);
    return scores_rank(&scores, 1);
}

static void test_keeps_the_best_in_order(void)
{
    uint8_t file[SCORES_FILE_SIZE];
    const Scores written = full_table(file);
    Scores scores = {KEY};
    g_assert_true(scores_file_read(file, sizeof file, &scores));
    for (int rank = 0; rank < SCORES_MAX; rank++) {
        g_assert_cmpint(scores.rows[rank].points, ==, 1200 - 100 * rank);
        g_assert_cmpint(scores.rows[rank].rooms_won, ==, written.rows[rank].rooms_won);
        g_assert_cmpstr(scores.rows[rank].name, ==, "Somebody");
    }
    g_assert_cmpint(scores_rank(&scores, 1200), ==, 1);
    g_assert_cmpint(scores_rank(&scores, 300), ==, SCORES_MAX);
    g_assert_cmpint(scores_rank(&(Scores){0}, 0), ==, SCORES_MAX);
}

static void test_any_changed_bit_costs_one_record(void)
{
    uint8_t file[SCORES_FILE_SIZE];
    full_table(file);
    for (size_t bit = 0; bit < 8 * sizeof file; bit++) {
        file[bit / 8] ^= (uint8_t)(1 << bit % 8);
        g_assert_cmpint(count_read(file, sizeof file, KEY, false), ==, SCORES_MAX - 1);
        file[bit / 8] ^= (uint8_t)(1 << bit % 8);
    }
}

static void test_cut_copied_and_borrowed(void)
{
    uint8_t file[SCORES_FILE_SIZE];
    full_table(file);
    for (size_t size = 0; size < sizeof file; size++)
        g_assert_cmpint(count_read(file, size, KEY, false), ==, (int)(size / RECORD));
    g_assert_cmpint(count_read(file, sizeof file, KEY + 1, false), ==, 0);
    memcpy(file + RECORD, file, RECORD);
    g_assert_cmpint(count_read(file, sizeof file, KEY, false), ==, SCORES_MAX - 1);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/scores/keeps-the-best-in-order", test_keeps_the_best_in_order);
    g_test_add_func("/scores/any-changed-bit", test_any_changed_bit_costs_one_record);
    g_test_add_func("/scores/cut-copied-and-borrowed", test_cut_copied_and_borrowed);
    return g_test_run();
}
