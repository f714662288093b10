/* The sequence player, which follows the rules in engine/anim/animation.h. */
#include "compile/z80/routines.h"

static void emit_start(Z80 *code, const Figure *figure)
{
    z80_put(code,
            "\n; Begin the animation at (HL, DE), which may be anywhere. The next tick shows its\n"
            "; first step.\n"
            "@start:\n"
            "ld (@x),hl\n"
            "ld (@y),de\n"
            "ld hl,@steps\n"
            "ld (@step),hl\n"
            "ld hl,1\n"
            "ld (@wait),hl\n"
            "xor a\n"
            "ld (@saved),a\n");
    if (figure->method.screen == SCREEN_BOTH)
        z80_put(code, "ld (@saved_second),a");
    z80_put(code, "ret");
}

static void emit_next_step(Z80 *code, const Animation *animation)
{
    z80_put(code,
            "\n; Call this fifty times a second. %s\n"
            "@tick:\n"
            "ld hl,(@wait)\n"
            "dec hl\n"
            "ld (@wait),hl\n"
            "ld a,h\n"
            "or l\n"
            "ret nz\n"
            "ld hl,(@step)\n"
            "ld de,@steps_end\n"
            "sbc hl,de\n"
            "add hl,de\n"
            "jr nz,@tick_step\n",
            animation->loops ? "The animation loops." : "Carry is set once the last step is over.");
    if (animation->loops)
        z80_put(code, "ld hl,@steps");
    else
        z80_put(code, "ld hl,@wait\n"
                      "inc (hl)\n"
                      "scf\n"
                      "ret\n");
    z80_put(code, "@tick_step:\n"
                  "ld c,(hl)\n"
                  "inc hl\n"
                  "ld b,(hl)\n"
                  "inc hl\n"
                  "ld (@wait),bc\n"
                  "ld a,(hl)       ; the frame\n"
                  "inc hl\n"
                  "push af\n"
                  "ld a,(hl)       ; the move across\n"
                  "inc hl\n"
                  "ld b,(hl)       ; and down\n"
                  "inc hl\n"
                  "push bc\n"
                  "ld (@step),hl\n");
}

static void emit_move(Z80 *code, char axis, int low, int size)
{
    z80_put(code,
            "ld hl,(@%1$c)\n"
            "ld de,%2$d\n"
            "ld bc,%3$d\n"
            "call @move\n"
            "ld (@%1$c),hl\n",
            axis, low, size);
}

static void emit_redraw(Z80 *code, const Figure *figure)
{
    const bool has_two = figure->method.screen == SCREEN_BOTH;
    z80_put(code, "ld ix,@saved");
    if (has_two)
        z80_put(code, "ld a,(@screen)\n"
                      "rla\n"
                      "jr nc,@tick_show\n"
                      "ld ix,@saved_second\n"
                      "@tick_show:\n");
    const char *place = "ld hl,(@x)\nld de,(@y)";
    z80_put(code,
            "call @restore\n"
            "pop af\n"
            "push af\n"
            "%1$s\n"
            "call @save\n"
            "pop af\n"
            "%1$s\n"
            "call @draw_clipped\n",
            place);
    if (has_two)
        z80_put(code, "call @swap");
    z80_put(code, "or a\n"
                  "ret\n");
}

static void emit_wrap(Z80 *code)
{
    z80_put(code,
            "\n; Add the signed A to HL, and wrap it round within the BC places from DE on: the\n"
            "; screen, and margins in which the figure is out of sight.\n"
            "@move:\n"
            "push de\n"
            "or a\n"
            "sbc hl,de\n"
            "ld e,a\n"
            "rla\n"
            "sbc a,a\n"
            "ld d,a\n"
            "add hl,de\n"
            "@move_up:\n"
            "add hl,bc\n"
            "bit 7,h\n"
            "jr nz,@move_up\n"
            "or a\n"
            "@move_down:\n"
            "sbc hl,bc\n"
            "jr nc,@move_down\n"
            "add hl,bc\n"
            "pop de\n"
            "add hl,de\n"
            "ret\n");
}

static void emit_tables(Z80 *code, const Figure *figure, const Animation *animation)
{
    z80_put(code,
            "\n; For each step: its ticks (a word), its frame, and its move across and down.\n"
            "@steps:\n");
    for (int position = 0; position < animation->step_count; position++) {
        const Step *step = &animation->steps[position];
        z80_put(code, "defb %d,%d,%d,%d,%d", step->ticks & UINT8_MAX, step->ticks >> 8, step->frame,
                step->move.x, step->move.y);
    }
    z80_put(code,
            "@steps_end:\n"
            "\n"
            "@x: defw 0      ; the anchor's place, which a game may change\n"
            "@y: defw 0\n"
            "@step: defw 0   ; the next one\n"
            "@wait: defw 0   ; the ticks until then\n"
            "@saved: defs %d\n",
            background_size(figure));
    if (figure->method.screen == SCREEN_BOTH)
        z80_put(code, "@saved_second: defs %d", background_size(figure));
}

void emit_player(Z80 *code, const Figure *figure, const Animation *animation)
{
    const Rect range = animation->range;
    emit_start(code, figure);
    emit_next_step(code, animation);
    emit_move(code, 'x', range.x, range.width);
    z80_put(code, "pop af");
    emit_move(code, 'y', range.y, range.height);
    emit_redraw(code, figure);
    emit_wrap(code);
    emit_tables(code, figure, animation);
}
