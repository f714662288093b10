#include "compile/z80/figure.h"

#include "project/pixel/rect.h"

enum { BYTES_PER_LINE = 16 };

void figure_free(Figure *figure)
{
    for (int frame = 0; frame < figure->frame_count; frame++) {
        g_bytes_unref(figure->frames[frame].data);
        g_bytes_unref(figure->frames[frame].attributes);
    }
    g_free(figure);
}

bool figure_has_attributes(const Figure *figure)
{
    for (int frame = 0; frame < figure->frame_count; frame++) {
        if (figure->frames[frame].attributes)
            return true;
    }
    return false;
}

bool figure_is_coloured(const Figure *figure)
{
    return figure->method.layout == LAYOUT_PIECES || figure_has_attributes(figure);
}

bool figure_has_one_anchor(const Figure *figure)
{
    for (int frame = 1; frame < figure->frame_count; frame++) {
        if (!point_equal(figure->frames[frame].anchor, figure->frames[0].anchor))
            return false;
    }
    return true;
}

int figure_row_size(const Figure *figure)
{
    return figure->method.layout == LAYOUT_PLAIN ? figure->columns : 2 * figure->columns;
}

int figure_attribute_columns(const FigureFrame *frame)
{
    return frame->attributes ? (int)g_bytes_get_size(frame->attributes) / zx_cells(frame->rows) : 0;
}

static void emit_bytes(Z80 *code, GBytes *bytes, int bytes_per_line)
{
    z80_data(code, g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes),
             (size_t)MIN(bytes_per_line, BYTES_PER_LINE));
}

static void emit_attributes(Z80 *code, const Figure *figure)
{
    z80_put(code, "\n; Each frame's attributes, after their columns and rows.\n"
                  "@colours:\n");
    for (int position = 0; position < figure->frame_count; position++)
        z80_put(code, "defw @colours%d", position);
    for (int position = 0; position < figure->frame_count; position++) {
        const FigureFrame *frame = &figure->frames[position];
        const int columns = figure_attribute_columns(frame);
        z80_put(code, "@colours%d: defb %d,%d", position, columns, zx_cells(frame->rows));
        if (columns)
            emit_bytes(code, frame->attributes, columns);
    }
}

void emit_frames(Z80 *code, const Figure *figure)
{
    static const char *const layouts[] = {
        [LAYOUT_MASKED] = "by rows: a byte of mask, then one of pixels",
        [LAYOUT_HALF_MASK] = "by rows: mask and pixels in turn, then a row of pixels alone",
        [LAYOUT_PLAIN] = "by rows: pixels alone",
        [LAYOUT_PIECES] = "as chains of pieces: x, y, columns, rows, next (a word), type, bytes",
    };
    const bool has_data = figure->method.routine == ROUTINE_LOOP || !figure->method.draw_only;
    z80_put(code, "\n; For each frame: its data, its rows, and its anchor's x and y.\n"
                  "@entries:\n");
    for (int position = 0; position < figure->frame_count; position++) {
        const FigureFrame *frame = &figure->frames[position];
        g_autofree char *data = has_data ? g_strdup_printf("@frame%d", position) : g_strdup("0");
        z80_put(code, "defw %s,%d,%d,%d", data, frame->rows, frame->anchor.x, frame->anchor.y);
    }
    if (has_data)
        z80_put(code, "\n; The frames, %s.", layouts[figure->method.layout]);
    for (int position = 0; has_data && position < figure->frame_count; position++) {
        z80_put(code, "@frame%d:", position);
        emit_bytes(code, figure->frames[position].data, figure_row_size(figure));
    }
    if (figure_has_attributes(figure))
        emit_attributes(code, figure);
}

void emit_look_up(Z80 *code, const char *table, int entry_size)
{
    z80_put(code, "ld l,a\n"
                  "ld h,0\n");
    z80_repeat(code, "add hl,hl", g_bit_nth_lsf((gulong)entry_size, -1));
    z80_put(code,
            "ld bc,%s\n"
            "add hl,bc\n",
            table);
}
