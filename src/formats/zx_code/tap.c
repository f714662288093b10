/* tap: a BASIC loader, the code, and the backdrop if there is one. */
#include <glib/gi18n.h>

#include "compile/z80/program.h"
#include "compile/z80/screen.h"
#include "formats/listing.h"
#include "formats/picture/spectrum/spectrum.h"
#include "formats/zx_code/cast.h"
#include "formats/zx_code/method.h"
#include "formats/zx_code/production.h"
#include "formats/zx_code/zx_code.h"

enum { NAME_LENGTH = 10, LOADER_LINE = 10, UNCONTENDED = 0x8000, NO_PARAMETER = 0x8000 };
typedef enum { BLOCK_HEADER = 0x00, BLOCK_DATA = 0xFF } BlockKind;
typedef enum { FILE_PROGRAM = 0, FILE_CODE = 3 } FileKind;

/* BASIC's keywords are a byte each. */
#define CLEAR "\xFD"
#define LOAD "\xEF"
#define CODE "\xAF"
#define SCREEN "\xAA"
#define RANDOMIZE "\xF9"
#define USR "\xC0"

static void put_text(GByteArray *out, const char *text)
{
    put_bytes(out, text, strlen(text));
}

/* Its digits, and then the form in which the interpreter reads it. */
static void put_basic_number(GByteArray *line, int number)
{
    g_autofree char *digits = g_strdup_printf("%d\x0E", number);
    put_text(line, digits);
    put_space(line, 2);
    put_u16le(line, number);
    put_space(line, 1);
}

/* The picture comes last, or the ROM would print the next file's name on it. */
static GBytes *make_loader(int origin, bool has_picture)
{
    g_autoptr(GByteArray) line = g_byte_array_new();
    put_text(line, CLEAR);
    put_basic_number(line, origin - 1);
    put_text(line, ":" LOAD "\"\"" CODE);
    put_text(line, has_picture ? ":" LOAD "\"\"" SCREEN : "");
    put_text(line, ":" RANDOMIZE USR);
    put_basic_number(line, origin);
    put_text(line, "\r");

    GByteArray *program = g_byte_array_new();
    put_u16be(program, LOADER_LINE);
    put_u16le(program, (int)line->len);
    put_bytes(program, line->data, line->len);
    return g_byte_array_free_to_bytes(program);
}

static void put_block(GByteArray *tape, BlockKind kind, const uint8_t *data, size_t size)
{
    int parity = (int)kind;
    for (size_t at = 0; at < size; at++)
        parity ^= data[at];
    put_u16le(tape, (int)size + 2);
    put_u8(tape, (int)kind);
    put_bytes(tape, data, size);
    put_u8(tape, parity);
}

/* `start` is a program's first line, or the address of code. */
static void put_file(GByteArray *tape, FileKind kind, const char *name, GBytes *bytes, int start)
{
    size_t size = 0;
    const uint8_t *data = g_bytes_get_data(bytes, &size);
    g_autofree char *padded = g_strdup_printf("%-*.*s", NAME_LENGTH, NAME_LENGTH, name);
    g_autoptr(GByteArray) header = g_byte_array_new();
    put_u8(header, (int)kind);
    put_text(header, padded);
    put_u16le(header, (int)size);
    put_u16le(header, start);
    put_u16le(header, kind == FILE_PROGRAM ? (int)size : NO_PARAMETER);
    put_block(tape, BLOCK_HEADER, header->data, header->len);
    put_block(tape, BLOCK_DATA, data, size);
}

/* NULL if it is blank. */
static GBytes *make_picture(const Animation *animation)
{
    g_autoptr(GBytes) picture = zx_screen_bytes(animation->backdrop.pixels, animation->attributes);
    const uint8_t *bytes = g_bytes_get_data(picture, NULL);
    for (int at = 0; at < ZX_SCREEN_SIZE; at++) {
        if (bytes[at] != (at < ZX_BITMAP_SIZE ? 0 : ATTRIBUTE_PLAIN))
            return g_steal_pointer(&picture);
    }
    return NULL;
}

static bool write_tape(Export *export, GError **error)
{
    g_autoptr(Production) production = production_new(export, PURPOSE_TAPE, error);
    if (!production)
        return false;
    const Figure *figure = production->figure;
    g_autoptr(GBytes) picture = make_picture(&production->animation);
    g_autoptr(Z80) code = z80_new(NULL);
    emit_show(code, figure, &production->animation, !picture);
    emit_figure(code, figure, &production->animation);
    if (!method_check_size(figure->method, export->subject, z80_size(code), error))
        return false;

    const int origin = MIN(UNCONTENDED, method_memory_end(figure->method) - (int)z80_size(code));
    g_autofree char *name = label_for_asset(export->project, export->subject);
    g_autoptr(GBytes) loader = make_loader(origin, picture != NULL);
    g_autoptr(GBytes) program = z80_link(code, origin);
    GByteArray *tape = g_byte_array_new();
    put_file(tape, FILE_PROGRAM, name, loader, LOADER_LINE);
    put_file(tape, FILE_CODE, name, program, origin);
    if (picture)
        put_file(tape, FILE_CODE, name, picture, ZX_SCREEN);
    export_put(export, g_byte_array_free_to_bytes(tape));
    return true;
}

const Format tap_format = {
    .id = "tap",
    .name = N_("ZX Spectrum tape"),
    .endings = ENDINGS(".tap"),
    .kinds = KIND_BIT(ASSET_SPRITE) | KIND_BIT(ASSET_ANIMATION),
    .write = write_tape,
    .export_options = zx_tape_options,
};
