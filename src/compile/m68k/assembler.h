/* A 68000 assembler for the source that Gravedit writes, so that a program needs no other.
 * It reads what Devpac and GNU's MRI mode agree on, and never optimises. The source is ours, so a
 * mistake in it is a failed assertion. */
#pragma once

#include <glib.h>
#include <stdint.h>

typedef struct {
    GByteArray *bytes;   /* as they are at address 0 */
    GArray *relocations; /* of uint32_t, rising: where there is a long that holds an address */
    size_t bss_size;     /* of the space that follows the bytes */
    GHashTable *symbols;
} M68kCode;

M68kCode *m68k_assemble(const char *source);
void m68k_code_free(M68kCode *code);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(M68kCode, m68k_code_free)

/* The bytes that it would give. It may use labels that it does not define. */
size_t m68k_measure(const char *source);

/* The value of a label or a constant that the source defines. */
int64_t m68k_code_symbol(const M68kCode *code, const char *name);
