#include "compile/z80/screen.h"

/* The 128K's paging port cannot be read, so the ROM keeps what it wrote there in BANKM. */
enum { PAGING_PORT = 0x7FFD, BANKM = 0x5B5C };

static void emit_low_byte(Z80 *code)
{
    z80_put(code, "ld a,e          ; y is the third, the cell and the row: ttcccrrr\n"
                  "rrca\n"
                  "rrca\n"
                  "rrca\n"
                  "ld h,a          ; rrrttccc\n"
                  "xor d\n"
                  "and $07\n"
                  "xor d           ; xxxxxccc\n"
                  "rrca\n"
                  "rrca\n"
                  "rrca\n"
                  "ld l,a          ; cccxxxxx\n"
                  "ld a,h\n");
}

/* A is the high byte of a distance from `start`, which is counted from the screen's beginning. */
static void emit_high_byte(Z80 *code, ScreenChoice screen, int start)
{
    if (screen != SCREEN_BOTH)
        start += screen == SCREEN_C000 ? ZX_SHADOW_SCREEN : ZX_SCREEN;
    if (start)
        z80_op(code, "or N", start >> 8);
    z80_put(code, "ld h,a");
    if (screen == SCREEN_BOTH)
        z80_put(code, "ld a,(@screen)\n"
                      "or h\n"
                      "ld h,a\n");
}

void emit_pixel_address(Z80 *code, ScreenChoice screen)
{
    emit_low_byte(code);
    z80_put(code, "and $18\n"
                  "xor e\n"
                  "and $F8\n"
                  "xor e           ; 000ttrrr\n");
    emit_high_byte(code, screen, 0);
}

void emit_attribute_address(Z80 *code, ScreenChoice screen)
{
    emit_low_byte(code);
    z80_repeat(code, "rrca", 3);
    z80_put(code, "and $03         ; 000000tt");
    emit_high_byte(code, screen, ZX_BITMAP_SIZE);
}

static const char *const pair_names[] = {[PAIR_DE] = "de", [PAIR_HL] = "hl"};

void emit_row_down(Z80 *code, Pair pair)
{
    z80_put(code, "inc %c           ; a row down", pair_names[pair][0]);
    emit_cell_test(code, pair);
}

void emit_cell_test(Z80 *code, Pair pair)
{
    z80_put(code,
            "ld a,%c\n"
            "and $07\n"
            "call z,@cell_%s\n",
            pair_names[pair][0], pair_names[pair]);
}

void emit_cell_down(Z80 *code, Pair pair)
{
    const bool is_hl = pair == PAIR_HL;
    z80_op(code, is_hl ? "ld a,l" : "ld a,e", 0);
    z80_op(code, "sub N", (uint8_t)-ZX_COLUMNS);
    z80_op(code, is_hl ? "ld l,a" : "ld e,a", 0);
    z80_op(code, "sbc a,a", 0);
    z80_op(code, "and N", (uint8_t)-ZX_CELL);
    z80_op(code, is_hl ? "add a,h" : "add a,d", 0);
    z80_op(code, is_hl ? "ld h,a" : "ld d,a", 0);
}

int emit_cell_routine(Z80 *code, Pair pair)
{
    z80_lap(code);
    z80_put(
        code,
        "\n; %s has run off the bottom of a cell: move it to the top of the next. Taking $E0\n"
        "; adds 32, and borrows unless a new third begins; on a borrow, go back the eight rows.\n"
        "@cell_%s:\n",
        pair == PAIR_HL ? "HL" : "DE", pair_names[pair]);
    emit_cell_down(code, pair);
    z80_put(code, "ret");
    return TAKEN_CALL + z80_lap(code);
}

void emit_paging(Z80 *code, ScreenChoice screen)
{
    z80_put(code,
            "\n; Put RAM bank A at $C000. The second screen is in bank 7, so page that in before\n"
            "; drawing there; this code and the stack must be below $C000.\n"
            "@page:\n"
            "ld hl,$%X     ; BANKM: what the port was last sent\n"
            "xor (hl)\n"
            "and $07\n"
            "@page_flip:\n"
            "xor (hl)\n"
            "ld (hl),a       ; first, in case an interrupt pages as well\n"
            "ld bc,$%X\n"
            "out (c),a\n"
            "ret\n",
            BANKM, PAGING_PORT);
    if (screen == SCREEN_BOTH)
        z80_put(code,
                "\n; The high byte of the screen that is drawn on.\n"
                "@screen: defb $C0\n"
                "\n; Show the screen that was drawn on, and from now on draw on the other.\n"
                "@swap:\n"
                "ld hl,@screen\n"
                "ld a,(hl)\n"
                "xor $80\n"
                "ld (hl),a\n"
                "rlca\n"
                "sbc a,a\n"
                "cpl             ; all ones to show the second\n"
                "ld hl,$%X\n"
                "xor (hl)\n"
                "and $08\n"
                "jr @page_flip\n",
                BANKM);
    else
        z80_put(code,
                "\n; Show the other screen.\n"
                "@swap:\n"
                "ld hl,$%X\n"
                "ld a,$08\n"
                "jr @page_flip\n",
                BANKM);
}
