#include "compile/script/disassemble.h"

#include "compile/script/token.h"

static void put_id(GString *text, const Bytecode *bytecode, ScriptId id)
{
    const Symbol *symbol = bytecode_symbol(bytecode, id);
    if (id >= FIRST_TEMPORARY) {
        g_string_append_printf(text, "%%%d", id - FIRST_TEMPORARY);
    } else if (symbol && *symbol->name) {
        g_autofree char *valid = g_utf8_make_valid(symbol->name, -1);
        g_autofree char *name = name_spell(valid);
        g_string_append(text, name);
    } else {
        g_string_append_printf(text, id ? "$%04X" : "-", id);
    }
}

static void put_instruction(GString *text, const Bytecode *bytecode, const Instruction *instruction)
{
    const OpInfo *info = op_info(instruction->op);
    g_string_append(text, info->name);
    for (int place = 0; info->operands[place]; place++) {
        const char kind = info->operands[place];
        g_string_append(text, place ? ", " : " ");
        if (kind == OPERAND_ADDRESS || kind == OPERAND_AHEAD)
            g_string_append_printf(text, "@%04X", instruction->address);
        else if (kind == OPERAND_VALUE && !instruction->is_variable[place])
            g_string_append_printf(text, "%u", instruction->operands[place]);
        else
            put_id(text, bytecode, instruction->operands[place]);
    }
}

/* Steps over the characters that come next. False if there are none. */
static bool put_text(GString *text, const Bytecode *bytecode, Reader *code)
{
    g_autoptr(GString) content = g_string_new(NULL);
    Instruction next;
    for (Reader ahead = *code; instruction_read(&ahead, &next); *code = ahead) {
        if (next.op >= OP_FIRST && next.op != OP_CHARACTER)
            break;
        const int position = next.op == OP_CHARACTER ? next.operands[0] : (int)next.op;
        g_string_append_unichar(content, (gunichar)bytecode->characters[position]);
    }
    g_autofree char *spelt = text_spell(content->str);
    if (content->len > 0)
        g_string_append_printf(text, "text %s", spelt);
    return content->len > 0;
}

static void put_tables(GString *text, const Bytecode *bytecode)
{
    static const char *const events[] = {"enter", "click", "action", "use", "timer"};
    for (int index = 0; index < bytecode->symbol_count; index++) {
        const Symbol *symbol = &bytecode->symbols[index];
        g_string_append_printf(text, "id $%04X %c ", symbol->id,
                               g_ascii_isupper((char)symbol->kind) ? (char)symbol->kind : '?');
        put_id(text, bytecode, symbol->id);
        g_string_append_c(text, '\n');
    }
    for (int index = 0; index < bytecode->handler_count; index++) {
        const Handler *handler = &bytecode->handlers[index];
        g_autofree char *label = text_spell(handler->label);
        g_string_append_printf(text, "on %s ", events[handler->event]);
        put_id(text, bytecode, handler->subject);
        g_string_append(text, ", ");
        put_id(text, bytecode, handler->object);
        g_string_append_printf(text, ", %s, %u: @%04X\n", label, handler->period,
                               (unsigned)handler->address);
    }
}

char *bytecode_disassemble(const Bytecode *bytecode)
{
    GString *text = g_string_new(NULL);
    put_tables(text, bytecode);
    int shown = -1;
    for (Reader code = reader_make(bytecode->code, (size_t)bytecode->size); reader_left(&code);) {
        const SourceLine line = bytecode_line(bytecode, (uint32_t)code.offset);
        if (line.address != shown)
            g_string_append_printf(text, "# %s, line %d\n", bytecode->scripts[line.script],
                                   line.line);
        shown = line.address;
        g_string_append_printf(text, "%04zX  ", code.offset);
        Instruction instruction;
        if (!put_text(text, bytecode, &code) && instruction_read(&code, &instruction))
            put_instruction(text, bytecode, &instruction);
        g_string_append_c(text, '\n');
    }
    return g_string_free(text, false);
}
