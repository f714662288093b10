/* The interpreter. It computes and decides, and hands each command to its caller. */
#pragma once

#include "engine/base/random.h"
#include "engine/script/bytecode.h"

enum {
    MAX_CALL_DEPTH = 64,
    MAX_TEXT_LENGTH = 2000, /* in characters */
    MAX_OPTIONS = 9,
    MAX_OPTION_LENGTH = 200,
};

/* What the threads share. */
typedef struct {
    uint16_t values[SCRIPT_ID_COUNT]; /* by id */
    Random random;
} Memory;

/* A plain value. All zeros is at the start of the code. */
typedef struct {
    uint32_t next; /* an address */
    uint32_t last; /* that of the instruction at which it has stopped */
    uint32_t returns[MAX_CALL_DEPTH];
    int depth;
    int steps; /* for the caller to add to, and to clear when it makes the thread wait */

    char text[4 * MAX_TEXT_LENGTH + 1]; /* UTF-8; before a choice, each option's with its NUL */
    size_t text_size;
    uint32_t options[MAX_OPTIONS];
    int option_count;
} Thread;

typedef enum {
    RUN_COMMAND,
    RUN_PAUSED,
    RUN_ENDED,

    /* Faults */
    RUN_DIVIDED_BY_ZERO,
    RUN_SHIFTED_TOO_FAR,
    RUN_CALLED_TOO_DEEP,
    RUN_ENDLESS, /* for the caller to decide */
} RunResult;

/* A fault, as an English clause for the caller to translate. */
const char *run_fault_text(RunResult fault);

/* Runs verified bytecode up to a command, which it gives with its values filled in. Once `steps`
 * has reached `pause_at`, it pauses at the next jump, where no temporary is in use. */
RunResult thread_run(Thread *thread, const Bytecode *bytecode, Memory *memory, int pause_at,
                     Instruction *command);

/* Goes on at that address, and comes back. False if the calls are too deep. */
bool thread_call(Thread *thread, const Bytecode *bytecode, uint32_t address);

/* The text stays after a command, until this is called. */
void thread_drop_text(Thread *thread);

/* For OP_CHOOSE. They count from 0. */
const char *thread_option(const Thread *thread, int option);
void thread_choose(Thread *thread, int option);
