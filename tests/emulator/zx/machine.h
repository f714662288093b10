/* A Spectrum 128K around libz80ex's processor, without contention. Its ROM is only an interrupt
 * handler. Any failure here fails the test, as does a write to the ROM or to BASIC's variables. */
#pragma once

#include <glib.h>
#include <stdbool.h>
#include <stdint.h>

enum { MACHINE_ORIGIN = 0x5F00 /* of what machine_assemble() loads */ };

typedef struct Machine Machine;

typedef struct {
    int a, bc, de, hl, ix;
    bool carry; /* after a call */
} Registers;

Machine *machine_new(void);
void machine_free(Machine *machine);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Machine, machine_free)

uint8_t *machine_byte(Machine *machine, int address);
void machine_load(Machine *machine, int address, GBytes *bytes);

/* Has pasmo assemble the file, loads the bytes, and returns them. */
GBytes *machine_assemble(Machine *machine, const char *path);
int machine_symbol(const Machine *machine, const char *name);

/* The memory of the first or the second screen, and of the one that is shown. */
uint8_t *machine_screen(Machine *machine, bool second);
uint8_t *machine_shown(Machine *machine);

/* Calls the routine under frequent interrupts, and checks that it keeps IY and SP and leaves them
 * on. Returns its own T-states, with its return, and its results in `registers`. */
int machine_call(Machine *machine, const char *name, Registers *registers);

/* Starts a real BASIC from that ROM, types LOAD "", gives it the tape's blocks as it asks for them,
 * and runs until the program that it loaded halts. Writes are not watched from then on. */
void machine_boot(Machine *machine, GBytes *rom, GBytes *tape);

/* For a program that never returns: sets it going, or wakes it, and runs it until it halts. */
void machine_start(Machine *machine, int address);
void machine_tick(Machine *machine);
