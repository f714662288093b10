/* A colour sprite as a chain of pieces: cells that are put with their attributes, and an outline
 * that is ORed. */
#include "compile/z80/routines.h"

/* A piece's header. */
enum { AT_X, AT_Y, AT_COLUMNS, AT_ROWS, AT_NEXT, AT_TYPE = AT_NEXT + 2 };
enum { TYPE_PUT, TYPE_OUTLINE, TYPE_COUNT };

typedef struct {
    int piece;
    int row;
    int byte;      /* more, for each after a row's first */
    int cell;      /* more, at the end of a cell */
    int cell_byte; /* likewise, for each byte after the first */
} Pace;

static int chain_cycles(const uint8_t *piece, const Pace paces[static TYPE_COUNT])
{
    int cycles = 0;
    for (int next = -1; next != 0; piece += next) {
        const Pace pace = paces[piece[AT_TYPE]];
        const int more = piece[AT_COLUMNS] - 1;
        const int cells = (piece[AT_Y] % ZX_CELL + piece[AT_ROWS]) / ZX_CELL;
        cycles += pace.piece + piece[AT_ROWS] * (pace.row + more * pace.byte) +
                  cells * (pace.cell + more * pace.cell_byte);
        next = piece[AT_NEXT] | piece[AT_NEXT + 1] << 8;
    }
    return cycles;
}

static void emit_header(Z80 *code, ScreenChoice screen)
{
    z80_put(code, "@piece:\n"
                  "push de\n"
                  "ld a,(hl)       ; x, in cells\n"
                  "inc hl\n"
                  "add a,a\n"
                  "add a,a\n"
                  "add a,a\n"
                  "add a,d\n"
                  "ld d,a\n"
                  "ld a,(hl)       ; y\n"
                  "inc hl\n"
                  "add a,e\n"
                  "ld e,a\n"
                  "ld c,(hl)       ; columns\n"
                  "inc hl\n"
                  "ld b,(hl)       ; rows\n"
                  "inc hl\n"
                  "ld a,(hl)\n"
                  "inc hl\n"
                  "or (hl)\n"
                  "inc hl\n"
                  "push af         ; zero in the last piece\n"
                  "push hl\n");
    emit_pixel_address(code, screen);
    z80_put(code, "ex de,hl\n"
                  "pop hl\n"
                  "bit 0,(hl)\n"
                  "inc hl\n"
                  "jp z,@put_row\n");
}

static Pace emit_outline(Z80 *code)
{
    z80_put(code, "@outline_row:\n"
                  "push bc\n"
                  "ld b,c\n"
                  "ld c,e\n");
    const int start = z80_lap(code);
    z80_put(code, "@outline_byte:\n"
                  "ld a,(de)\n"
                  "or (hl)\n"
                  "ld (de),a\n"
                  "inc hl\n"
                  "inc e\n"
                  "djnz @outline_byte\n");
    const int byte = z80_lap(code);
    z80_put(code, "ld e,c\n"
                  "pop bc\n");
    emit_row_down(code, PAIR_DE);
    z80_put(code, "djnz @outline_row");
    const int row = start + byte + z80_lap(code) + TAKEN_DJNZ;
    z80_put(code, "jp @piece_done");
    return (Pace){z80_lap(code) - TAKEN_DJNZ, row, byte + TAKEN_DJNZ};
}

static Pace emit_put(Z80 *code)
{
    z80_put(code, "@put_row:\n"
                  "push bc\n"
                  "push de\n"
                  "ld b,0\n"
                  "ldir\n"
                  "pop de\n"
                  "pop bc\n"
                  "inc d\n"
                  "ld a,d\n"
                  "and $07\n"
                  "call z,@put_colours\n"
                  "djnz @put_row\n");
    return (Pace){-TAKEN_DJNZ, z80_lap(code) + TAKEN_DJNZ, LDIR_ROUND, .cell_byte = LDIR_ROUND};
}

static int emit_put_colours(Z80 *code)
{
    z80_put(code,
            "\n; DE has run off the bottom of a cell: copy C attributes from HL to that cell.\n"
            "@put_colours:\n"
            "push bc\n"
            "push de\n"
            "dec d\n"
            "ld a,d\n"
            "rrca\n"
            "rrca\n"
            "rrca\n"
            "xor d\n"
            "and $03         ; the third\n"
            "xor d\n"
            "and $FB\n"
            "or $18\n"
            "ld d,a\n"
            "ld b,0\n"
            "ldir\n"
            "pop de\n"
            "pop bc          ; and on into the next routine\n");
    return z80_lap(code);
}

