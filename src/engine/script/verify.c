#include "engine/script/verify.h"

#include <stdlib.h>

/* A command that is given no id does nothing, or what it does without one. */
static bool is_of_kind(const Bytecode *bytecode, ScriptId id, SymbolKind kind)
{
    const Symbol *symbol = bytecode_symbol(bytecode, id);
    return id == 0 || (symbol && symbol->kind == kind);
}

static bool is_variable(const Bytecode *bytecode, ScriptId id)
{
    return id >= FIRST_TEMPORARY || (id != 0 && is_of_kind(bytecode, id, SYMBOL_VARIABLE));
}

static bool operand_is_sound(const Bytecode *bytecode, const Instruction *instruction, int place,
                             size_t next, const bool *starts)
{
    const char kind = op_info(instruction->op)->operands[place];
    const uint16_t operand = instruction->operands[place];
    const uint32_t address = instruction->address;
    switch (kind) {
    case OPERAND_VALUE:
        return !instruction->is_variable[place] || is_variable(bytecode, operand) ||
               is_of_kind(bytecode, operand, SYMBOL_ITEM);
    case OPERAND_VARIABLE:
        return is_variable(bytecode, operand);
    case OPERAND_CHARACTER:
        return operand < bytecode->character_count;
    case OPERAND_AHEAD:
    case OPERAND_ADDRESS:
        return address < (uint32_t)bytecode->size && starts[address] &&
               (kind == OPERAND_ADDRESS || address >= next);
    default:
        return is_of_kind(bytecode, operand, (SymbolKind)kind);
    }
}

static bool mark_starts(const Bytecode *bytecode, bool *starts)
{
    Instruction instruction = {0};
    for (Reader code = reader_make(bytecode->code, (size_t)bytecode->size); reader_left(&code);) {
        starts[code.offset] = true;
        if (!instruction_read(&code, &instruction))
            return false;
    }
    return instruction.op == OP_END;
}

static bool code_is_sound(const Bytecode *bytecode, const bool *starts)
{
    for (Reader code = reader_make(bytecode->code, (size_t)bytecode->size); reader_left(&code);) {
        Instruction instruction;
        instruction_read(&code, &instruction);
        if (instruction.op < OP_FIRST && (int)instruction.op >= bytecode->character_count)
            return false;
        for (int place = 0; op_info(instruction.op)->operands[place]; place++) {
            if (!operand_is_sound(bytecode, &instruction, place, code.offset, starts))
                return false;
        }
    }
    return true;
}

static bool handler_is_sound(const Bytecode *bytecode, const Handler *handler, const bool *starts)
{
    return starts[handler->address] &&
           (handler->event != EVENT_TIMER ||
            (handler->subject && is_of_kind(bytecode, handler->subject, SYMBOL_TIMER)));
}

bool bytecode_verify(const Bytecode *bytecode)
{
    bool *starts = calloc((size_t)bytecode->size, sizeof *starts);
    bool is_sound = starts && mark_starts(bytecode, starts) && code_is_sound(bytecode, starts);
    for (int index = 0; is_sound && index < bytecode->handler_count; index++)
        is_sound = handler_is_sound(bytecode, &bytecode->handlers[index], starts);
    free(starts);
    return is_sound;
}
