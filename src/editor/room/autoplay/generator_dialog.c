#include "editor/room/autoplay/generator_dialog.h"

#include <glib/gi18n.h>

#include "analysis/autoplay/generator.h"
#include "editor/widgets/commands.h"
#include "editor/widgets/thumbnail.h"

enum { COLUMNS = 4, OFFER_COUNT = 2 * COLUMNS, PICTURE_SIDE = 190 };

typedef struct {
    GeneratorDialog *dialog;
    const Asset *asset; /* NULL until it has been made */
    GtkToggleButton *button;
} Offer;

struct _GeneratorDialog {
    AdwWindow parent;
    Document *document;
    GCancellable *cancellable; /* of the room being made, which holds no reference to the dialog */
    Offer offers[OFFER_COUNT];

    GtkAdjustment *seed;
    GtkDropDown *symmetry;
    GtkAdjustment *density;
    GtkGrid *pictures;
    GtkWidget *add_button;
};

G_DEFINE_FINAL_TYPE(GeneratorDialog, generator_dialog, ADW_TYPE_WINDOW)

typedef struct {
    Recipe recipe;
    int number;
} Order;

static void on_choice_changed(GeneratorDialog *self)
{
    bool has_choice = false;
    for (int number = 0; number < OFFER_COUNT; number++)
        has_choice |= gtk_toggle_button_get_active(self->offers[number].button);
    gtk_widget_set_sensitive(self->add_button, has_choice);
}

static void show_offer(Offer *offer, const Asset *asset)
{
    GtkWidget *button = GTK_WIDGET(offer->button);
    g_clear_pointer(&offer->asset, asset_unref);
    offer->asset = asset;
    g_autofree char *summary = asset ? room_asset_class.summarise(asset) : NULL;
    g_autofree char *label = asset ? g_strdup_printf("%s · %s", asset->name, summary) : NULL;
    widget_set_label(button, asset ? label : _("Trying…"));
    gtk_toggle_button_set_active(offer->button, false);
    gtk_widget_set_sensitive(button, asset != NULL);
    gtk_widget_queue_draw(gtk_button_get_child(GTK_BUTTON(button)));
}

static void generate(GTask *task, void *source, void *data, GCancellable *cancellable)
{
    const Order *order = data;
    RoomAsset *asset = generate_room(order->recipe, order->number, cancellable);
    g_task_return_pointer(task, asset, asset ? (GDestroyNotify)asset_unref : NULL);
}

static void order_room(GeneratorDialog *self, Order order);

static void on_generated(GObject *source, GAsyncResult *result, void *data)
{
    const Asset *asset = g_task_propagate_pointer(G_TASK(result), NULL);
    if (!asset)
        return;
    GeneratorDialog *self = data;
    const Order *order = g_task_get_task_data(G_TASK(result));
    show_offer(&self->offers[order->number], asset);
    if (order->number + 1 < OFFER_COUNT)
        order_room(self, (Order){order->recipe, order->number + 1});
}

static void order_room(GeneratorDialog *self, Order order)
{
    g_autoptr(GTask) task = g_task_new(NULL, self->cancellable, on_generated, self);
    g_task_set_task_data(task, g_memdup2(&order, sizeof order), g_free);
    g_task_run_in_thread(task, generate);
}

static void cancel_order(GeneratorDialog *self)
{
    g_cancellable_cancel(self->cancellable);
    g_clear_object(&self->cancellable);
}

static void on_recipe_changed(GeneratorDialog *self)
{
    if (!self->document)
        return;
    cancel_order(self);
    for (int number = 0; number < OFFER_COUNT; number++)
        show_offer(&self->offers[number], NULL);
    const Recipe recipe = {
        .seed = (uint32_t)gtk_adjustment_get_value(self->seed),
        .symmetry = (Symmetry)gtk_drop_down_get_selected(self->symmetry),
        .density = (int)lround(gtk_adjustment_get_value(self->density)),
    };
    self->cancellable = g_cancellable_new();
    order_room(self, (Order){recipe, 0});
}

