#include "editor/room/room_properties.h"

#include <glib/gi18n.h>

#include "editor/widgets/paint.h"
#include "editor/widgets/swatches.h"
#include "project/room/title.h"

typedef enum { START_X, START_Y, START_Z, RADIUS, ELASTICITY, GRAVITY, NUMBER_COUNT } Number;

static const struct {
    const char *id;     /* in the template */
    const char *change; /* untranslated */
} numbers[NUMBER_COUNT] = {
    [START_X] = {"start", N_("Move Start")},
    [START_Y] = {"start_y", N_("Move Start")},
    [START_Z] = {"start_z", N_("Move Start")},
    [RADIUS] = {"radius", N_("Change Radius")},
    [ELASTICITY] = {"elasticity", N_("Change Elasticity")},
    [GRAVITY] = {"gravity", N_("Change Gravity")},
};

enum { SWATCHES_PER_ROW = 16 };

struct _RoomProperties {
    AdwBin parent;
    RoomSession *session;
    bool is_updating;

    GtkEditable *title;
    GtkDrawingArea *title_colour;
    Swatches *swatches;
    GtkSpinButton *spins[NUMBER_COUNT];
};

G_DEFINE_FINAL_TYPE(RoomProperties, room_properties, ADW_TYPE_BIN)

static double get_number(const Room *room, Number number)
{
    switch (number) {
    case RADIUS:
        return room->radius;
    case ELASTICITY:
        return room->elasticity;
    case GRAVITY:
        return room->gravity;
    default:
        return room->start.along[number];
    }
}

static void set_number(Room *room, Number number, double value)
{
    switch (number) {
    case RADIUS:
        room->radius = (uint8_t)value;
        break;
    case ELASTICITY:
        room->elasticity = (float)value;
        break;
    case GRAVITY:
        room->gravity = (float)value;
        break;
    default:
        room->start.along[number] = (int)value;
    }
}

/* As its spin button shows it. */
static double rounded(GtkSpinButton *spin, double value)
{
    const double scale = pow(10, gtk_spin_button_get_digits(spin));
    return round(value * scale) / scale;
}

static void on_number_changed(GtkSpinButton *spin, RoomProperties *self)
{
    Number number = START_X;
    while (self->spins[number] != spin)
        number++;
    /* A spin button rounds its value when the focus only passes through, and that is no edit. */
    Room room = self->session->asset->room;
    const Room shown = room_within_limits(&room);
    const double value = rounded(spin, gtk_spin_button_get_value(spin));
    if (self->is_updating || value == rounded(spin, get_number(&shown, number)))
        return;
    set_number(&room, number, value);
    room_session_commit(self->session, &room, _(numbers[number].change), spin);
}

static void on_title_changed(RoomProperties *self)
{
    if (self->is_updating)
        return;
    Document *document = self->session->document;
    g_autoptr(Project) project = project_copy(document_project(document));
    asset_set_name(project_edit(project, self->session->asset->asset.id),
                   gtk_editable_get_text(self->title));
    document_commit_gesture(document, project, _("Change Title"), self->title);
}

static void on_colour_chosen(RoomProperties *self, int index)
{
    Room room = self->session->asset->room;
    room.title_colour = (uint8_t)index;
    room_session_commit(self->session, &room, _("Change Title Colour"), self->swatches);
}

static void draw_title_colour(GtkDrawingArea *area, cairo_t *cr, int width, int height, void *data)
{
    const RoomSession *session = GRAVEDIT_ROOM_PROPERTIES(data)->session;
    paint_set_colour(cr, session->palette.colours[session->asset->room.title_colour]);
    cairo_paint(cr);
}

static void show_room(RoomProperties *self)
{
    const RoomAsset *asset = self->session->asset;
    const Room room = room_within_limits(&asset->room);
    self->is_updating = true;
    if (!g_str_equal(gtk_editable_get_text(self->title), asset->asset.name))
        gtk_editable_set_text(self->title, asset->asset.name);
    for (Number number = START_X; number < NUMBER_COUNT; number++) {
        GtkSpinButton *spin = self->spins[number];
        const double value = rounded(spin, get_number(&room, number));
        if (value != rounded(spin, gtk_spin_button_get_value(spin)))
            gtk_spin_button_set_value(spin, value);
    }
    self->is_updating = false;

    if (title_check(asset->asset.name, NULL))
        gtk_widget_remove_css_class(GTK_WIDGET(self->title), "error");
    else
        gtk_widget_add_css_class(GTK_WIDGET(self->title), "error");
    swatches_show(self->swatches, &self->session->palette, PALETTE_SIZE, SWATCHES_PER_ROW,
                  room.title_colour);
    gtk_widget_queue_draw(GTK_WIDGET(self->title_colour));
}

static void room_properties_class_init(RoomPropertiesClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    g_type_ensure(GRAVEDIT_TYPE_SWATCHES);
    gtk_widget_class_set_template_from_resource(widget, UI_PATH "room/room_properties.ui");
    gtk_widget_class_bind_template_child(widget, RoomProperties, title);
    gtk_widget_class_bind_template_child(widget, RoomProperties, title_colour);
    gtk_widget_class_bind_template_child(widget, RoomProperties, swatches);
    gtk_widget_class_bind_template_callback(widget, on_title_changed);
    gtk_widget_class_bind_template_callback(widget, on_colour_chosen);
    for (Number number = START_X; number < NUMBER_COUNT; number++)
        gtk_widget_class_bind_template_child_full(widget, numbers[number].id, false, 0);
}

static void *field_named(RoomProperties *self, const char *id)
{
    return gtk_widget_get_template_child(GTK_WIDGET(self), GRAVEDIT_TYPE_ROOM_PROPERTIES, id);
}

static void room_properties_init(RoomProperties *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    gtk_drawing_area_set_draw_func(self->title_colour, draw_title_colour, self, NULL);
    for (Number number = START_X; number < NUMBER_COUNT; number++) {
        self->spins[number] = field_named(self, numbers[number].id);
        g_signal_connect(self->spins[number], "value-changed", G_CALLBACK(on_number_changed), self);
    }
}

void room_properties_attach(RoomProperties *self, RoomSession *session)
{
    self->session = session;
    room_session_connect(session, "changed", G_CALLBACK(show_room), self);
}

void room_properties_focus(RoomProperties *self, const char *field)
{
    gtk_widget_grab_focus(field_named(self, field));
}