void emit_pieces_draw(Z80 *code, const Figure *figure, int *cycles)
{
    z80_lap(code);
    emit_look_up(code, "@entries", ENTRY_SIZE);
    z80_put(code, "ld a,(hl)\n"
                  "inc hl\n"
                  "ld h,(hl)\n"
                  "ld l,a\n"
                  "ld a,e\n"
                  "and $F8         ; attributes keep to their cells\n"
                  "ld e,a\n");
    int frame = z80_lap(code);
    emit_header(code, figure->method.screen);
    int piece = z80_lap(code);
    Pace paces[TYPE_COUNT];
    paces[TYPE_OUTLINE] = emit_outline(code);
    paces[TYPE_PUT] = emit_put(code);
    z80_put(code, "@piece_done:\n"
                  "pop af\n"
                  "pop de\n"
                  "jp nz,@piece\n");
    piece += z80_lap(code);
    z80_put(code, "ret");
    frame += z80_lap(code);
    paces[TYPE_PUT].cell = emit_put_colours(code);

    const int cell = emit_cell_routine(code, PAIR_DE);
    for (int type = 0; type < TYPE_COUNT; type++) {
        paces[type].piece += piece;
        paces[type].cell += cell;
    }
    for (int position = 0; position < figure->frame_count; position++)
        cycles[position] +=
            frame + chain_cycles(g_bytes_get_data(figure->frames[position].data, NULL), paces);
}

static void emit_piece_window(Z80 *code)
{
    z80_put(code,
            "\n; Draw what can be seen of the piece at HL.\n"
            "@clip_piece:\n"
            "ld a,(hl)       ; x, in cells\n"
            "inc hl\n"
            "ld e,(hl)       ; y\n"
            "inc hl\n"
            "ld c,(hl)       ; columns\n"
            "inc hl\n"
            "ld b,(hl)       ; rows\n"
            "ld d,0\n"
            "push hl\n"
            "ld hl,(@chain_y)\n"
            "add hl,de\n"
            "push hl\n"
            "add a,a\n"
            "add a,a\n"
            "add a,a\n"
            "ld e,a\n"
            "ld hl,(@chain_x)\n"
            "add hl,de\n"
            "pop de\n"
            "call @window\n"
            "pop hl\n"
            "ret c\n"
            "ld de,%d\n"
            "add hl,de\n"
            "bit 0,(hl)\n"
            "inc hl\n"
            "jr nz,@clip_outline\n",
            AT_TYPE - AT_ROWS);
}

static void emit_piece_rows(Z80 *code)
{
    z80_put(code, "@clip_put:\n"
                  "ld de,(@row)\n"
                  "push de\n"
                  "ld c,8\n"
                  "@clip_put_row:\n"
                  "call @row_address\n"
                  "call @row_copy\n"
                  "dec b\n"
                  "dec c\n"
                  "jr nz,@clip_put_row\n"
                  "pop de\n"
                  "ld (@row),de    ; the same cell again, for its attributes\n"
                  "call @cell_address\n"
                  "call @row_copy\n"
                  "inc b\n"
                  "djnz @clip_put\n"
                  "ret\n"
                  "@clip_outline:\n"
                  "call @row_address\n"
                  "jr c,@clip_outline_next\n"
                  "push bc\n"
                  "push hl\n"
                  "ld bc,(@cut)\n"
                  "add hl,bc\n"
                  "ld a,(@seen)\n"
                  "ld b,a\n"
                  "@clip_outline_byte:\n"
                  "ld a,(de)\n"
                  "or (hl)\n"
                  "ld (de),a\n"
                  "inc hl\n"
                  "inc e\n"
                  "djnz @clip_outline_byte\n"
                  "pop hl\n"
                  "pop bc\n"
                  "@clip_outline_next:\n"
                  "call @row_skip\n"
                  "djnz @clip_outline\n"
                  "ret\n");
}

void emit_pieces_clipped(Z80 *code)
{
    z80_put(code,
            "ld (@chain_x),hl\n"
            "ld (@chain_y),de\n"
            "ld hl,(@data)\n"
            "@clip_chain:\n"
            "push hl\n"
            "push hl\n"
            "call @clip_piece\n"
            "pop hl\n"
            "ld de,%d\n"
            "add hl,de\n"
            "ld e,(hl)\n"
            "inc hl\n"
            "ld d,(hl)\n"
            "pop hl\n"
            "add hl,de       ; the next piece\n"
            "ld a,d\n"
            "or e\n"
            "jr nz,@clip_chain\n"
            "ret\n"
            "\n"
            "@chain_x: defw 0\n"
            "@chain_y: defw 0\n",
            AT_NEXT);
    emit_piece_window(code);
    emit_piece_rows(code);
}
