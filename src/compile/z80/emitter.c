#include "compile/z80/emitter.h"

enum { COMMENT_COLUMN = 40, TAB = 8, FORM_SIZE = 24 };

/* A number that is known only once the code has a place. */
typedef struct {
    guint offset;
    OperandKind kind;
    const char *sum;
} Fixup;

struct Z80 {
    char *prefix;
    GString *source; /* NULL if none is kept */
    GByteArray *bytes;
    GArray *fixups;
    GHashTable *labels; /* from names to offsets */
    GStringChunk *strings;
    int cycles;
};

Z80 *z80_new(const char *prefix)
{
    Z80 *code = g_new0(Z80, 1);
    code->prefix = g_strdup(prefix);
    code->source = prefix ? g_string_new(NULL) : NULL;
    code->bytes = g_byte_array_new();
    code->fixups = g_array_new(false, false, sizeof(Fixup));
    code->labels = g_hash_table_new(g_str_hash, g_str_equal);
    code->strings = g_string_chunk_new(4096);
    return code;
}

void z80_free(Z80 *code)
{
    g_free(code->prefix);
    if (code->source)
        g_string_free(code->source, true);
    g_byte_array_unref(code->bytes);
    g_array_unref(code->fixups);
    g_hash_table_unref(code->labels);
    g_string_chunk_free(code->strings);
    g_free(code);
}

/* The source */

static void write_text(Z80 *code, const char *text)
{
    for (; *text; text++) {
        if (*text == '@')
            g_string_append_c(g_string_append(code->source, code->prefix), '_');
        else
            g_string_append_c(code->source, *text);
    }
}

static void write_line(Z80 *code, const char *statement, const char *comment)
{
    int column = 0;
    if (*statement) {
        const size_t word = strcspn(statement, " ");
        g_string_append_len(g_string_append_c(code->source, '\t'), statement, (gssize)word);
        column = TAB;
        if (statement[word]) {
            const size_t start = g_string_append_c(code->source, '\t')->len;
            write_text(code, statement + word + 1);
            column += TAB + (int)(code->source->len - start);
        }
    }
    if (comment) {
        for (column = MIN(column, COMMENT_COLUMN - 1); *statement && column < COMMENT_COLUMN;
             column += TAB - column % TAB)
            g_string_append_c(code->source, '\t');
        write_text(code, ";");
        write_text(code, comment);
    }
    g_string_append_c(code->source, '\n');
}

static void write_form(Z80 *code, const char *form, const char *operand)
{
    g_autoptr(GString) statement = g_string_new(form);
    g_string_replace(statement, "N", operand, 1);
    write_line(code, statement->str, NULL);
}

/* The bytes */

static guint operand_size(OperandKind kind)
{
    return kind == OPERAND_NONE ? 0 : kind == OPERAND_WORD ? 2 : 1;
}

static void put_number(Z80 *code, OperandKind kind, int number)
{
    const uint8_t bytes[] = {(uint8_t)number, (uint8_t)(number >> 8)};
    g_byte_array_append(code->bytes, bytes, operand_size(kind));
}

static void put_sum(Z80 *code, OperandKind kind, const char *sum, size_t length)
{
    const Fixup fixup = {code->bytes->len, kind,
                         g_string_chunk_insert_len(code->strings, sum, (gssize)length)};
    g_array_append_val(code->fixups, fixup);
    put_number(code, kind, 0);
}

static OperandKind put_opcode(Z80 *code, const char *form)
{
    const Opcode *opcode = opcode_find(form);
    if (!opcode)
        g_error("no such instruction: %s", form);
    if (opcode->bytes > UINT8_MAX)
        put_number(code, OPERAND_BYTE, opcode->bytes >> 8);
    put_number(code, OPERAND_BYTE, opcode->bytes);
    code->cycles += opcode->cycles;
    return opcode->operand;
}

static void put_instruction(Z80 *code, const char *text)
{
    if (opcode_find(text)) {
        put_opcode(code, text);
        return;
    }
    const char *sum = text + strcspn(text, "@$'-0123456789");
    const size_t length = strcspn(sum, ",)");
    char form[FORM_SIZE];
    g_snprintf(form, sizeof form, "%.*sN%s", (int)(sum - text), text, sum + length);
    put_sum(code, put_opcode(code, form), sum, length);
}

static void put_list(Z80 *code, OperandKind kind, const char *list)
{
    for (size_t length = 0; *list; list += length + (list[length] == ',')) {
        length = strcspn(list, ",");
        put_sum(code, kind, list, length);
    }
}

static void put_statement(Z80 *code, const char *text)
{
    if (g_str_has_prefix(text, "defs ")) {
        for (gint64 left = g_ascii_strtoll(text + strlen("defs "), NULL, 10); left > 0; left--)
            put_number(code, OPERAND_BYTE, 0);
    } else if (g_str_has_prefix(text, "def")) {
        put_list(code, text[3] == 'w' ? OPERAND_WORD : OPERAND_BYTE, text + strlen("defb "));
    } else if (*text) {
        put_instruction(code, text);
    }
}

