#include "formats/listing.h"

#include "project/files.h"

enum { BYTES_PER_LINE = 16, LABEL_LENGTH_MAX = 40, COMMENT_LENGTH_MAX = 200 };

struct Listing {
    Syntax syntax;
    char *label;
    GString *text;
    GString *offsets; /* the marks of C's open array, which can be defined only after it */
    bool is_in_block;
    size_t block_size;
};

/* How a line of data is spelt. An assembler takes no space after a comma. */
typedef struct {
    const char *start, *radix, *between, *end;
} Spelling;

const char *const listing_endings[] = {".bin", ".asm", ".s", ".c", ".h", NULL};

Syntax syntax_for_path(const char *path)
{
    for (Syntax syntax = 0; listing_endings[syntax]; syntax++) {
        if (path_has_ending(path, listing_endings[syntax]))
            return syntax;
    }
    return SYNTAX_BINARY;
}

static char *with_checksum(const char *label, const char *name)
{
    g_autofree char *sum = g_compute_checksum_for_string(G_CHECKSUM_SHA256, name, -1);
    return g_strdup_printf("%s_%.6s", label, sum);
}

/* Names in other scripts would all look alike, so they get a checksum for the letters they lose. */
char *label_for_name(const char *name)
{
    g_autofree char *ascii = g_str_to_ascii(name, "C");
    g_autoptr(GString) label = g_string_new(NULL);
    for (const char *letter = ascii; *letter && label->len < LABEL_LENGTH_MAX; letter++) {
        if (g_ascii_isalnum(*letter))
            g_string_append_c(label, *letter);
        else if (label->len > 0 && label->str[label->len - 1] != '_')
            g_string_append_c(label, '_');
    }
    if (g_str_has_suffix(label->str, "_"))
        g_string_truncate(label, label->len - 1);
    if (!g_ascii_isalpha(label->str[0]))
        g_string_prepend(label, label->len ? "art_" : "art");
    return strchr(ascii, '?') ? with_checksum(label->str, name) : g_strdup(label->str);
}

char *label_for_asset(const Project *project, const Asset *asset)
{
    g_autofree char *label = label_for_name(asset->name);
    for (int position = 0; position < project_position(project, asset); position++) {
        g_autofree char *earlier =
            label_for_name(project_nth(project, asset->kind, position)->name);
        if (g_ascii_strcasecmp(label, earlier) == 0)
            return with_checksum(label, asset->name);
    }
    return g_steal_pointer(&label);
}

static bool is_c(const Listing *listing)
{
    return listing->syntax == SYNTAX_C || listing->syntax == SYNTAX_C_HEADER;
}

static gboolean add_setting(void *name, void *value, void *text)
{
    g_string_append_printf(text, ", %s: %s", (const char *)name, (const char *)value);
    return false;
}

Listing *listing_new_binary(void)
{
    Listing *listing = g_new0(Listing, 1);
    listing->text = g_string_new(NULL);
    listing->offsets = g_string_new(NULL);
    return listing;
}

Listing *listing_new(const Export *export)
{
    return listing_new_in(export, syntax_for_path(export->path));
}

Listing *listing_new_in(const Export *export, Syntax syntax)
{
    Listing *listing = listing_new_binary();
    listing->syntax = syntax;
    listing->label = label_for_asset(export->project, export->subject);

    g_autoptr(GString) layout = g_string_new(export->format->id);
    g_tree_foreach(export->settings, add_setting, layout);
    listing_comment(listing, "\"%s\", from Gravedit.", export->subject->name);
    listing_comment(listing, "Format: %s.", layout->str);
    if (listing->syntax == SYNTAX_C_HEADER)
        g_string_append_printf(listing->text, "#pragma once\n");
    if (listing->syntax != SYNTAX_BINARY)
        g_string_append_c(listing->text, '\n');
    return listing;
}

static void close_block(Listing *listing)
{
    if (listing->is_in_block && is_c(listing))
        g_string_append_printf(listing->text, "};\n%s", listing->offsets->str);
    if (listing->syntax == SYNTAX_68000 && listing->block_size % 2)
        g_string_append(listing->text, "\teven\n");
    g_string_truncate(listing->offsets, 0);
    listing->is_in_block = false;
    listing->block_size = 0;
}

GBytes *listing_finish(Listing *listing)
{
    close_block(listing);
    GBytes *bytes = g_string_free_to_bytes(listing->text);
    g_string_free(listing->offsets, true);
    g_free(listing->label);
    g_free(listing);
    return bytes;
}

