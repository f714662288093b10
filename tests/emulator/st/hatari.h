/* Running a program in Hatari, with its stand-in for TOS, in the current folder. All that a test
 * looks at is timed by the emulated machine, so the host's speed does not matter. */
#pragma once

#include <gio/gio.h>

#include "compile/m68k/assembler.h"

/* Where the program's first instruction is loaded. */
enum { HATARI_TEXT = 0x1100 };

/* Adds a breakpoint to `script`, which has the debugger carry out `commands` and go on. */
void hatari_on(GString *script, const char *condition, const char *commands);
void hatari_at(GString *script, const M68kCode *code, const char *label, const char *commands);

/* `machine` holds Hatari's options. It runs until the program ends or so many VBLs have passed. */
GSubprocess *hatari_start(const char *machine, const char *program, const GString *script,
                          int vbls);

/* Waits for it, and returns all that it printed. */
char *hatari_finish(GSubprocess *hatari);
char *hatari_run(const char *machine, const char *program, const GString *script, int vbls);
