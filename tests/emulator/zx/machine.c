#include "machine.h"

#include <z80ex/z80ex.h>

#include "formats/bytes.h"
#include "scratch.h"

enum {
    BANK_SIZE = 0x4000,
    ROM = 8, /* after the banks of RAM */
    VARIABLES = 0x5B00,
    BANKM = 0x5B5C,
    STACK_BOTTOM = 0x5E00,
    STACK = MACHINE_ORIGIN - 2, /* holds the return address, which is 0 */
    IY = 0x5C3A,
    PAGING_PORT = 0x7FFD,
    PAGING_BANK = 0x07,
    PAGING_SCREEN = 0x08,
    PAGING_ROM = 0x10,
    INTERRUPT_PERIOD = 397,
    CYCLES_LIMIT = 4000000,
};

/* BASIC's tape routine and keyboard variables, and times in frames. */
enum { LD_BYTES = 0x0556, LAST_K = 0x5C08, FLAGS = 0x5C3B, KEY_WAITS = 0x20 };
enum { FRAME_CYCLES = 69888, BOOT_FRAMES = 50, KEY_FRAMES = 3, FRAMES_LIMIT = 500 };

struct Machine {
    Z80EX_CONTEXT *cpu;
    uint8_t banks[ROM + 1][BANK_SIZE];
    uint8_t paging;
    bool has_basic;
    int until_interrupt;
    GHashTable *symbols;
};

uint8_t *machine_byte(Machine *machine, int address)
{
    const int banks[] = {ROM, 5, 2, machine->paging & PAGING_BANK};
    return &machine->banks[banks[address / BANK_SIZE]][address % BANK_SIZE];
}

static Z80EX_BYTE read_memory(Z80EX_CONTEXT *cpu, Z80EX_WORD address, int m1, void *machine)
{
    return *machine_byte(machine, address);
}

static void write_memory(Z80EX_CONTEXT *cpu, Z80EX_WORD address, Z80EX_BYTE value, void *data)
{
    Machine *machine = data;
    const bool is_variable = address >= VARIABLES && address < STACK_BOTTOM && address != BANKM;
    if (!machine->has_basic && (address < BANK_SIZE || is_variable))
        g_error("a write to %04X", address);
    if (address >= BANK_SIZE)
        *machine_byte(machine, address) = value;
}

static Z80EX_BYTE read_port(Z80EX_CONTEXT *cpu, Z80EX_WORD port, void *machine)
{
    return UINT8_MAX;
}

static void write_port(Z80EX_CONTEXT *cpu, Z80EX_WORD port, Z80EX_BYTE value, void *data)
{
    Machine *machine = data;
    if (port != PAGING_PORT || machine->has_basic)
        return;
    g_assert_cmphex(value, ==, *machine_byte(machine, BANKM));
    g_assert_cmpint(value & ~(PAGING_BANK | PAGING_SCREEN), ==, PAGING_ROM);
    machine->paging = value;
}

static Z80EX_BYTE read_vector(Z80EX_CONTEXT *cpu, void *machine)
{
    return UINT8_MAX;
}

Machine *machine_new(void)
{
    /* push af, push hl, pop hl, pop af, ei, ret: it spoils what lies below the stack. */
    static const uint8_t handler[] = {0xF5, 0xE5, 0xE1, 0xF1, 0xFB, 0xC9};
    Machine *machine = g_new0(Machine, 1);
    machine->cpu = z80ex_create(read_memory, machine, write_memory, machine, read_port, machine,
                                write_port, machine, read_vector, machine);
    machine->symbols = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    memcpy(machine_byte(machine, 0x38), handler, sizeof handler);
    machine->paging = *machine_byte(machine, BANKM) = PAGING_ROM;
    z80ex_set_reg(machine->cpu, regIM, 1);
    z80ex_set_reg(machine->cpu, regIFF1, 1);
    z80ex_set_reg(machine->cpu, regIY, IY);
    return machine;
}

void machine_free(Machine *machine)
{
    z80ex_destroy(machine->cpu);
    g_hash_table_unref(machine->symbols);
    g_free(machine);
}

void machine_load(Machine *machine, int address, GBytes *bytes)
{
    size_t size = 0;
    const uint8_t *data = g_bytes_get_data(bytes, &size);
    g_assert_cmpint(address + (int)size, <=, UINT16_MAX + 1);
    for (size_t at = 0; at < size; at++)
        *machine_byte(machine, address + (int)at) = data[at];
}

GBytes *machine_assemble(Machine *machine, const char *path)
{
    g_autofree char *host = g_strdup_printf(" org %d\n include \"%s\"\n", MACHINE_ORIGIN, path);
    scratch_write_text("host.asm", host);
    g_autofree char *complaints = NULL;
    int status = -1;
    g_assert_true(g_spawn_command_line_sync("pasmo host.asm host.bin host.sym", NULL, &complaints,
                                            &status, NULL));
    g_assert_cmpstr(complaints, ==, "");
    g_assert_cmpint(status, ==, 0);

    /* Each line is like "hero_draw EQU 05F00H". */
    g_autofree char *table = scratch_read_text("host.sym");
    g_auto(GStrv) lines = g_strsplit(g_strchomp(table), "\n", -1);
    for (char **line = lines; *line; line++)
        g_hash_table_insert(machine->symbols, g_strndup(*line, strcspn(*line, " \t")),
                            GINT_TO_POINTER(g_ascii_strtoll(strrchr(*line, ' '), NULL, 16)));
    GBytes *bytes = scratch_read("host.bin");
    machine_load(machine, MACHINE_ORIGIN, bytes);
    return bytes;
}

