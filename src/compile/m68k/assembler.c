/* Lines, labels and directives. Two passes are enough, as no size depends on a label's value. */
#include <string.h>

#include "compile/m68k/assembly.h"

/* What one line leaves for those after it. Neither conditions nor repeats nest. */
typedef struct {
    bool is_skipping;
    const char *repeat_from;
    int64_t repeats;
} Flow;

int64_t assembly_here(const Assembly *assembly)
{
    return assembly->code->bytes->len + (int64_t)assembly->code->bss_size;
}

void assembly_put(Assembly *assembly, OperandSize size, Value value)
{
    M68kCode *code = assembly->code;
    assembly_expect(assembly, code->bss_size == 0 &&
                                  (size == SIZE_LONG || !value.is_address || !assembly->is_final));
    if (value.is_address)
        g_array_append_val(code->relocations, code->bytes->len);
    const uint32_t big_endian = GUINT32_TO_BE(value.number);
    const guint count = 1U << size;
    g_byte_array_append(code->bytes, (const uint8_t *)&big_endian + 4 - count, count);
}

static void skip_blanks(Assembly *assembly)
{
    assembly->at += strspn(assembly->at, " \t");
}

static OperandSize read_size(Assembly *assembly)
{
    if (assembly_take(assembly, ".b") || assembly_take(assembly, ".s"))
        return SIZE_BYTE;
    if (assembly_take(assembly, ".l"))
        return SIZE_LONG;
    assembly_take(assembly, ".w");
    return SIZE_WORD;
}

static void define(Assembly *assembly, const char *name, Value value)
{
    const bool is_new = g_hash_table_insert(assembly->code->symbols, g_strdup(name),
                                            g_memdup2(&value, sizeof value));
    assembly_expect(assembly, is_new || assembly->is_final);
}

static void put_constants(Assembly *assembly, OperandSize size)
{
    do {
        if (!assembly_take(assembly, "'")) {
            assembly_put(assembly, size, assembly_expression(assembly));
            continue;
        }
        while (!assembly_take(assembly, "'"))
            assembly_put(assembly, SIZE_BYTE, (Value){*assembly->at++});
    } while (assembly_take(assembly, ","));
}

/* Returns false for a word that has nothing to do with which lines are assembled. */
static bool steer(Assembly *assembly, Flow *flow, const char *word)
{
    if (g_str_equal(word, "ifne")) {
        flow->is_skipping = assembly_expression(assembly).number == 0;
    } else if (g_str_equal(word, "ifeq")) {
        flow->is_skipping = assembly_expression(assembly).number != 0;
    } else if (g_str_equal(word, "else")) {
        flow->is_skipping = !flow->is_skipping;
    } else if (g_str_equal(word, "endc")) {
        flow->is_skipping = false;
    } else if (flow->is_skipping) {
        return true;
    } else if (g_str_equal(word, "rept")) {
        flow->repeats = assembly_expression(assembly).number;
        flow->repeat_from = assembly->at;
    } else if (g_str_equal(word, "endr")) {
        if (--flow->repeats > 0)
            assembly->at = flow->repeat_from;
    } else {
        return false;
    }
    return true;
}

/* Space is reserved only in the last section, which is the BSS. */
static void carry_out(Assembly *assembly, const char *word, OperandSize size)
{
    if (g_str_equal(word, "dc")) {
        put_constants(assembly, size);
    } else if (g_str_equal(word, "ds")) {
        assembly->code->bss_size += (size_t)assembly_expression(assembly).number << size;
    } else if (g_str_equal(word, "even")) {
        if (assembly_here(assembly) % 2)
            assembly_put(assembly, SIZE_BYTE, (Value){0});
    } else if (g_str_equal(word, "section")) {
        assembly_expect(assembly, assembly_take(assembly, "bss"));
    } else if (*word) {
        assembly_instruction(assembly, word, size);
    }
}

static void assemble_line(Assembly *assembly, Flow *flow)
{
    g_autofree char *label = assembly_name(assembly);
    if (assembly_take(assembly, ":") && !flow->is_skipping)
        define(assembly, label, (Value){assembly_here(assembly), .is_address = true});
    skip_blanks(assembly);
    g_autofree char *word = assembly_name(assembly);
    const OperandSize size = read_size(assembly);
    skip_blanks(assembly);
    if (steer(assembly, flow, word))
        return;
    if (g_str_equal(word, "equ"))
        define(assembly, label, assembly_expression(assembly));
    else
        carry_out(assembly, word, size);
    skip_blanks(assembly);
    assembly_expect(assembly, strchr(";\n", *assembly->at) != NULL);
}

static void run_pass(M68kCode *code, const char *source, bool is_final)
{
    g_byte_array_set_size(code->bytes, 0);
    g_array_set_size(code->relocations, 0);
    code->bss_size = 0;
    Assembly assembly = {code, source, .is_final = is_final};
    Flow flow = {0};
    while (*assembly.at) {
        assembly.line = assembly.at;
        assemble_line(&assembly, &flow);
        assembly.at += strcspn(assembly.at, "\n");
        assembly_take(&assembly, "\n");
    }
}

static M68kCode *first_pass(const char *source)
{
    M68kCode *code = g_new0(M68kCode, 1);
    code->bytes = g_byte_array_new();
    code->relocations = g_array_new(false, false, sizeof(uint32_t));
    code->symbols = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    run_pass(code, source, false);
    return code;
}

M68kCode *m68k_assemble(const char *source)
{
    M68kCode *code = first_pass(source);
    run_pass(code, source, true);
    return code;
}

size_t m68k_measure(const char *source)
{
    g_autoptr(M68kCode) code = first_pass(source);
    return code->bytes->len;
}

void m68k_code_free(M68kCode *code)
{
    g_byte_array_unref(code->bytes);
    g_array_unref(code->relocations);
    g_hash_table_unref(code->symbols);
    g_free(code);
}

int64_t m68k_code_symbol(const M68kCode *code, const char *name)
{
    const Value *value = g_hash_table_lookup(code->symbols, name);
    g_assert(value);
    return value->number;
}
