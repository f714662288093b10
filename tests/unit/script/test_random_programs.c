/* Random programs, compiled and run, against a direct evaluation of their text. The evaluator
 * shares nothing with the compiler: it reads words that spaces part, a line at a time. */
#include "plays.h"

enum { PROGRAMS = 3000, VARIABLES = 4, MAX_WORDS = 4096 };

/* From the loosest. */
static const char *const levels[][7] = {
    {"or"},     {"and"},    {"==", "!=", "<", ">", "<=", ">="}, {"|"}, {"^"}, {"&"}, {"<<", ">>"},
    {"+", "-"}, {"*", "/"},
};
enum { LEVEL_COMPARISON = 2, LEVEL_SHIFT = 6, LEVEL_COUNT = G_N_ELEMENTS(levels) };

/* Making them */

static int below(GRand *random, int limit)
{
    return g_rand_int_range(random, 0, limit);
}

static void put_expression(GString *text, GRand *random, int level, int depth);

static void put_operand(GString *text, GRand *random, int depth)
{
    static const int edges[] = {0, 1, 2, 15, 16, 255, 32767, 32768, 65535};
    const int kind = below(random, depth > 0 ? 10 : 6);
    if (kind < 4) {
        g_string_append_printf(text, " v%d", below(random, VARIABLES));
    } else if (kind < 6) {
        g_string_append_printf(text, " %d",
                               kind == 4 ? edges[below(random, G_N_ELEMENTS(edges))]
                                         : below(random, 65536));
    } else if (kind < 7) {
        g_string_append(text, g_rand_boolean(random) ? " ~" : " -");
        put_operand(text, random, depth - 1);
    } else {
        g_string_append(text, " (");
        put_expression(text, random, 0, depth - 1);
        g_string_append(text, " )");
    }
}

/* A divisor or a count is never a bare number, which the compiler would judge; few of them fail. */
static void put_risky_operand(GString *text, GRand *random, bool is_shift, int depth)
{
    g_string_append(text, " (");
    put_operand(text, random, depth);
    g_string_append(text, below(random, 30) == 0 ? " & 17 )" : is_shift ? " & 15 )" : " | 1 )");
}

static void put_expression(GString *text, GRand *random, int level, int depth)
{
    if (level == LEVEL_COUNT) {
        put_operand(text, random, depth);
        return;
    }
    if (level == LEVEL_COMPARISON && below(random, 20) == 0)
        g_string_append(text, " not");
    put_expression(text, random, level + 1, depth);
    while (below(random, level < LEVEL_COMPARISON ? 14 : 7) == 0) {
        const char *sign = levels[level][below(random, (int)g_strv_length((char **)levels[level]))];
        g_string_append_printf(text, " %s", sign);
        if (level == LEVEL_SHIFT || *sign == '/')
            put_risky_operand(text, random, level == LEVEL_SHIFT, depth - 1);
        else
            put_expression(text, random, level + 1, depth - 1);
        if (level == LEVEL_COMPARISON)
            break;
    }
}

static void put_line(GString *text, GRand *random, const char *start, const char *end)
{
    g_string_append(text, start);
    put_expression(text, random, 0, 2);
    g_string_append_printf(text, "%s\n", end);
}

/* Jumps go anywhere, and each uses up fuel. */
static void put_block(GString *text, GRand *random, int depth, int *labels)
{
    for (int count = 1 + below(random, 4); count > 0; count--) {
        const int kind = below(random, depth > 0 ? 9 : 7);
        if (kind < 3) {
            g_string_append_printf(text, "v%d", below(random, VARIABLES));
            put_line(text, random, " =", "");
        } else if (kind < 5) {
            put_line(text, random, "write \"{", " }\"");
        } else if (kind < 6) {
            g_string_append_printf(text, "l%d :\n", (*labels)++);
        } else if (kind < 7) {
            g_string_append_printf(text, "if fuel\nfuel = fuel - 1\njump l%d\nendif\n",
                                   below(random, *labels + 1));
        } else {
            put_line(text, random, "if", "");
            put_block(text, random, depth - 1, labels);
            for (; below(random, 3) == 0; put_block(text, random, depth - 1, labels))
                put_line(text, random, "else if", "");
            if (g_rand_boolean(random)) {
                g_string_append(text, "else\n");
                put_block(text, random, depth - 1, labels);
            }
            g_string_append(text, "endif\n");
        }
    }
}

static char *make_program(guint32 seed)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    GString *text = g_string_new("var fuel = 20\n");
    for (int variable = 0; variable < VARIABLES; variable++)
        g_string_append_printf(text, "var v%d = %d\n", variable, below(random, 65536));
    int labels = 0;
    put_block(text, random, 3, &labels);
    put_block(text, random, 3, &labels);
    g_string_append_printf(text, "l%d :\n", labels);
    for (int variable = 0; variable < VARIABLES; variable++)
        g_string_append_printf(text, "write \"{ v%d }\"\n", variable);
    return g_string_free(text, false);
}

/* Evaluating them */

typedef struct {
    GStrv lines;
    GStrv word;
    unsigned values[VARIABLES + 1];
    int skipping; /* within the right side of an `and` or an `or` that is not needed */
    bool has_failed;
} Evaluation;

