#include "compile/z80/opcodes.h"

#include <glib.h>
#include <stdbool.h>

/* Each list is in the order of the bit field that chooses from it. */
static const char *const registers[] = {"b", "c", "d", "e", "h", "l", "(hl)", "a"};
static const char *const pairs[] = {"bc", "de", "hl", "sp"};
static const char *const stacked[] = {"bc", "de", "hl", "af"};
static const char *const conditions[] = {"nz", "z", "nc", "c", "po", "pe", "p", "m"};
static const char *const sums[] = {"add a,", "adc a,", "sub ", "sbc a,",
                                   "and ",   "xor ",   "or ",  "cp "};
static const char *const shifts[] = {"rlc", "rrc", "rl", "rr", "sla", "sra", "sll", "srl"};
enum { MEMORY = 6 /* among the registers */ };

static const struct {
    const char *form;
    Opcode opcode;
} irregular[] = {
    {"ld (bc),a", {0x02, OPERAND_NONE, 7}},
    {"ld a,(bc)", {0x0A, OPERAND_NONE, 7}},
    {"ld (de),a", {0x12, OPERAND_NONE, 7}},
    {"ld a,(de)", {0x1A, OPERAND_NONE, 7}},
    {"ld (N),a", {0x32, OPERAND_WORD, 13}},
    {"ld a,(N)", {0x3A, OPERAND_WORD, 13}},
    {"ld (N),hl", {0x22, OPERAND_WORD, 16}},
    {"ld hl,(N)", {0x2A, OPERAND_WORD, 16}},
    {"ld (N),bc", {0xED43, OPERAND_WORD, 20}},
    {"ld bc,(N)", {0xED4B, OPERAND_WORD, 20}},
    {"ld (N),de", {0xED53, OPERAND_WORD, 20}},
    {"ld de,(N)", {0xED5B, OPERAND_WORD, 20}},
    {"rlca", {0x07, OPERAND_NONE, 4}},
    {"rrca", {0x0F, OPERAND_NONE, 4}},
    {"rla", {0x17, OPERAND_NONE, 4}},
    {"rra", {0x1F, OPERAND_NONE, 4}},
    {"cpl", {0x2F, OPERAND_NONE, 4}},
    {"scf", {0x37, OPERAND_NONE, 4}},
    {"ccf", {0x3F, OPERAND_NONE, 4}},
    {"halt", {0x76, OPERAND_NONE, 4}},
    {"ex af,af'", {0x08, OPERAND_NONE, 4}},
    {"exx", {0xD9, OPERAND_NONE, 4}},
    {"ex de,hl", {0xEB, OPERAND_NONE, 4}},
    {"ex (sp),hl", {0xE3, OPERAND_NONE, 19}},
    {"jr N", {0x18, OPERAND_RELATIVE, 12}},
    {"djnz N", {0x10, OPERAND_RELATIVE, 8}},
    {"jp N", {0xC3, OPERAND_WORD, 10}},
    {"ei", {0xFB, OPERAND_NONE, 4}},
    {"call N", {0xCD, OPERAND_WORD, 17}},
    {"ret", {0xC9, OPERAND_NONE, 10}},
    {"ldi", {0xEDA0, OPERAND_NONE, 16}},
    {"ldir", {0xEDB0, OPERAND_NONE, 16}},
    {"out (N),a", {0xD3, OPERAND_BYTE, 11}},
    {"out (c),a", {0xED79, OPERAND_NONE, 12}},
    {"push ix", {0xDDE5, OPERAND_NONE, 15}},
    {"pop ix", {0xDDE1, OPERAND_NONE, 14}},
    {"ld ix,N", {0xDD21, OPERAND_WORD, 14}},
    {"and (ix+N)", {0xDDA6, OPERAND_BYTE, 19}},
    {"ld (ix+N),b", {0xDD70, OPERAND_BYTE, 19}},
    {"ld (ix+N),c", {0xDD71, OPERAND_BYTE, 19}},
    {"cp (ix+N)", {0xDDBE, OPERAND_BYTE, 19}},
    {"inc ix", {0xDD23, OPERAND_NONE, 10}},
    {"ld (N),sp", {0xED73, OPERAND_WORD, 20}},
    {"ld sp,(N)", {0xED7B, OPERAND_WORD, 20}},
    {"ld sp,hl", {0xF9, OPERAND_NONE, 6}},
    {"ldd", {0xEDA8, OPERAND_NONE, 16}},
    {"ld ixh,N", {0xDD26, OPERAND_BYTE, 11}},
    {"ld ixh,b", {0xDD60, OPERAND_NONE, 8}},
    {"dec ixh", {0xDD25, OPERAND_NONE, 8}},
    {"ld ixl,N", {0xDD2E, OPERAND_BYTE, 11}},
    {"dec ixl", {0xDD2D, OPERAND_NONE, 8}},
};

