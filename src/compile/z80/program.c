#include "compile/z80/program.h"

#include "compile/z80/routines.h"
#include "project/pixel/rect.h"

static void emit_from_anchor(Z80 *code, const Figure *figure)
{
    const Point anchor = figure->frames[0].anchor;
    if (!figure_has_one_anchor(figure)) {
        emit_look_up(code, "@entries+4", ENTRY_SIZE);
        z80_put(code, "ld c,a\n"
                      "ld a,d\n"
                      "sub (hl)        ; from the anchor to the top left pixel\n"
                      "ld d,a\n"
                      "inc hl\n"
                      "inc hl\n"
                      "ld a,e\n"
                      "sub (hl)\n"
                      "ld e,a\n"
                      "ld a,c\n");
    } else if (!point_equal(anchor, (Point){0, 0})) {
        z80_put(code, "ld c,a          ; from the anchor to the top left pixel");
        if (anchor.x)
            z80_put(code, "ld a,d\nsub %d\nld d,a", (uint8_t)anchor.x);
        if (anchor.y)
            z80_put(code, "ld a,e\nsub %d\nld e,a", (uint8_t)anchor.y);
        z80_put(code, "ld a,c");
    }
}

static int emit_draw(Z80 *code, const Figure *figure)
{
    const Method method = figure->method;
    z80_put(
        code,
        "\n; Draw frame A, from 0, with its anchor at x = D and y = E, in pixels. All of it must\n"
        "; be on the screen.%s\n"
        "@draw:\n",
        method.layout == LAYOUT_PIECES       ? " It moves left and up to the nearest cell."
        : method.placement == PLACEMENT_CELL ? " It moves left to the nearest cell."
                                             : "");
    int cycles[FIGURE_MAX_FRAMES] = {0};
    z80_lap(code);
    emit_from_anchor(code, figure);
    z80_put(code, "@draw_corner:");
    if (figure_has_attributes(figure))
        z80_put(code, "push af\n"
                      "push de\n"
                      "call @draw_pixels\n"
                      "pop de\n"
                      "pop af\n");
    const int start = z80_lap(code);
    if (figure_has_attributes(figure)) {
        emit_attributes_draw(code, figure, cycles);
        z80_put(code, "\n@draw_pixels:");
    }
    if (method.layout == LAYOUT_PIECES)
        emit_pieces_draw(code, figure, cycles);
    else if (method.routine == ROUTINE_LOOP)
        emit_loop_draw(code, figure, cycles);
    else
        emit_compiled_draw(code, figure, cycles);

    int slowest = 0;
    for (int frame = 0; frame < figure->frame_count; frame++)
        slowest = MAX(slowest, cycles[frame]);
    return start + slowest;
}

static void emit_draw_clipped(Z80 *code, const Figure *figure)
{
    z80_put(
        code,
        "\n; Draw frame A with its anchor at x = HL and y = DE. Both are signed, and it may be\n"
        "; partly or wholly off the screen.\n"
        "@draw_clipped:\n"
        "call @corner\n"
        "push af\n"
        "ld a,h\n"
        "or d\n"
        "jr nz,@clip\n"
        "ld a,%d\n"
        "sub b\n"
        "cp e\n"
        "jr c,@clip\n"
        "ld a,l\n"
        "rrca\n"
        "rrca\n"
        "rrca\n"
        "and $1F\n"
        "add a,c\n"
        "cp %d\n"
        "jr nc,@clip\n"
        "pop af\n"
        "ld d,l\n"
        "jp @draw_corner ; all of it is on the screen\n"
        "@clip:\n",
        ZX_ROWS, ZX_COLUMNS + 1);
    if (figure_has_attributes(figure))
        z80_put(code, "push hl\n"
                      "push de\n"
                      "call @clip_pixels\n"
                      "pop de\n"
                      "pop hl\n");
    z80_put(code, "pop af");
    if (figure_has_attributes(figure)) {
        emit_attributes_clipped(code);
        z80_put(code, "@clip_pixels:");
    }
    if (figure->method.layout == LAYOUT_PIECES)
        emit_pieces_clipped(code);
    else
        emit_rows_clipped(code, figure);
    if (figure->method.routine != ROUTINE_LOOP)
        emit_loop_rows(code, figure);
    emit_window(code, figure);
}

int emit_figure(Z80 *code, const Figure *figure, const Animation *animation)
{
    const Method method = figure->method;
    z80_constant(code, "frames", figure->frame_count);
    if (!method.draw_only)
        z80_constant(code, "saved_size", background_size(figure));
    const int cycles = emit_draw(code, figure);
    if (!method.draw_only) {
        emit_draw_clipped(code, figure);
        emit_background(code, figure);
    }
    if (method.screen != SCREEN_4000)
        emit_paging(code, method.screen);
    if (animation && !method.draw_only)
        emit_player(code, figure, animation);
    emit_frames(code, figure);
    return cycles;
}

static void emit_fill(Z80 *code, int start, int size, int value)
{
    z80_put(code,
            "ld hl,%d\n"
            "ld de,%d\n"
            "ld bc,%d\n"
            "ld (hl),%d\n"
            "ldir\n",
            start, start + 1, size - 1, value);
}

void emit_show(Z80 *code, const Figure *figure, const Animation *animation, bool clears)
{
    if (clears) {
        emit_fill(code, ZX_SCREEN, ZX_BITMAP_SIZE, 0);
        emit_fill(code, ZX_SCREEN + ZX_BITMAP_SIZE, ZX_SCREEN_SIZE - ZX_BITMAP_SIZE,
                  ATTRIBUTE_PLAIN);
    }
    z80_put(code,
            "ld a,%d\n"
            "out ($FE),a     ; the border takes the paper of the first cell\n",
            attribute_paper(animation->attributes[0]) % ZX_BRIGHT);
    if (figure->method.screen != SCREEN_4000)
        z80_put(code,
                "ld a,7\n"
                "call @page\n"
                "ld hl,%d\n"
                "ld de,%d\n"
                "ld bc,%d\n"
                "ldir\n",
                ZX_SCREEN, ZX_SHADOW_SCREEN, ZX_SCREEN_SIZE);
    if (figure->method.screen == SCREEN_C000)
        z80_put(code, "call @swap");
    z80_put(code,
            "ld hl,%d\n"
            "ld de,%d\n"
            "call @start\n"
            "ei\n"
            "@show:\n"
            "halt\n"
            "call @tick\n"
            "jr @show\n",
            animation->start.x, animation->start.y);
}
