/* Reading names, expressions and addressing modes. */
#include <string.h>

#include "compile/m68k/assembly.h"

enum { NO_REGISTER = -1, FIRST_ADDRESS_REGISTER = 8, STACK_POINTER = 15 };

void assembly_expect(const Assembly *assembly, bool holds)
{
    if (!holds)
        g_error("cannot assemble: %.*s", (int)strcspn(assembly->line, "\n"), assembly->line);
}

bool assembly_take(Assembly *assembly, const char *text)
{
    const size_t length = strlen(text);
    if (strncmp(assembly->at, text, length) != 0)
        return false;
    assembly->at += length;
    return true;
}

static bool is_in_name(char letter)
{
    return g_ascii_isalnum(letter) || letter == '_';
}

char *assembly_name(Assembly *assembly)
{
    const char *start = assembly->at;
    while (is_in_name(*assembly->at))
        assembly->at++;
    return g_strndup(start, (size_t)(assembly->at - start));
}

static Value read_number(Assembly *assembly, guint base)
{
    char *end = NULL;
    const int64_t number = g_ascii_strtoll(assembly->at, &end, base);
    assembly_expect(assembly, end > assembly->at);
    assembly->at = end;
    return (Value){number};
}

static Value read_factor(Assembly *assembly)
{
    if (assembly_take(assembly, "-"))
        return (Value){-read_factor(assembly).number};
    if (assembly_take(assembly, "$"))
        return read_number(assembly, 16);
    if (g_ascii_isdigit(*assembly->at))
        return read_number(assembly, 10);
    g_autofree char *name = assembly_name(assembly);
    const Value *known = g_hash_table_lookup(assembly->code->symbols, name);
    assembly_expect(assembly, known || !assembly->is_final);
    return known ? *known : (Value){0};
}

static Value read_product(Assembly *assembly)
{
    Value product = read_factor(assembly);
    while (assembly_take(assembly, "*"))
        product.number *= read_factor(assembly).number;
    return product;
}

/* The distance between two addresses is a plain number. */
Value assembly_expression(Assembly *assembly)
{
    Value sum = read_product(assembly);
    while (*assembly->at == '+' || *assembly->at == '-') {
        const int sign = *assembly->at++ == '-' ? -1 : 1;
        const Value term = read_product(assembly);
        sum = (Value){sum.number + sign * term.number, sum.is_address != term.is_address};
    }
    return sum;
}

/* Whether the name at `text` is just those two letters. */
static bool is_pair(const char *text, const char pair[static 2])
{
    return text[0] == pair[0] && text[1] == pair[1] && !is_in_name(text[2]);
}

/* From 0 for d0 to 15 for a7. */
static int register_at(const char *text)
{
    if (is_pair(text, "sp"))
        return STACK_POINTER;
    if ((text[0] != 'd' && text[0] != 'a') || text[1] < '0' || text[1] > '7' || is_in_name(text[2]))
        return NO_REGISTER;
    return text[1] - '0' + (text[0] == 'a' ? FIRST_ADDRESS_REGISTER : 0);
}

static int read_register(Assembly *assembly)
{
    const int number = register_at(assembly->at);
    assembly_expect(assembly, number != NO_REGISTER);
    assembly->at += 2;
    return number;
}

/* One register, or several: d0-d2/a0. */
static Operand read_registers(Assembly *assembly)
{
    int first = 0;
    int list = 0;
    do {
        first = read_register(assembly);
        const int last = assembly_take(assembly, "-") ? read_register(assembly) : first;
        list |= (2 << last) - (1 << first);
    } while (assembly_take(assembly, "/"));
    if (list != 1 << first)
        return (Operand){MODE_LIST, 0, {list}};
    return (Operand){first < FIRST_ADDRESS_REGISTER ? MODE_DATA : MODE_ADDRESS, first % 8, {list}};
}

/* What follows the opening bracket of (a0). */
static int read_base(Assembly *assembly)
{
    const int number = read_register(assembly) - FIRST_ADDRESS_REGISTER;
    assembly_expect(assembly, number >= 0 && assembly_take(assembly, ")"));
    return number;
}

static Operand read_bracketed(Assembly *assembly)
{
    if (register_at(assembly->at) == NO_REGISTER) {
        const Value address = assembly_expression(assembly);
        assembly_expect(assembly, assembly_take(assembly, ").w"));
        return (Operand){MODE_SHORT, 0, address};
    }
    const int base = read_base(assembly);
    return (Operand){assembly_take(assembly, "+") ? MODE_INCREMENT : MODE_INDIRECT, base};
}

Operand assembly_operand(Assembly *assembly)
{
    if (register_at(assembly->at) != NO_REGISTER)
        return read_registers(assembly);
    if (is_pair(assembly->at, "sr") && assembly_take(assembly, "sr"))
        return (Operand){MODE_STATUS};
    if (assembly_take(assembly, "#"))
        return (Operand){MODE_IMMEDIATE, 0, assembly_expression(assembly)};
    if (assembly_take(assembly, "-("))
        return (Operand){MODE_DECREMENT, read_base(assembly)};
    if (assembly_take(assembly, "("))
        return read_bracketed(assembly);

    const Value value = assembly_expression(assembly);
    if (assembly_take(assembly, "(pc)"))
        return (Operand){MODE_RELATIVE, 0, value};
    if (assembly_take(assembly, "("))
        return (Operand){MODE_DISPLACED, read_base(assembly), value};
    return (Operand){MODE_LONG, 0, value};
}
