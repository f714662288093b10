#include "engine/script/thread.h"

#include <stdio.h>
#include <string.h>

#include "engine/base/text.h"

/* Of an operation: the opcode, the variable, and the value with its leading byte. */
enum { OPERATION_SIZE = 6, IF_SIZE = 8 };

const char *run_fault_text(RunResult fault)
{
    static const char *const texts[] = {
        [RUN_DIVIDED_BY_ZERO] = N_("division by zero"),
        [RUN_SHIFTED_TOO_FAR] = N_("a shift by more than 15"),
        [RUN_CALLED_TOO_DEEP] = N_("calls within calls go more than 64 deep"),
        [RUN_ENDLESS] = N_("the script seems to loop for ever"),
    };
    return texts[fault];
}

static void add_text(Thread *thread, const char *text, size_t size)
{
    if (thread->text_size + size >= sizeof thread->text)
        return;
    memcpy(thread->text + thread->text_size, text, size);
    thread->text_size += size;
    thread->text[thread->text_size] = '\0';
}

static void add_character(Thread *thread, int character)
{
    static const uint8_t leads[] = {0x00, 0xC0, 0xE0, 0xF0};
    const size_t more = (size_t)(character >= 0x80) + (character >= 0x800) + (character >= 0x10000);
    char bytes[4];
    for (size_t at = more; at > 0; at--, character >>= 6)
        bytes[at] = (char)(0x80 | (character & 0x3F));
    bytes[0] = (char)(leads[more] | character);
    add_text(thread, bytes, more + 1);
}

static void add_number(Thread *thread, uint16_t number)
{
    char digits[sizeof "65535"];
    add_text(thread, digits, (size_t)snprintf(digits, sizeof digits, "%u", number));
}

static void add_option(Thread *thread)
{
    if (thread->option_count == MAX_OPTIONS || thread->text_size + 1 >= sizeof thread->text)
        return;
    add_text(thread, "", 1);
    thread->options[thread->option_count++] = thread->next;
}

void thread_drop_text(Thread *thread)
{
    thread->text[0] = '\0';
    thread->text_size = 0;
    thread->option_count = 0;
}

const char *thread_option(const Thread *thread, int option)
{
    const char *text = thread->text;
    while (option-- > 0)
        text += strlen(text) + 1;
    return text;
}

void thread_choose(Thread *thread, int option)
{
    thread->next = thread->options[option];
    thread_drop_text(thread);
}

bool thread_call(Thread *thread, const Bytecode *bytecode, uint32_t address)
{
    /* With nothing left to come back for, scenes can lead on to one another without end. */
    uint32_t back = thread->next;
    while (bytecode->code[back] == OP_END_IF)
        back++;
    if (bytecode->code[back] != OP_END) {
        if (thread->depth == MAX_CALL_DEPTH)
            return false;
        thread->returns[thread->depth++] = back;
    }
    thread->next = address;
    return true;
}

static uint16_t word_at(const uint8_t *bytes)
{
    return (uint16_t)(bytes[0] | bytes[1] << 8);
}

static uint32_t address_at(const uint8_t *bytes)
{
    return word_at(bytes) | (uint32_t)word_at(bytes + 2) << 16;
}

static uint16_t value_at(const uint8_t *bytes, const Memory *memory)
{
    return bytes[0] ? memory->values[word_at(bytes + 1)] : word_at(bytes + 1);
}

static uint32_t operate(ScriptOp op, uint32_t left, uint32_t right, Random *random)
{
    // clang-format off
    switch (op) {
    case OP_ADD:      return left + right;
    case OP_SUB:      return left - right;
    case OP_MUL:      return left * right;
    case OP_DIV:      return left / right;
    case OP_AND:      return left & right;
    case OP_OR:       return left | right;
    case OP_XOR:      return left ^ right;
    case OP_SHL:      return left << right;
    case OP_SHR:      return left >> right;
    case OP_EQUAL:    return left == right;
    case OP_UNEQUAL:  return left != right;
    case OP_LESS:     return left < right;
    case OP_GREATER:  return left > right;
    case OP_AT_MOST:  return left <= right;
    case OP_AT_LEAST: return left >= right;
    case OP_RANDOM:   return (uint32_t)random_below(random, (int)right);
    default:          return right;
    }
    // clang-format on
}

/* Runs the operations and the ifs that come next, which is where scripts spend their time. Gives a
 * fault, or RUN_COMMAND at any other instruction. */
static RunResult compute(Thread *thread, const uint8_t *code, Memory *memory)
{
    RunResult result = RUN_COMMAND;
    const uint8_t *at = code + thread->next;
    int steps = 0;
    for (; result == RUN_COMMAND; steps++) {
        const ScriptOp op = *at;
        if (op == OP_IF) {
            at = value_at(at + 1, memory) ? at + IF_SIZE : code + address_at(at + 4);
            continue;
        }
        if (op < OP_SET || op > OP_RANDOM)
            break;
        uint16_t *left = &memory->values[word_at(at + 1)];
        const uint16_t right = value_at(at + 3, memory);
        if (op == OP_DIV && right == 0) {
            result = RUN_DIVIDED_BY_ZERO;
        } else if ((op == OP_SHL || op == OP_SHR) && right > MAX_SHIFT) {
            result = RUN_SHIFTED_TOO_FAR;
        } else {
            *left = (uint16_t)operate(op, *left, right, &memory->random);
            at += OPERATION_SIZE;
        }
    }
    thread->steps += steps + 1;
    thread->last = thread->next = (uint32_t)(at - code);
    return result;
}

static void fetch(Thread *thread, const Bytecode *bytecode, const Memory *memory,
                  Instruction *instruction)
{
    Reader code = {bytecode->code, (size_t)bytecode->size, thread->next, false};
    instruction_read(&code, instruction);
    thread->next = (uint32_t)code.offset;
    for (int place = 0; place < MAX_OPERANDS; place++) {
        if (instruction->is_variable[place])
            instruction->operands[place] = memory->values[instruction->operands[place]];
    }
}

RunResult thread_run(Thread *thread, const Bytecode *bytecode, Memory *memory, int pause_at,
                     Instruction *command)
{
    for (;;) {
        const RunResult fault = compute(thread, bytecode->code, memory);
        if (fault != RUN_COMMAND)
            return fault;
        fetch(thread, bytecode, memory, command);
        const uint16_t operand = command->operands[0];
        switch (command->op) {
        case OP_NOT:
            memory->values[operand] ^= UINT16_MAX;
            break;
        case OP_OPTION:
            add_option(thread);
            thread->next = command->address;
            break;
        case OP_ELSE:
            thread->next = command->address;
            break;
        case OP_END_IF:
            break;
        case OP_CALL:
        case OP_JUMP:
            if (command->op == OP_CALL && !thread_call(thread, bytecode, command->address))
                return RUN_CALLED_TOO_DEEP;
            thread->next = command->address;
            if (thread->steps >= pause_at)
                return RUN_PAUSED;
            break;
        case OP_END:
            if (thread->depth == 0)
                return RUN_ENDED;
            thread->next = thread->returns[--thread->depth];
            break;
        case OP_CHARACTER:
            add_character(thread, bytecode->characters[operand]);
            break;
        case OP_NUMBER:
            add_number(thread, operand);
            break;
        default:
            if (command->op >= OP_FIRST)
                return RUN_COMMAND;
            add_character(thread, bytecode->characters[command->op]);
        }
    }
}