static bool take(Evaluation *evaluation, const char *word)
{
    return *evaluation->word && g_str_equal(*evaluation->word, word) && evaluation->word++;
}

static unsigned *take_variable(Evaluation *evaluation)
{
    const char *name = *evaluation->word++;
    return &evaluation->values[*name == 'v' ? name[1] - '0' : VARIABLES];
}

static unsigned apply(Evaluation *evaluation, const char *sign, unsigned a, unsigned b)
{
    if ((*sign == '/' && b == 0) || (strstr("<< >>", sign) && sign[1] && b > 15)) {
        evaluation->has_failed |= !evaluation->skipping;
        return 0;
    }
    const unsigned results[][6] = {
        {a || b},
        {a && b},
        {a == b, a != b, a<b, a> b, a <= b, a >= b},
        {a | b},
        {a ^ b},
        {a & b},
        {a << b % 16, a >> b % 16},
        {a + b, a - b},
        {a * b, b ? a / b : 0},
    };
    for (int level = 0;; level++) {
        for (int place = 0; levels[level][place]; place++) {
            if (sign == levels[level][place])
                return results[level][place] % 65536;
        }
    }
}

static unsigned evaluate(Evaluation *evaluation, int level)
{
    if (level == LEVEL_COUNT) {
        if (take(evaluation, "~"))
            return 65535 - evaluate(evaluation, level);
        if (take(evaluation, "-"))
            return (65536 - evaluate(evaluation, level)) % 65536;
        if (g_ascii_isdigit(**evaluation->word))
            return (unsigned)g_ascii_strtoull(*evaluation->word++, NULL, 10);
        if (!take(evaluation, "("))
            return *take_variable(evaluation);
        const unsigned value = evaluate(evaluation, 0);
        g_assert_true(take(evaluation, ")"));
        return value;
    }
    if (level == LEVEL_COMPARISON && take(evaluation, "not"))
        return !evaluate(evaluation, level);
    unsigned value = evaluate(evaluation, level + 1);
    for (const char *const *sign = levels[level]; *sign;) {
        if (!take(evaluation, *sign++))
            continue;
        const bool is_decided = level == 0 ? value : level == 1 && !value;
        evaluation->skipping += is_decided;
        const unsigned right = evaluate(evaluation, level + 1);
        evaluation->skipping -= is_decided;
        value = apply(evaluation, sign[-1], value, right);
        sign = levels[level];
    }
    return value;
}

/* The next `else` or `endif` of the same `if`. */
static int next_branch(const Evaluation *evaluation, int line)
{
    for (int depth = 0;;) {
        const char *text = evaluation->lines[++line];
        if (depth == 0 && *text == 'e')
            return line;
        depth += g_str_has_prefix(text, "if") - g_str_equal(text, "endif");
    }
}

static int find_label(const Evaluation *evaluation, const char *name)
{
    g_autofree char *label = g_strconcat(name, " :", NULL);
    int line = 0;
    while (!g_str_equal(evaluation->lines[line], label))
        line++;
    return line;
}

/* What it writes, as a pattern. */
static char *evaluate_program(const char *program)
{
    g_auto(GStrv) lines = g_strsplit(program, "\n", -1);
    Evaluation evaluation = {lines};
    GString *output = g_string_new(NULL);
    bool is_seeking = false; /* a branch to take */
    for (int line = 0, next; *lines[line]; line = next) {
        g_auto(GStrv) words = g_strsplit(lines[line], " ", MAX_WORDS);
        evaluation.word = words;
        next = line + 1;
        const bool was_seeking = is_seeking;
        is_seeking = false;
        if (take(&evaluation, "else") && !was_seeking) {
            next = next_branch(&evaluation, line);
        } else if (take(&evaluation, "if")) {
            is_seeking = !evaluate(&evaluation, 0);
            next = is_seeking ? next_branch(&evaluation, line) : next;
        } else if (take(&evaluation, "jump")) {
            next = find_label(&evaluation, words[1]);
        } else if (take(&evaluation, "write") && take(&evaluation, "\"{")) {
            const unsigned value = evaluate(&evaluation, 0);
            if (!evaluation.has_failed)
                g_string_append_printf(output, "%u\n", value);
        } else if (take(&evaluation, "var") || (words[1] && *words[1] == '=')) {
            unsigned *variable = take_variable(&evaluation);
            take(&evaluation, "=");
            *variable = evaluate(&evaluation, 0);
        }
        if (evaluation.has_failed) {
            g_string_append_printf(output, "! script “main”, line %d: *", line + 1);
            break;
        }
    }
    return g_string_free(output, false);
}

static void test_agree_with_direct_evaluation(void)
{
    int faults = 0;
    for (guint32 seed = 1; seed <= PROGRAMS; seed++) {
        g_autofree char *program = make_program(seed);
        g_autofree char *expected = evaluate_program(program);
        g_autofree char *output = output_of(program, "");
        if (!g_pattern_match_simple(expected, output))
            g_error("seed %u:\n%s\ngives\n%s\nand not\n%s", seed, program, output, expected);
        faults += strchr(expected, '!') != NULL;
    }
    g_assert_cmpint(faults, >, PROGRAMS / 100);
    g_assert_cmpint(faults, <, PROGRAMS / 2);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/random-programs/agree-with-direct-evaluation",
                    test_agree_with_direct_evaluation);
    return g_test_run();
}
