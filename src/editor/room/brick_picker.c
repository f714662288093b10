#include "editor/room/brick_picker.h"

#include <glib/gi18n.h>

#include "editor/room/room_words.h"
#include "editor/widgets/commands.h"
#include "editor/widgets/paint.h"
#include "engine/room/view/room_draw.h"
#include "engine/room/view/room_palette.h"

enum { TYPES_PER_ROW = 8, COLOURS_PER_ROW = 14, BRICK_PIXELS = 30, COLOUR_PIXELS = 20 };

struct _BrickPicker {
    AdwBin parent;
    RoomSession *session;
    GPtrArray *pictures;
    Brick drawn_brick;
    BonusChoice drawn_bonus;
    Palette drawn_palette;

    GtkGrid *types;
    GtkLabel *type_name;
    GtkLabel *bonus_name;
    GtkLabel *bonus_rule;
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
        return session->bonus == BONUS_FREE ? brick_make_bonus(value)
                                            : brick_make(BRICK_PLAIN, value, false);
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
                     brick_for(session, GTK_ACTIONABLE(gtk_widget_get_parent(widget))),
                     &session->sprites->art);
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

static void name_choices(BrickPicker *self)
{
    const RoomSession *session = self->session;
    const BonusRule *bonus = &bonus_rules[bonus_of_colour(session->colour)];
    g_autofree char *tooltip = room_words_bonus(session->colour);
    gtk_label_set_label(self->type_name, _(brick_rules[session->type].name));
    gtk_label_set_label(self->bonus_name, _(bonus->name));
    gtk_label_set_label(self->bonus_rule, _(bonus->description));
    gtk_widget_set_tooltip_text(GTK_WIDGET(self->bonus_rule), tooltip);
}

static void on_changed(BrickPicker *self)
{
    const RoomSession *session = self->session;
    const Brick brick = brick_make(session->type, session->colour, false);
    if (brick_equal(brick, self->drawn_brick) && session->bonus == self->drawn_bonus &&
        memcmp(&session->palette, &self->drawn_palette, sizeof(Palette)) == 0)
        return;
    name_choices(self);
    self->drawn_brick = brick;
    self->drawn_bonus = session->bonus;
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
    gtk_widget_class_bind_template_child(widget, BrickPicker, type_name);
    gtk_widget_class_bind_template_child(widget, BrickPicker, bonus_name);
    gtk_widget_class_bind_template_child(widget, BrickPicker, bonus_rule);
    gtk_widget_class_bind_template_child(widget, BrickPicker, bonuses);
    gtk_widget_class_bind_template_child(widget, BrickPicker, colours);
}

static void brick_picker_init(BrickPicker *self)
{
    static const char *const bonuses[] = {
        [BONUS_NONE] = N_("No Bonus"),
        [BONUS_IN_BRICK] = N_("Leaves a Bonus"),
        [BONUS_FREE] = N_("Free Bonus"),
    };
    self->pictures = g_ptr_array_new();
    gtk_widget_init_template(GTK_WIDGET(self));

    for (int type = 0; type < BRICK_TYPE_COUNT; type++) {
        g_autofree char *label = room_words_type((BrickType)type);
        gtk_grid_attach(self->types, choice_new(self, "room.type", type, label, BRICK_PIXELS),
                        type % TYPES_PER_ROW, type / TYPES_PER_ROW, 1, 1);
    }
    for (int bonus = BONUS_NONE; bonus <= BONUS_FREE; bonus++)
        gtk_box_append(self->bonuses,
                       choice_new(self, "room.bonus", bonus, _(bonuses[bonus]), BRICK_PIXELS));
    for (int index = 0; index <= COLOUR_MAX - COLOUR_MIN; index++) {
        g_autofree char *bonus = room_words_bonus(COLOUR_MIN + index);
        g_autofree char *label =
            g_strdup_printf(_("Colour %d\nIts bonus is %s"), COLOUR_MIN + index, bonus);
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