static void on_shuffle(GeneratorDialog *self)
{
    gtk_adjustment_set_value(self->seed,
                             g_random_int_range(1, (int)gtk_adjustment_get_upper(self->seed)));
}

static void on_add(GeneratorDialog *self)
{
    g_autoptr(Document) document = g_object_ref(self->document);
    for (int number = 0; number < OFFER_COUNT; number++) {
        const Offer *offer = &self->offers[number];
        if (gtk_toggle_button_get_active(offer->button))
            document_add(document, asset_copy(offer->asset), _("Generate Room"));
    }
    gtk_window_destroy(GTK_WINDOW(self));
}

static void draw_offer(GtkDrawingArea *area, cairo_t *cr, int width, int height, void *data)
{
    const Offer *offer = data;
    if (offer->asset)
        thumbnail_paint(GTK_WIDGET(area), cr, document_project(offer->dialog->document),
                        offer->asset);
}

static void add_offer(GeneratorDialog *self, int number)
{
    Offer *offer = &self->offers[number];
    GtkDrawingArea *picture =
        g_object_new(GTK_TYPE_DRAWING_AREA, "content-width", PICTURE_SIDE, "content-height",
                     PICTURE_SIDE, "overflow", GTK_OVERFLOW_HIDDEN, "css-classes",
                     (const char *[]){"screen", "thumbnail", NULL}, NULL);
    gtk_drawing_area_set_draw_func(picture, draw_offer, offer, NULL);
    offer->dialog = self;
    offer->button = g_object_new(GTK_TYPE_TOGGLE_BUTTON, "child", picture, NULL);
    g_signal_connect_swapped(offer->button, "toggled", G_CALLBACK(on_choice_changed), self);
    gtk_grid_attach(self->pictures, GTK_WIDGET(offer->button), number % COLUMNS, number / COLUMNS,
                    1, 1);
}

static void dispose(GObject *object)
{
    GeneratorDialog *self = GRAVEDIT_GENERATOR_DIALOG(object);
    cancel_order(self);
    for (int number = 0; number < OFFER_COUNT; number++)
        g_clear_pointer(&self->offers[number].asset, asset_unref);
    g_clear_object(&self->document);
    G_OBJECT_CLASS(generator_dialog_parent_class)->dispose(object);
}

static void generator_dialog_class_init(GeneratorDialogClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = dispose;
    gtk_widget_class_set_template_from_resource(widget, UI_PATH "room/generator_dialog.ui");
    gtk_widget_class_bind_template_child(widget, GeneratorDialog, seed);
    gtk_widget_class_bind_template_child(widget, GeneratorDialog, symmetry);
    gtk_widget_class_bind_template_child(widget, GeneratorDialog, density);
    gtk_widget_class_bind_template_child(widget, GeneratorDialog, pictures);
    gtk_widget_class_bind_template_child(widget, GeneratorDialog, add_button);
    gtk_widget_class_bind_template_callback(widget, on_recipe_changed);
    gtk_widget_class_bind_template_callback(widget, on_shuffle);
    gtk_widget_class_bind_template_callback(widget, on_add);
    gtk_widget_class_add_binding_action(widget, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void generator_dialog_init(GeneratorDialog *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    gtk_adjustment_set_lower(self->density, DENSITY_MIN);
    gtk_adjustment_set_upper(self->density, DENSITY_MAX);
    for (int number = 0; number < OFFER_COUNT; number++)
        add_offer(self, number);
}

void generator_dialog_open(GtkWindow *parent, Document *document)
{
    GeneratorDialog *self =
        g_object_new(GRAVEDIT_TYPE_GENERATOR_DIALOG, "transient-for", parent, NULL);
    self->document = g_object_ref(document);
    on_recipe_changed(self);
    gtk_window_present(GTK_WINDOW(self));
}
