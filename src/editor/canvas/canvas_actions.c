#include "editor/canvas/canvas_actions.h"

#include "editor/canvas/canvas_clipboard.h"

enum { CELL_SIDE = 8 };

static const char *const tool_words[TOOL_COUNT + 1] = {
    "pencil",  "eraser", "line",   "rectangle", "ellipse", "fill",
    "replace", "picker", "select", "lasso",     "wand",
};

static const struct {
    const char *action;
    size_t offset;
} switches[] = {
    {"square", offsetof(PixelCanvas, easel.pen.square)},
    {"pixel-perfect", offsetof(PixelCanvas, easel.pen.pixel_perfect)},
    {"filled", offsetof(PixelCanvas, easel.pen.filled)},
    {"mirror-across", offsetof(PixelCanvas, easel.pen.mirror_across)},
    {"mirror-down", offsetof(PixelCanvas, easel.pen.mirror_down)},
    {"pixel-grid", offsetof(PixelCanvas, scene.pixel_grid)},
};

static Easel *easel_of(void *canvas)
{
    return &GRAVEDIT_PIXEL_CANVAS(canvas)->easel;
}

static void on_tool(GSimpleAction *action, GVariant *word, void *canvas)
{
    easel_release(easel_of(canvas));
    easel_of(canvas)->tool = (PixelTool)action_word_index(word, tool_words);
}

static void on_switch(GSimpleAction *action, GVariant *parameter, void *canvas)
{
    for (size_t index = 0; index < G_N_ELEMENTS(switches); index++) {
        if (g_str_equal(switches[index].action, g_action_get_name(G_ACTION(action))))
            G_STRUCT_MEMBER(bool, canvas, switches[index].offset) ^= true;
    }
}

static void on_grow_pen(GSimpleAction *action, GVariant *step, void *canvas)
{
    Pen *pen = &easel_of(canvas)->pen;
    const int size = pen->size + g_variant_get_int32(step);
    pen->size = CLAMP(size, 1, PEN_MAX_SIZE);
    clip_clear(&easel_of(canvas)->stamp);
}

static void on_dither(GSimpleAction *action, GVariant *pattern, void *canvas)
{
    easel_of(canvas)->pen.dither = (Dither)((guint)g_variant_get_int32(pattern) % DITHER_COUNT);
}

static void on_cell_grid(GSimpleAction *action, GVariant *parameter, void *canvas)
{
    CanvasScene *scene = &GRAVEDIT_PIXEL_CANVAS(canvas)->scene;
    scene->cell_grid = scene->cell_grid ? 0 : CELL_SIDE;
}

/* Keys zoom about the pointer, if it is there. */
static Vec2 start_zoom(PixelCanvas *canvas)
{
    const Point size = canvas->viewport.canvas;
    canvas->fits = false;
    return canvas->is_hovered ? canvas->pointer : (Vec2){size.x / 2.0, size.y / 2.0};
}

static void on_zoom(GSimpleAction *action, GVariant *steps, void *data)
{
    PixelCanvas *canvas = data;
    viewport_step_zoom(&canvas->viewport, g_variant_get_int32(steps), start_zoom(canvas));
}

static void on_zoom_to(GSimpleAction *action, GVariant *zoom, void *data)
{
    PixelCanvas *canvas = data;
    viewport_set_zoom(&canvas->viewport, g_variant_get_int32(zoom), start_zoom(canvas));
}

static void on_fit(GSimpleAction *action, GVariant *parameter, void *canvas)
{
    pixel_canvas_fit(canvas);
}

static void on_select_all(GSimpleAction *action, GVariant *parameter, void *canvas)
{
    easel_select_all(easel_of(canvas));
}

static void on_deselect(GSimpleAction *action, GVariant *parameter, void *canvas)
{
    easel_select(easel_of(canvas), NULL);
}

static void on_invert(GSimpleAction *action, GVariant *parameter, void *canvas)
{
    easel_invert_selection(easel_of(canvas));
}

