#include "editor/scene/budget_bar.h"

#include <glib/gi18n.h>
#include <math.h>

#include "editor/widgets/paint.h"

enum { GAP = 5, LEAST_WIDTH = 64, STRIP_TOP = 16, STRIP_HEIGHT = 14, MARK_HEIGHT = 3, LINE = 15 };

struct _BudgetBar {
    AdwBin parent;
    SceneSession *session;
    bool is_updating;

    GtkDrawingArea *bar;
    GtkSpinButton *interface, *portrait, *character;
};

G_DEFINE_FINAL_TYPE(BudgetBar, budget_bar, ADW_TYPE_BIN)

/* Where a range lies along the bar. */
typedef struct {
    double x, width;
} Span;

static const PaletteBudget *budget_of(const BudgetBar *self)
{
    return staging_budget(self->session->staging, self->session->id);
}

static bool is_shown(const BudgetBar *self, PaletteRange range)
{
    return budget_of(self)->plan.sizes[range] > 0 || budget_of(self)->uses[range].needed > 0;
}

/* Each has room for its name, and a share of the rest by its size. */
static Span span_of(const BudgetBar *self, PaletteRange wanted)
{
    const int *sizes = budget_of(self)->plan.sizes;
    double spare = gtk_widget_get_width(GTK_WIDGET(self->bar)) + GAP;
    int total = 0;
    for (PaletteRange range = 0; range < RANGE_COUNT; range++) {
        spare -= is_shown(self, range) ? LEAST_WIDTH + GAP : 0;
        total += sizes[range];
    }
    Span span = {-GAP, 0};
    for (PaletteRange range = 0; range <= wanted; range++) {
        if (is_shown(self, range))
            span = (Span){span.x + span.width + GAP,
                          floor(LEAST_WIDTH + spare * sizes[range] / total)};
    }
    return span;
}

static void trace_slot(cairo_t *cr, Span span, int slot, int size, double top, double height)
{
    const double left = round(span.x + span.width * slot / size);
    cairo_rectangle(cr, left, top, round(span.x + span.width * (slot + 1) / size) - left, height);
}

/* Under each of the interface's colours that some other range uses too. */
static void paint_shared(const BudgetBar *self, cairo_t *cr, Span span)
{
    const PaletteBudget *budget = budget_of(self);
    const int size = budget->plan.sizes[RANGE_INTERFACE];
    for (int slot = 0; slot < size; slot++) {
        for (PaletteRange range = RANGE_PORTRAIT; range < RANGE_COUNT; range++) {
            if (budget->uses[range].shares[slot])
                trace_slot(cr, span, slot, size, STRIP_TOP + STRIP_HEIGHT + 1, MARK_HEIGHT);
        }
    }
    cairo_set_source_rgb(cr, 0.21, 0.52, 0.89);
    cairo_fill(cr);
}

static void paint_range(const BudgetBar *self, cairo_t *cr, PaletteRange range)
{
    GtkWidget *widget = GTK_WIDGET(self->bar);
    const PaletteBudget *budget = budget_of(self);
    const RangeUse *use = &budget->uses[range];
    const Span span = span_of(self, range);
    const int size = budget->plan.sizes[range];
    const Rgb *colours = self->session->canvas->scene.picture->palette.colours +
                         palette_plan_first(&budget->plan, range);
    paint_set_text_colour(cr, widget, 0.12);
    cairo_rectangle(cr, span.x, STRIP_TOP, span.width, STRIP_HEIGHT);
    cairo_fill(cr);
    for (int slot = 0; slot < (range == RANGE_INTERFACE ? size : MIN(use->needed, size)); slot++) {
        paint_set_colour(cr, colours[slot]);
        trace_slot(cr, span, slot, size, STRIP_TOP, STRIP_HEIGHT);
        cairo_fill(cr);
    }
    if (range == RANGE_INTERFACE)
        paint_shared(self, cr, span);

    const int shared = range_shared_count(use);
    g_autofree char *name = range_name(range);
    g_autofree char *fill = shared > 0 ? g_strdup_printf("%d/%d +%d", use->needed, size, shared)
                                       : g_strdup_printf("%d/%d", use->needed, size);
    paint_set_text_colour(cr, widget, 0.7);
    if (range_is_overfull(budget, range))
        cairo_set_source_rgb(cr, 0.93, 0.2, 0.23);
    const double middle = span.x + span.width / 2;
    paint_caption(cr, widget, name, (Vec2){middle, LINE / 2.0});
    paint_caption(cr, widget, fill,
                  (Vec2){middle, STRIP_TOP + STRIP_HEIGHT + MARK_HEIGHT + 1 + LINE / 2.0});
}

