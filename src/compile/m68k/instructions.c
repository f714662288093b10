/* The 68000's instructions, as far as our routines use them. */
#include "compile/m68k/assembly.h"

typedef struct {
    int opcode;
    OperandSize size;
    Operand from, to; /* a lone operand is both */
} Instruction;

typedef void Encoder(Assembly *assembly, const Instruction *instruction);

static int effective(Operand operand)
{
    return (int)operand.mode | operand.reg;
}

static void put_word(Assembly *assembly, int64_t word)
{
    assembly_put(assembly, SIZE_WORD, (Value){word});
}

static int64_t within(const Assembly *assembly, int64_t number, int low, int high)
{
    assembly_expect(assembly, !assembly->is_final || (number >= low && number <= high));
    return number;
}

static void put_distance(Assembly *assembly, Value target)
{
    const int64_t distance = target.number - assembly_here(assembly);
    put_word(assembly, within(assembly, distance, INT16_MIN, INT16_MAX));
}

static void put_extension(Assembly *assembly, Operand operand, OperandSize size)
{
    if (operand.mode == MODE_DISPLACED)
        put_word(assembly, within(assembly, operand.value.number, INT16_MIN, INT16_MAX));
    else if (operand.mode == MODE_SHORT)
        put_word(assembly, operand.value.number);
    else if (operand.mode == MODE_LONG)
        assembly_put(assembly, SIZE_LONG, operand.value);
    else if (operand.mode == MODE_RELATIVE)
        put_distance(assembly, operand.value);
    else if (operand.mode == MODE_IMMEDIATE)
        assembly_put(assembly, MAX(size, SIZE_WORD), operand.value);
}

/* The opcode with those bits and an effective address in it, and then that address's words. */
static void put_with(Assembly *assembly, const Instruction *instruction, int bits, Operand operand)
{
    put_word(assembly, instruction->opcode | bits | effective(operand));
    put_extension(assembly, operand, instruction->size);
}

static int size_bits(const Instruction *instruction)
{
    return (int)instruction->size << 6;
}

/* A count from 1 to 8 within the opcode. */
static int quick_bits(const Assembly *assembly, Operand count)
{
    return (int)(within(assembly, count.value.number, 1, 8) & 7) << 9;
}

static void plain(Assembly *assembly, const Instruction *instruction)
{
    put_with(assembly, instruction, 0, instruction->to);
}

static void sized(Assembly *assembly, const Instruction *instruction)
{
    put_with(assembly, instruction, size_bits(instruction), instruction->to);
}

static void to_register(Assembly *assembly, const Instruction *instruction)
{
    put_with(assembly, instruction, instruction->to.reg << 9, instruction->from);
}

static void to_address(Assembly *assembly, const Instruction *instruction)
{
    const int bits = instruction->to.reg << 9 | (instruction->size == SIZE_LONG) << 8;
    put_with(assembly, instruction, bits, instruction->from);
}

static void arithmetic(Assembly *assembly, const Instruction *instruction)
{
    enum { TO_MEMORY = 0x100 };
    const Operand from = instruction->from;
    const Operand to = instruction->to;
    if (to.mode == MODE_DATA)
        put_with(assembly, instruction, to.reg << 9 | size_bits(instruction), from);
    else
        put_with(assembly, instruction, from.reg << 9 | TO_MEMORY | size_bits(instruction), to);
}

static void immediate(Assembly *assembly, const Instruction *instruction)
{
    put_word(assembly, instruction->opcode | size_bits(instruction) | effective(instruction->to));
    put_extension(assembly, instruction->from, instruction->size);
    put_extension(assembly, instruction->to, instruction->size);
}

static void bit(Assembly *assembly, const Instruction *instruction)
{
    immediate(assembly,
              &(Instruction){instruction->opcode, SIZE_BYTE, instruction->from, instruction->to});
}

static void quick(Assembly *assembly, const Instruction *instruction)
{
    const int bits = quick_bits(assembly, instruction->from) | size_bits(instruction);
    put_with(assembly, instruction, bits, instruction->to);
}

static void shift(Assembly *assembly, const Instruction *instruction)
{
    enum { BY_REGISTER = 0x20 };
    const Operand by = instruction->from;
    const int count = by.mode == MODE_DATA ? by.reg << 9 | BY_REGISTER : quick_bits(assembly, by);
    put_with(assembly, instruction, count | size_bits(instruction), instruction->to);
}

static void move(Assembly *assembly, const Instruction *instruction)
{
    enum { FROM_STATUS = 0x40C0, TO_STATUS = 0x46C0 };
    static const int sizes[] = {[SIZE_BYTE] = 0x1000, [SIZE_WORD] = 0x3000, [SIZE_LONG] = 0x2000};
    const int to = effective(instruction->to);
    if (instruction->from.mode == MODE_STATUS) {
        put_with(assembly, instruction, FROM_STATUS, instruction->to);
    } else if (instruction->to.mode == MODE_STATUS) {
        put_with(assembly, instruction, TO_STATUS, instruction->from);
    } else {
        const int bits = sizes[instruction->size] | (to & 07) << 9 | (to & 070) << 3;
        put_with(assembly, instruction, bits, instruction->from);
        put_extension(assembly, instruction->to, instruction->size);
    }
}