static void on_clear(GSimpleAction *action, GVariant *parameter, void *canvas)
{
    easel_paint_selection(easel_of(canvas), true);
}

static void on_fill(GSimpleAction *action, GVariant *parameter, void *canvas)
{
    easel_paint_selection(easel_of(canvas), false);
}

static void on_use_as_brush(GSimpleAction *action, GVariant *parameter, void *canvas)
{
    easel_use_as_brush(easel_of(canvas));
}

static void on_cancel(GSimpleAction *action, GVariant *parameter, void *canvas)
{
    easel_cancel(easel_of(canvas));
}

static void on_copy(GSimpleAction *action, GVariant *parameter, void *canvas)
{
    canvas_copy(canvas);
}

static void on_cut(GSimpleAction *action, GVariant *parameter, void *canvas)
{
    canvas_copy(canvas);
    easel_paint_selection(easel_of(canvas), true);
}

static void on_paste(GSimpleAction *action, GVariant *parameter, void *canvas)
{
    canvas_paste(canvas);
}

static void update(PixelCanvas *canvas, GActionMap *actions)
{
    static const char *const need_selection[] = {"clear", "fill", "use-as-brush", "cut"};
    const Easel *easel = &canvas->easel;
    action_show_state(actions, "tool", g_variant_new_string(tool_words[easel->tool]));
    action_show_state(actions, "dither", g_variant_new_int32((int)easel->pen.dither));
    action_show_state(actions, "cell-grid", g_variant_new_boolean(canvas->scene.cell_grid > 0));
    for (size_t index = 0; index < G_N_ELEMENTS(switches); index++) {
        const bool is_on = G_STRUCT_MEMBER(bool, canvas, switches[index].offset);
        action_show_state(actions, switches[index].action, g_variant_new_boolean(is_on));
    }
    for (size_t index = 0; index < G_N_ELEMENTS(need_selection); index++)
        action_set_enabled(actions, need_selection[index], easel->selection);
    /* Otherwise Esc is left to the page. */
    action_set_enabled(actions, "cancel",
                       easel->selection || easel->stamp.pixels || easel->drag == EASEL_DRAWING);
}

GActionMap *canvas_actions_install(PixelCanvas *canvas, GtkWidget *page)
{
    static const GActionEntry entries[] = {
        {"tool", on_tool, "s", "''"},
        {"grow-pen", on_grow_pen, "i"},
        {"dither", on_dither, "i", "0"},
        {"cell-grid", on_cell_grid, NULL, "false"},
        {"zoom", on_zoom, "i"},
        {"zoom-to", on_zoom_to, "i"},
        {"fit", on_fit},
        {"select-all", on_select_all},
        {"deselect", on_deselect},
        {"invert", on_invert},
        {"clear", on_clear},
        {"fill", on_fill},
        {"use-as-brush", on_use_as_brush},
        {"cancel", on_cancel},
        {"copy", on_copy},
        {"cut", on_cut},
        {"paste", on_paste},
    };
    g_autoptr(GSimpleActionGroup) group = g_simple_action_group_new();
    GActionMap *actions = G_ACTION_MAP(group);
    g_action_map_add_action_entries(actions, entries, G_N_ELEMENTS(entries), canvas);
    for (size_t index = 0; index < G_N_ELEMENTS(switches); index++) {
        const GActionEntry entry = {switches[index].action, on_switch, NULL, "false"};
        g_action_map_add_action_entries(actions, &entry, 1, canvas);
    }

    /* Every one of them changes something that the canvas shows. */
    g_auto(GStrv) names = g_action_group_list_actions(G_ACTION_GROUP(group));
    for (char **name = names; *name; name++)
        g_signal_connect_swapped(g_action_map_lookup_action(actions, *name), "activate",
                                 G_CALLBACK(pixel_canvas_changed), canvas);
    g_signal_connect_object(canvas, "changed", G_CALLBACK(update), group, 0);
    gtk_widget_insert_action_group(page, "canvas", G_ACTION_GROUP(group));
    update(canvas, actions);
    return actions;
}