G_GNUC_PRINTF(5, 6)
static void add(GHashTable *table, int bytes, OperandKind operand, int cycles, const char *form,
                ...)
{
    const Opcode opcode = {bytes, operand, cycles};
    va_list values;
    va_start(values, form);
    g_hash_table_insert(table, g_strdup_vprintf(form, values), g_memdup2(&opcode, sizeof opcode));
    va_end(values);
}

static void add_register(GHashTable *table, int field)
{
    const char *name = registers[field];
    const bool slow = field == MEMORY;
    add(table, 0x04 | field << 3, OPERAND_NONE, slow ? 11 : 4, "inc %s", name);
    add(table, 0x05 | field << 3, OPERAND_NONE, slow ? 11 : 4, "dec %s", name);
    add(table, 0x06 | field << 3, OPERAND_BYTE, slow ? 10 : 7, "ld %s,N", name);
    for (int other = 0; other < 8; other++) {
        const int fields = other << 3 | field;
        if (other != field)
            add(table, 0x40 | fields, OPERAND_NONE, slow || other == MEMORY ? 7 : 4, "ld %s,%s",
                registers[other], name);
        add(table, 0x80 | fields, OPERAND_NONE, slow ? 7 : 4, "%s%s", sums[other], name);
        add(table, 0xCB00 | fields, OPERAND_NONE, slow ? 15 : 8, "%s %s", shifts[other], name);
        add(table, 0xCB40 | fields, OPERAND_NONE, slow ? 12 : 8, "bit %d,%s", other, name);
        add(table, 0xCB80 | fields, OPERAND_NONE, slow ? 15 : 8, "res %d,%s", other, name);
        add(table, 0xCBC0 | fields, OPERAND_NONE, slow ? 15 : 8, "set %d,%s", other, name);
    }
}

static void *make_table(void *unused)
{
    GHashTable *table = g_hash_table_new(g_str_hash, g_str_equal);
    for (size_t row = 0; row < G_N_ELEMENTS(irregular); row++)
        g_hash_table_insert(table, (char *)irregular[row].form, (void *)&irregular[row].opcode);
    for (int field = 0; field < 8; field++) {
        add_register(table, field);
        add(table, 0xC6 | field << 3, OPERAND_BYTE, 7, "%sN", sums[field]);
        add(table, 0xC0 | field << 3, OPERAND_NONE, 5, "ret %s", conditions[field]);
        add(table, 0xC2 | field << 3, OPERAND_WORD, 10, "jp %s,N", conditions[field]);
        add(table, 0xC4 | field << 3, OPERAND_WORD, 10, "call %s,N", conditions[field]);
    }
    for (int field = 0; field < 4; field++) {
        add(table, 0x20 | field << 3, OPERAND_RELATIVE, 7, "jr %s,N", conditions[field]);
        add(table, 0x01 | field << 4, OPERAND_WORD, 10, "ld %s,N", pairs[field]);
        add(table, 0x03 | field << 4, OPERAND_NONE, 6, "inc %s", pairs[field]);
        add(table, 0x0B | field << 4, OPERAND_NONE, 6, "dec %s", pairs[field]);
        add(table, 0x09 | field << 4, OPERAND_NONE, 11, "add hl,%s", pairs[field]);
        add(table, 0xED42 | field << 4, OPERAND_NONE, 15, "sbc hl,%s", pairs[field]);
        add(table, 0xC1 | field << 4, OPERAND_NONE, 10, "pop %s", stacked[field]);
        add(table, 0xC5 | field << 4, OPERAND_NONE, 11, "push %s", stacked[field]);
    }
    return table;
}

const Opcode *opcode_find(const char *form)
{
    static GOnce table = G_ONCE_INIT;
    return g_hash_table_lookup(g_once(&table, make_table, NULL), form);
}