static void put_label(Z80 *code, const char *label)
{
    char *name = g_string_chunk_insert(code->strings, label + 1);
    if (!g_hash_table_insert(code->labels, name, GUINT_TO_POINTER(code->bytes->len)))
        g_error("defined twice: %s", label);
    if (code->source)
        g_string_append_printf(code->source, "%s_%s:\n", code->prefix, name);
}

/* Ends the text at the mark, and returns what followed it; or NULL if there is none. */
static char *cut(char *text, char mark)
{
    char *rest = strchr(text, mark);
    if (rest)
        *rest++ = '\0';
    return rest;
}

static void put_line(Z80 *code, char *line)
{
    const char *comment = cut(line, ';');
    char *after_label = cut(line, ':');
    const char *statement = g_strstrip(after_label ? after_label : line);
    if (after_label)
        put_label(code, line);
    put_statement(code, statement);
    if (code->source && (*statement || comment || !after_label))
        write_line(code, statement, comment);
}

void z80_put(Z80 *code, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    g_autofree char *text = g_strdup_vprintf(format, values);
    va_end(values);
    for (char *line = text, *next = NULL; line && *line; line = next) {
        next = cut(line, '\n');
        put_line(code, line);
    }
}

void z80_op(Z80 *code, const char *form, int number)
{
    const OperandKind kind = put_opcode(code, form);
    put_number(code, kind, number);
    if (code->source) {
        char text[sizeof "$FFFF"];
        if (kind == OPERAND_RELATIVE)
            g_snprintf(text, sizeof text, "$+%d", number + 2);
        else
            g_snprintf(text, sizeof text, "$%0*X", 2 * (int)operand_size(kind), (unsigned)number);
        write_form(code, form, text);
    }
}

void z80_op_to(Z80 *code, const char *form, const char *label)
{
    put_sum(code, put_opcode(code, form), label, strlen(label));
    if (code->source)
        write_form(code, form, label);
}

void z80_repeat(Z80 *code, const char *form, int count)
{
    for (; count > 0; count--)
        z80_op(code, form, 0);
}

void z80_data(Z80 *code, const uint8_t *bytes, size_t size, size_t bytes_per_line)
{
    g_byte_array_append(code->bytes, bytes, (guint)size);
    for (size_t at = 0; code->source && at < size; at++) {
        const bool ends_line = (at + 1) % bytes_per_line == 0 || at + 1 == size;
        g_string_append_printf(code->source, "%s$%02X%s", at % bytes_per_line ? "," : "\tdefb\t",
                               bytes[at], ends_line ? "\n" : "");
    }
}

void z80_constant(Z80 *code, const char *name, int value)
{
    if (code->source)
        g_string_append_printf(code->source, "%s_%s\tequ\t%d\n", code->prefix, name, value);
}

int z80_lap(Z80 *code)
{
    const int cycles = code->cycles;
    code->cycles = 0;
    return cycles;
}

size_t z80_size(const Z80 *code)
{
    return code->bytes->len;
}

const char *z80_source(const Z80 *code)
{
    return code->source->str;
}

/* Linking */

int z80_address(const Z80 *code, const char *label, int origin)
{
    void *offset = NULL;
    if (!g_hash_table_lookup_extended(code->labels, label, NULL, &offset))
        g_error("no such label: %s", label);
    return origin + GPOINTER_TO_INT(offset);
}

static int term_value(const Z80 *code, const char *term, int origin)
{
    switch (term[0]) {
    case '@':
        return z80_address(code, term + 1, origin);
    case '\'':
        return term[1];
    case '$':
        return (int)g_ascii_strtoll(term + 1, NULL, 16);
    default:
        return (int)g_ascii_strtoll(term, NULL, 10);
    }
}

static int sum_value(const Z80 *code, const char *sum, int origin)
{
    int value = 0;
    while (*sum) {
        const int sign = *sum == '-' ? -1 : 1;
        sum += *sum == '-' || *sum == '+';
        g_autofree char *term = g_strndup(sum, strcspn(sum, "+-"));
        value += sign * term_value(code, term, origin);
        sum += strlen(term);
    }
    return value;
}

GBytes *z80_link(const Z80 *code, int origin)
{
    uint8_t *bytes = g_memdup2(code->bytes->data, code->bytes->len);
    for (guint index = 0; index < code->fixups->len; index++) {
        const Fixup fixup = g_array_index(code->fixups, Fixup, index);
        int value = sum_value(code, fixup.sum, origin);
        if (fixup.kind == OPERAND_RELATIVE) {
            value -= origin + (int)fixup.offset + 1;
            g_assert(value >= INT8_MIN && value <= INT8_MAX);
        }
        for (guint byte = 0; byte < operand_size(fixup.kind); byte++)
            bytes[fixup.offset + byte] = (uint8_t)(value >> 8 * byte);
    }
    return g_bytes_new_take(bytes, code->bytes->len);
}