void listing_comment(Listing *listing, const char *format, ...)
{
    if (listing->syntax == SYNTAX_BINARY)
        return;
    va_list values;
    va_start(values, format);
    g_autofree char *words = g_strdup_vprintf(format, values);
    va_end(values);

    /* Old assemblers have short lines, and C's comments have marks that end and begin them. */
    g_autoptr(GString) safe = g_string_new(NULL);
    for (const char *at = words; *at && safe->len < COMMENT_LENGTH_MAX; at = g_utf8_next_char(at)) {
        const gunichar letter = g_utf8_get_char(at);
        g_string_append_unichar(safe, g_unichar_isgraph(letter) ? letter : ' ');
        if (is_c(listing) && (g_str_has_prefix(at, "*/") || g_str_has_prefix(at, "/*") ||
                              g_str_has_prefix(at, "??")))
            g_string_append_c(safe, ' ');
    }
    g_string_append_printf(listing->text, is_c(listing) ? "/* %s */\n" : "; %s\n", safe->str);
}

void listing_source(Listing *listing, const char *text)
{
    close_block(listing);
    g_string_append(listing->text, text);
}

void listing_constant(Listing *listing, const char *name, int value)
{
    if (listing->syntax != SYNTAX_BINARY)
        g_string_append_printf(listing->text,
                               is_c(listing) ? "#define %s_%s %d\n" : "%s_%s\tequ\t%d\n",
                               listing->label, name, value);
}

void listing_block(Listing *listing, const char *name)
{
    close_block(listing);
    listing->is_in_block = true;
    if (is_c(listing))
        g_string_append_printf(listing->text, "\n%sconst unsigned char %s_%s[] = {\n",
                               listing->syntax == SYNTAX_C_HEADER ? "static " : "", listing->label,
                               name);
    else if (listing->syntax != SYNTAX_BINARY)
        g_string_append_printf(listing->text, "\n%s_%s:\n", listing->label, name);
}

void listing_mark(Listing *listing, const char *name)
{
    if (is_c(listing))
        g_string_append_printf(listing->offsets, "#define %s_%s %zu\n", listing->label, name,
                               listing->block_size);
    else if (listing->syntax != SYNTAX_BINARY)
        g_string_append_printf(listing->text, "%s_%s:\n", listing->label, name);
}

static void put_line(GString *text, const Spelling *spelling, const uint8_t *bytes, size_t size,
                     size_t unit)
{
    static const char digits[] = "0123456789ABCDEF";
    for (size_t at = 0; at < size; at++) {
        if (at % unit == 0) {
            g_string_append(text, at ? spelling->between : spelling->start);
            g_string_append(text, spelling->radix);
        }
        g_string_append_c(text, digits[bytes[at] >> 4]);
        g_string_append_c(text, digits[bytes[at] & 0xF]);
    }
    g_string_append(text, spelling->end);
}

static void put_data(Listing *listing, const uint8_t *bytes, size_t size, size_t line_size,
                     bool as_words)
{
    static const Spelling z80 = {"\tdefb\t", "$", ",", "\n"};
    static const Spelling m68k_bytes = {"\tdc.b\t", "$", ",", "\n"};
    static const Spelling m68k_words = {"\tdc.w\t", "$", ",", "\n"};
    static const Spelling c = {"    ", "0x", ", ", ",\n"};
    listing->block_size += size;
    if (listing->syntax == SYNTAX_BINARY) {
        g_string_append_len(listing->text, (const char *)bytes, (gssize)size);
        return;
    }
    const Spelling *spelling = is_c(listing)                   ? &c
                               : listing->syntax == SYNTAX_Z80 ? &z80
                               : as_words                      ? &m68k_words
                                                               : &m68k_bytes;
    for (size_t at = 0; at < size; at += line_size)
        put_line(listing->text, spelling, bytes + at, MIN(size - at, line_size),
                 spelling == &m68k_words ? 2 : 1);
}

void listing_bytes(Listing *listing, const uint8_t *bytes, size_t size)
{
    put_data(listing, bytes, size, BYTES_PER_LINE, false);
}

void listing_words(Listing *listing, const uint8_t *bytes, size_t size, size_t words_per_line)
{
    put_data(listing, bytes, size, 2 * words_per_line, true);
}