static int reversed(int word)
{
    int mirror = 0;
    for (int place = 0; place < 16; place++)
        mirror |= (word >> place & 1) << (15 - place);
    return mirror;
}

static void move_multiple(Assembly *assembly, const Instruction *instruction)
{
    enum { TO_REGISTERS = 0x400 };
    const bool loads = instruction->to.mode == MODE_LIST;
    const Operand memory = loads ? instruction->from : instruction->to;
    const int list = (int)(loads ? instruction->to : instruction->from).value.number;
    put_word(assembly, instruction->opcode | (loads ? TO_REGISTERS : 0) |
                           (instruction->size == SIZE_LONG) << 6 | effective(memory));
    put_word(assembly, memory.mode == MODE_DECREMENT ? reversed(list) : list);
    put_extension(assembly, memory, instruction->size);
}

/* With a number in the opcode's low byte. */
static void embedded(Assembly *assembly, const Instruction *instruction)
{
    const int64_t number = within(assembly, instruction->from.value.number, INT8_MIN, INT8_MAX);
    put_word(assembly, instruction->opcode | instruction->to.reg << 9 | (number & 0xFF));
}

static void branch(Assembly *assembly, const Instruction *instruction)
{
    if (instruction->size == SIZE_BYTE) {
        const int64_t distance = instruction->to.value.number - (assembly_here(assembly) + 2);
        embedded(assembly, &(Instruction){instruction->opcode, .from.value = {distance}});
    } else {
        put_word(assembly, instruction->opcode | instruction->from.reg);
        put_distance(assembly, instruction->to.value);
    }
}

static const struct {
    const char *mnemonic;
    int opcode;
    Encoder *encode;
} encodings[] = {
    {"move", 0x0000, move},        {"movea", 0x0000, move},       {"movem", 0x4880, move_multiple},
    {"moveq", 0x7000, embedded},   {"lea", 0x41C0, to_register},  {"pea", 0x4840, plain},
    {"add", 0xD000, arithmetic},   {"sub", 0x9000, arithmetic},   {"cmp", 0xB000, arithmetic},
    {"and", 0xC000, arithmetic},   {"or", 0x8000, arithmetic},    {"adda", 0xD0C0, to_address},
    {"suba", 0x90C0, to_address},  {"cmpa", 0xB0C0, to_address},  {"addi", 0x0600, immediate},
    {"subi", 0x0400, immediate},   {"cmpi", 0x0C00, immediate},   {"andi", 0x0200, immediate},
    {"ori", 0x0000, immediate},    {"eori", 0x0A00, immediate},   {"addq", 0x5000, quick},
    {"subq", 0x5100, quick},       {"mulu", 0xC0C0, to_register}, {"muls", 0xC1C0, to_register},
    {"divu", 0x80C0, to_register}, {"divs", 0x81C0, to_register}, {"clr", 0x4200, sized},
    {"neg", 0x4400, sized},        {"not", 0x4600, sized},        {"tst", 0x4A00, sized},
    {"swap", 0x4840, plain},       {"asr", 0xE000, shift},        {"lsl", 0xE108, shift},
    {"lsr", 0xE008, shift},        {"ror", 0xE018, shift},        {"btst", 0x0800, bit},
    {"bclr", 0x0880, bit},         {"bset", 0x08C0, bit},         {"bra", 0x6000, branch},
    {"bsr", 0x6100, branch},       {"bhi", 0x6200, branch},       {"bls", 0x6300, branch},
    {"bcc", 0x6400, branch},       {"bcs", 0x6500, branch},       {"bne", 0x6600, branch},
    {"beq", 0x6700, branch},       {"bpl", 0x6A00, branch},       {"bmi", 0x6B00, branch},
    {"bge", 0x6C00, branch},       {"blt", 0x6D00, branch},       {"bgt", 0x6E00, branch},
    {"ble", 0x6F00, branch},       {"dbra", 0x51C8, branch},      {"jmp", 0x4EC0, plain},
    {"jsr", 0x4E80, plain},        {"trap", 0x4E40, embedded},    {"rts", 0x4E75, plain},
    {"rte", 0x4E73, plain},        {"nop", 0x4E71, plain},
};

void assembly_instruction(Assembly *assembly, const char *mnemonic, OperandSize size)
{
    size_t row = 0;
    while (!g_str_equal(encodings[row].mnemonic, mnemonic))
        assembly_expect(assembly, ++row < G_N_ELEMENTS(encodings));

    Instruction instruction = {encodings[row].opcode, size};
    if (g_ascii_isgraph(*assembly->at) && *assembly->at != ';')
        instruction.from = assembly_operand(assembly);
    instruction.to = assembly_take(assembly, ",") ? assembly_operand(assembly) : instruction.from;
    encodings[row].encode(assembly, &instruction);
}