int machine_symbol(const Machine *machine, const char *name)
{
    g_assert_true(g_hash_table_contains(machine->symbols, name));
    return GPOINTER_TO_INT(g_hash_table_lookup(machine->symbols, name));
}

uint8_t *machine_screen(Machine *machine, bool second)
{
    return machine->banks[second ? 7 : 5];
}

uint8_t *machine_shown(Machine *machine)
{
    return machine_screen(machine, machine->paging & PAGING_SCREEN);
}

static void go_to(Machine *machine, int address)
{
    *machine_byte(machine, STACK) = *machine_byte(machine, STACK + 1) = 0;
    z80ex_set_reg(machine->cpu, regSP, STACK);
    z80ex_set_reg(machine->cpu, regPC, (Z80EX_WORD)address);
}

int machine_call(Machine *machine, const char *name, Registers *registers)
{
    Z80EX_CONTEXT *cpu = machine->cpu;
    go_to(machine, machine_symbol(machine, name));
    z80ex_set_reg(cpu, regAF, (Z80EX_WORD)(registers->a << 8 | g_test_rand_int_range(0, 256)));
    z80ex_set_reg(cpu, regBC, (Z80EX_WORD)registers->bc);
    z80ex_set_reg(cpu, regDE, (Z80EX_WORD)registers->de);
    z80ex_set_reg(cpu, regHL, (Z80EX_WORD)registers->hl);
    z80ex_set_reg(cpu, regIX, (Z80EX_WORD)registers->ix);
    int cycles = 0;
    while (z80ex_get_reg(cpu, regPC) != 0) {
        if (machine->until_interrupt <= 0 && z80ex_int(cpu))
            machine->until_interrupt = INTERRUPT_PERIOD;
        const bool is_ours = z80ex_get_reg(cpu, regPC) >= BANK_SIZE;
        const int step = z80ex_step(cpu);
        machine->until_interrupt -= step;
        cycles += is_ours ? step : 0;
        g_assert_cmpint(cycles, <, CYCLES_LIMIT);
    }
    g_assert_cmphex(z80ex_get_reg(cpu, regSP), ==, STACK + 2);
    g_assert_cmphex(z80ex_get_reg(cpu, regIY), ==, IY);
    g_assert_true(z80ex_get_reg(cpu, regIFF1));
    const int af = z80ex_get_reg(cpu, regAF);
    *registers = (Registers){af >> 8,
                             z80ex_get_reg(cpu, regBC),
                             z80ex_get_reg(cpu, regDE),
                             z80ex_get_reg(cpu, regHL),
                             z80ex_get_reg(cpu, regIX),
                             af & 1};
    return cycles;
}

static void run_until_halt(Machine *machine)
{
    for (int cycles = 0; !z80ex_doing_halt(machine->cpu); cycles += z80ex_step(machine->cpu))
        g_assert_cmpint(cycles, <, CYCLES_LIMIT);
}

void machine_start(Machine *machine, int address)
{
    go_to(machine, address);
    run_until_halt(machine);
}

void machine_tick(Machine *machine)
{
    g_assert_cmpint(z80ex_int(machine->cpu), >, 0);
    run_until_halt(machine);
}

/* Stands in for the ROM's routine: DE bytes go to IX, if the block's flag is A. */
static void load_block(Machine *machine, Reader *tape)
{
    Z80EX_CONTEXT *cpu = machine->cpu;
    const size_t size = z80ex_get_reg(cpu, regDE);
    g_assert_cmpuint(reader_u16le(tape), ==, size + 2);
    g_assert_cmpint(reader_u8(tape), ==, z80ex_get_reg(cpu, regAF) >> 8);
    g_autoptr(GBytes) block = g_bytes_new(reader_bytes(tape, size + 1), size);
    machine_load(machine, z80ex_get_reg(cpu, regIX), block);

    const int stack = z80ex_get_reg(cpu, regSP);
    const int caller = *machine_byte(machine, stack) | *machine_byte(machine, stack + 1) << 8;
    z80ex_set_reg(cpu, regSP, (Z80EX_WORD)(stack + 2));
    z80ex_set_reg(cpu, regPC, (Z80EX_WORD)caller);
    z80ex_set_reg(cpu, regAF, 1); /* carry: it went well */
}

void machine_boot(Machine *machine, GBytes *rom, GBytes *tape)
{
    Z80EX_CONTEXT *cpu = machine->cpu;
    Reader blocks = reader_of(tape);
    const char *keys = "load \"\"\r";
    machine->has_basic = true;
    machine_load(machine, 0, rom);
    z80ex_reset(cpu);
    for (int frame = 0; !z80ex_doing_halt(cpu) || z80ex_get_reg(cpu, regPC) < BANK_SIZE; frame++) {
        g_assert_cmpint(frame, <, FRAMES_LIMIT);
        if (frame >= BOOT_FRAMES && frame % KEY_FRAMES == 0 && *keys) {
            *machine_byte(machine, LAST_K) = (uint8_t)*keys++;
            *machine_byte(machine, FLAGS) |= KEY_WAITS;
        }
        z80ex_int(cpu);
        for (int cycles = 0; cycles < FRAME_CYCLES; cycles += z80ex_step(cpu)) {
            if (z80ex_get_reg(cpu, regPC) == LD_BYTES)
                load_block(machine, &blocks);
        }
    }
    g_assert_cmpuint(reader_left(&blocks), ==, 0);
}
