#include "editor/room/brick_picker.h"

#include <glib/gi18n.h>

#include "editor/room/room_words.h"
#include "editor/widgets/commands.h"
#include "editor/widgets/paint.h"
#include "engine/room/view/room_draw.h"
#include "engine/room/view/room_palette.h"

enum { COLOURS_PER_ROW = 14, BRICK_PIXELS = 30, COLOUR_PIXELS = 20 };

struct _BrickPicker {
    AdwBin parent;
    RoomSession *session;
    GPtrArray *pictures;
    Brick drawn_brick;
    Palette drawn_palette;

    GtkBox *types;
    GtkBox *bonuses;
    GtkGrid *colours;
};

G_DEFINE_FINAL_TYPE(BrickPicker, brick_picker, ADW_TYPE_BIN)

/* The brick that the button's choice would give, with the other choices as they are. */
static Brick brick_for(const RoomSession *session, GtkActionable *button)
{
    const char *action = gtk_actionable_get_action_name(button);
    const int value = g_variant_get_int32(gtk_actionable_get_action_target_value(button));
    if (g_str_equal(action, "room.colour"))
        return brick_make(BRICK_PLAIN, value, false);
    if (g_str_equal(action, "room.type"))
        return brick_make((BrickType)value, session->colour, false);
    return brick_with_bonus(session->type, session->colour, (BonusChoice)value);
}

static void draw(GtkDrawingArea *area, cairo_t *cr, int width, int height, void *data)
{
    const RoomSession *session = GRAVEDIT_BRICK_PICKER(data)->session;
    GtkWidget *widget = GTK_WIDGET(area);
    const int side = MIN(width, height) * gtk_widget_get_scale_factor(widget);
    g_autoptr(Rendering) picture = rendering_new(side, side, &session->palette);
    picture->transparent = INDEX_TRANSPARENT;
    brick_draw_alone(&picture->surface,
                     brick_for(session, GTK_ACTIONABLE(gtk_widget_get_parent(widget))));
    paint_rendering(cr, picture, paint_fit(widget, side, side));
}

static GtkWidget *choice_new(BrickPicker *self, const char *action, int value, const char *label,
                             int pixels)
{
    GtkDrawingArea *picture = g_object_new(GTK_TYPE_DRAWING_AREA, "content-width", pixels,
                                           "content-height", pixels, NULL);
    gtk_drawing_area_set_draw_func(picture, draw, self, NULL);
    g_ptr_array_add(self->pictures, picture);
    GtkWidget *button = g_object_new(GTK_TYPE_TOGGLE_BUTTON, "child", picture, "has-frame", false,
                                     "focus-on-click", false, "action-target",
                                     g_variant_new_int32(value), "action-name", action, NULL);
    widget_set_label(button, label);
    return button;
}

static void on_changed(BrickPicker *self)
{
    const RoomSession *session = self->session;
    const Brick brick = brick_make(session->type, session->colour, false);
    if (brick_equal(brick, self->drawn_brick) &&
        memcmp(&session->palette, &self->drawn_palette, sizeof(Palette)) == 0)
        return;
    self->drawn_brick = brick;
    self->drawn_palette = session->palette;
    for (guint index = 0; index < self->pictures->len; index++)
        gtk_widget_queue_draw(self->pictures->pdata[index]);
}

static void finalize(GObject *object)
{
    g_ptr_array_unref(GRAVEDIT_BRICK_PICKER(object)->pictures);
    G_OBJECT_CLASS(brick_picker_parent_class)->finalize(object);
}

static void brick_picker_class_init(BrickPickerClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = finalize;
    gtk_widget_class_set_template_from_resource(widget, UI_PATH "room/brick_picker.ui");
    gtk_widget_class_bind_template_child(widget, BrickPicker, types);
    gtk_widget_class_bind_template_child(widget, BrickPicker, bonuses);
    gtk_widget_class_bind_template_child(widget, BrickPicker, colours);
}

static void brick_picker_init(BrickPicker *self)
{
    static const BrickType types[] = {BRICK_PLAIN, BRICK_UNBREAKABLE};
    static const char *const bonuses[] = {
        [BONUS_NONE] = N_("No Bonus"),
        [BONUS_IN_BRICK] = N_("Leaves a Bonus"),
        [BONUS_FREE] = N_("Free Bonus"),
    };
    self->pictures = g_ptr_array_new();
    gtk_widget_init_template(GTK_WIDGET(self));

    for (size_t index = 0; index < G_N_ELEMENTS(types); index++) {
        g_autofree char *label = brick_type_label(types[index]);
        gtk_box_append(self->types,
                       choice_new(self, "room.type", (int)types[index], label, BRICK_PIXELS));
    }
    for (int bonus = BONUS_NONE; bonus <= BONUS_FREE; bonus++)
        gtk_box_append(self->bonuses,
                       choice_new(self, "room.bonus", bonus, _(bonuses[bonus]), BRICK_PIXELS));
    for (int index = 0; index <= COLOUR_MAX - COLOUR_MIN; index++) {
        g_autofree char *label = g_strdup_printf(_("Colour %d"), COLOUR_MIN + index);
        gtk_grid_attach(self->colours,
                        choice_new(self, "room.colour", COLOUR_MIN + index, label, COLOUR_PIXELS),
                        index % COLOURS_PER_ROW, index / COLOURS_PER_ROW, 1, 1);
    }
}

void brick_picker_attach(BrickPicker *self, RoomSession *session)
{
    self->session = session;
    room_session_connect(session, "changed", G_CALLBACK(on_changed), self);
}
