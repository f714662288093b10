/* Writing the code. */
#include <glib/gi18n.h>

#include "compile/script/compiler.h"
#include "engine/pack/writer.h"

enum { LONGEST_INSTRUCTION = 1 + 3 * MAX_OPERANDS, ADDRESS_SIZE = 4 };

int code_here(const Compiler *compiler)
{
    return (int)compiler->code->len;
}

void code_mark_line(Compiler *compiler)
{
    GArray *lines = compiler->lines;
    const SourceLine line = {
        code_here(compiler),
        project_position(compiler->result->project, &compiler->script->asset),
        compiler->line,
    };
    if (lines->len > 0 && g_array_index(lines, SourceLine, lines->len - 1).address == line.address)
        g_array_set_size(lines, lines->len - 1);
    g_array_append_val(lines, line);
}

void code_put(Compiler *compiler, ScriptOp op, const Value *operands)
{
    uint8_t bytes[LONGEST_INSTRUCTION];
    Writer writer = writer_make(bytes, sizeof bytes);
    writer_u8(&writer, (uint8_t)op);
    const char *kinds = op_info(op)->operands;
    for (int place = 0; kinds[place]; place++) {
        if (kinds[place] == OPERAND_VALUE)
            writer_u8(&writer, operands[place].is_variable);
        if (kinds[place] == OPERAND_ADDRESS || kinds[place] == OPERAND_AHEAD)
            writer_u32le(&writer, 0);
        else
            writer_u16le(&writer, operands[place].number);
    }
    g_byte_array_append(compiler->code, bytes, (guint)writer.size);
}

int code_put_open(Compiler *compiler, ScriptOp op, const Value *operands)
{
    code_put(compiler, op, operands);
    return code_here(compiler) - ADDRESS_SIZE;
}

void code_fill(Compiler *compiler, int hole, int address)
{
    Writer writer = writer_make(compiler->code->data + hole, ADDRESS_SIZE);
    writer_u32le(&writer, (uint32_t)address);
}

static guint character_code(Compiler *compiler, gunichar character)
{
    void *key = GUINT_TO_POINTER(character);
    if (!g_hash_table_contains(compiler->character_codes, key)) {
        g_hash_table_insert(compiler->character_codes, key,
                            GUINT_TO_POINTER(compiler->characters->len));
        g_array_append_val(compiler->characters, character);
    }
    return GPOINTER_TO_UINT(g_hash_table_lookup(compiler->character_codes, key));
}

void code_put_character(Compiler *compiler, gunichar character)
{
    for (gunichar letter = 'A' + compiler->characters->len; letter <= 'Z'; letter++)
        character_code(compiler, letter);
    const guint code = character_code(compiler, character);
    if (code < OP_FIRST)
        code_put(compiler, (ScriptOp)code, NULL);
    else if (code < MAX_CHARACTERS)
        code_put(compiler, OP_CHARACTER, (Value[]){value_constant((int)code)});
    else
        compiler_error(compiler, compiler->token, _("A game can have %d different characters"),
                       MAX_CHARACTERS);
}
