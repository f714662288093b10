#include "engine/script/bytecode.h"

#include <limits.h>
#include <stdlib.h>

#include "engine/script/verify.h"

enum { LAST_CHARACTER = 0x10FFFF };

const Seal bytecode_seal = {"GRAVCODE", 1};

static void transfer_symbols(Wire *wire, Bytecode *bytecode)
{
    bytecode->symbols = wire_list(wire, bytecode->symbols, sizeof(Symbol), &bytecode->symbol_count,
                                  FIRST_TEMPORARY);
    for (int index = 0; index < bytecode->symbol_count; index++) {
        Symbol *symbol = &bytecode->symbols[index];
        symbol->id = wire_u16(wire, symbol->id);
        symbol->kind = wire_u8(wire, (uint8_t)symbol->kind);
        symbol->name = wire_text(wire, symbol->name);
        symbol->label = wire_text(wire, symbol->label);
        symbol->number = wire_int(wire, symbol->number, 0, INT_MAX);
        symbol->part = wire_int(wire, symbol->part, 0, INT_MAX);
        wire_require(wire, symbol->id > (index ? symbol[-1].id : 0));
        wire_require(wire, symbol->id < FIRST_TEMPORARY);
    }
}

static void transfer_handlers(Wire *wire, Bytecode *bytecode)
{
    bytecode->handlers = wire_list(wire, bytecode->handlers, sizeof(Handler),
                                   &bytecode->handler_count, SCRIPT_ID_COUNT);
    for (int index = 0; index < bytecode->handler_count; index++) {
        Handler *handler = &bytecode->handlers[index];
        handler->event = (ScriptEvent)wire_int(wire, (int)handler->event, 0, EVENT_TIMER);
        handler->subject = wire_u16(wire, handler->subject);
        handler->object = wire_u16(wire, handler->object);
        handler->label = wire_text(wire, handler->label);
        handler->period = wire_u16(wire, handler->period);
        handler->address = wire_int(wire, handler->address, 0, bytecode->size - 1);
    }
}

static void transfer_lines(Wire *wire, Bytecode *bytecode)
{
    bytecode->scripts = wire_list(wire, bytecode->scripts, sizeof(char *), &bytecode->script_count,
                                  SCRIPT_ID_COUNT);
    for (int index = 0; index < bytecode->script_count; index++)
        bytecode->scripts[index] = wire_text(wire, bytecode->scripts[index]);

    bytecode->lines =
        wire_list(wire, bytecode->lines, sizeof(SourceLine), &bytecode->line_count, bytecode->size);
    wire_require(wire, bytecode->line_count > 0);
    for (int index = 0; index < bytecode->line_count; index++) {
        SourceLine *line = &bytecode->lines[index];
        line->address = wire_int(wire, line->address, index ? line[-1].address : 0, bytecode->size);
        line->script = wire_int(wire, line->script, 0, bytecode->script_count - 1);
        line->line = wire_int(wire, line->line, 1, INT_MAX);
    }
}

void bytecode_transfer(Wire *wire, Bytecode *bytecode)
{
    bytecode->size = wire_int(wire, bytecode->size, 1, BYTECODE_MAX_SIZE);
    bytecode->code = wire_bytes(wire, bytecode->code, (size_t)bytecode->size);
    bytecode->characters = wire_list(wire, bytecode->characters, sizeof(int),
                                     &bytecode->character_count, MAX_CHARACTERS);
    for (int index = 0; index < bytecode->character_count; index++)
        bytecode->characters[index] =
            wire_int(wire, bytecode->characters[index], 1, LAST_CHARACTER);
    transfer_symbols(wire, bytecode);
    transfer_handlers(wire, bytecode);
    transfer_lines(wire, bytecode);
    if (wire->is_reading && !wire->fault)
        wire_require(wire, bytecode_verify(bytecode));
}

static int compare_id(const void *id, const void *symbol)
{
    return *(const ScriptId *)id - ((const Symbol *)symbol)->id;
}

const Symbol *bytecode_symbol(const Bytecode *bytecode, ScriptId id)
{
    if (bytecode->symbol_count == 0)
        return NULL;
    return bsearch(&id, bytecode->symbols, (size_t)bytecode->symbol_count, sizeof(Symbol),
                   compare_id);
}

const Handler *bytecode_handler(const Bytecode *bytecode, ScriptEvent event, ScriptId subject,
                                ScriptId object)
{
    for (int index = 0; index < bytecode->handler_count; index++) {
        const Handler *handler = &bytecode->handlers[index];
        if (handler->event == event && handler->subject == subject && handler->object == object)
            return handler;
    }
    return NULL;
}

SourceLine bytecode_line(const Bytecode *bytecode, uint32_t address)
{
    int low = 0;
    for (int high = bytecode->line_count; high - low > 1;) {
        const int middle = (low + high) / 2;
        if ((uint32_t)bytecode->lines[middle].address <= address)
            low = middle;
        else
            high = middle;
    }
    return bytecode->lines[low];
}