static void draw(GtkDrawingArea *area, cairo_t *cr, int width, int height, void *self)
{
    for (PaletteRange range = 0; range < RANGE_COUNT; range++) {
        if (is_shown(self, range))
            paint_range(self, cr, range);
    }
}

static gboolean on_tooltip(BudgetBar *self, int x, int y, gboolean by_keyboard, GtkTooltip *tooltip)
{
    const PaletteBudget *budget = budget_of(self);
    PaletteRange range = 0;
    while (range < RANGE_PICTURE && x > span_of(self, range).x + span_of(self, range).width)
        range++;
    const int first = palette_plan_first(&budget->plan, range);
    g_autofree char *name = range_name(range);
    g_autofree char *text = g_strdup_printf(
        _("%s: indices %d to %d\nColours of its own: %d\nShared with the interface: %d, underlined "
          "in blue"),
        name, first, first + budget->plan.sizes[range] - 1, budget->uses[range].needed,
        range_shared_count(&budget->uses[range]));
    gtk_tooltip_set_text(tooltip, text);
    return budget->plan.sizes[range] > 0;
}

static void on_share_changed(BudgetBar *self)
{
    if (self->is_updating)
        return;
    const SceneEdit edit = scene_session_edit(self->session);
    project_set_shares(edit.project, edit.scene->asset.id,
                       (PaletteShares){gtk_spin_button_get_value_as_int(self->interface),
                                       gtk_spin_button_get_value_as_int(self->portrait),
                                       gtk_spin_button_get_value_as_int(self->character)});
    scene_session_commit(self->session, edit, _("Plan Ranges"), self);
}

static void update(BudgetBar *self)
{
    const SceneAsset *scene = self->session->scene;
    gtk_widget_set_visible(GTK_WIDGET(self), scene->target != TARGET_ZX);
    self->is_updating = true;
    gtk_spin_button_set_value(self->interface, budget_of(self)->plan.sizes[RANGE_INTERFACE]);
    gtk_spin_button_set_value(self->portrait, scene->shares.portrait);
    gtk_spin_button_set_value(self->character, scene->shares.character);
    self->is_updating = false;
    gtk_widget_set_sensitive(GTK_WIDGET(self->portrait), scene->kind != SCENE_INTERFACE);
    gtk_widget_set_sensitive(GTK_WIDGET(self->character), scene->kind == SCENE_LOCATION);
    gtk_widget_queue_draw(GTK_WIDGET(self->bar));
}

static void budget_bar_class_init(BudgetBarClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_template_from_resource(widget, UI_PATH "scene/budget_bar.ui");
    gtk_widget_class_bind_template_child(widget, BudgetBar, bar);
    gtk_widget_class_bind_template_child(widget, BudgetBar, interface);
    gtk_widget_class_bind_template_child(widget, BudgetBar, portrait);
    gtk_widget_class_bind_template_child(widget, BudgetBar, character);
    gtk_widget_class_bind_template_callback(widget, on_tooltip);
    gtk_widget_class_bind_template_callback(widget, on_share_changed);
}

static void budget_bar_init(BudgetBar *self)
{
    self->is_updating = true; /* until it has a scene */
    gtk_widget_init_template(GTK_WIDGET(self));
}

void budget_bar_attach(BudgetBar *self, SceneSession *session)
{
    self->session = session;
    gtk_drawing_area_set_draw_func(self->bar, draw, self, NULL);
    scene_session_watch(session, G_CALLBACK(update), self);
}
