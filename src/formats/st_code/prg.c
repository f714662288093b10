/* prg: st-code's program, assembled, in the file that GEMDOS loads. */
#include "formats/st_code/prg.h"

#include <glib/gi18n.h>

#include "formats/bytes.h"
#include "formats/st_code/code.h"
#include "formats/st_code/st_code.h"

enum {
    MAGIC = 0x601A,
    FAST_LOAD = 1, /* TOS need clear only the BSS */
    LONG_GAP = 1,  /* in the relocation table: go on, and relocate nothing */
    LONG_GAP_BYTES = 254,
};

static void put_u32be(GByteArray *out, size_t value)
{
    put_bytes(out, &(uint32_t){GUINT32_TO_BE(value)}, 4);
}

/* The first place as a long, and then the way to each next one as bytes. */
static void put_relocations(GByteArray *out, const GArray *relocations)
{
    const uint32_t *places = &g_array_index(relocations, uint32_t, 0);
    put_u32be(out, places[0]);
    for (guint next = 1; next < relocations->len; next++) {
        int gap = (int)(places[next] - places[next - 1]);
        for (; gap > LONG_GAP_BYTES; gap -= LONG_GAP_BYTES)
            put_u8(out, LONG_GAP);
        put_u8(out, gap);
    }
    put_u8(out, 0);
}

GBytes *prg_from_code(const M68kCode *code)
{
    GByteArray *out = g_byte_array_new();
    put_u16be(out, MAGIC);
    put_u32be(out, code->bytes->len);
    put_u32be(out, 0); /* the data is within the text */
    put_u32be(out, code->bss_size);
    put_u32be(out, 0); /* symbols */
    put_u32be(out, 0); /* reserved */
    put_u32be(out, FAST_LOAD);
    put_u16be(out, 0); /* there are relocations */
    put_bytes(out, code->bytes->data, code->bytes->len);
    put_relocations(out, code->relocations);
    return g_byte_array_free_to_bytes(out);
}

static bool write_prg(Export *export, GError **error)
{
    g_autofree char *source = st_source(export, true, error);
    if (!source)
        return false;
    g_autoptr(M68kCode) code = m68k_assemble(source);
    export_put(export, prg_from_code(code));
    return true;
}

const Format prg_format = {
    .id = "prg",
    .name = N_("Atari ST program"),
    .endings = ENDINGS(".prg"),
    .kinds = KIND_BIT(ASSET_SPRITE) | KIND_BIT(ASSET_ANIMATION),
    .write = write_prg,
    .export_options = OPTIONS(&st_option_routine),
};
