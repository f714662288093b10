#include "editor/widgets/pointer.h"

typedef struct {
    GtkWidget *canvas;
    const PointerHandlers *handlers;
    Pointer pointer; /* its button is 0 between drags */
    Vec2 pressed_at;
    bool is_inside;
    bool space_held;
    GtkEventController *keys; /* on the window, while the canvas is shown */
} Watch;

/* GTK takes the pointer's place through single precision, and may give 377.99997 for 378. */
static Vec2 exactly(double x, double y)
{
    return (Vec2){round(x * 64) / 64, round(y * 64) / 64};
}

static void call(const Watch *watch, PointerHandler handler)
{
    if (handler)
        handler(watch->canvas, &watch->pointer);
}

static void take_modifiers(Watch *watch, void *controller)
{
    watch->pointer.modifiers = gtk_event_controller_get_current_event_state(controller);
}

static void on_motion(GtkEventControllerMotion *controller, double x, double y, Watch *watch)
{
    /* GTK repeats the last motion after each layout, which would undo a move by the keyboard. */
    const Vec2 at = exactly(x, y);
    const bool is_repeat =
        watch->is_inside && at.x == watch->pointer.at.x && at.y == watch->pointer.at.y;
    watch->is_inside = true;
    if (watch->pointer.button || is_repeat)
        return;
    watch->pointer.at = at;
    take_modifiers(watch, controller);
    call(watch, watch->handlers->hover);
}

static void on_leave(GtkEventControllerMotion *controller, Watch *watch)
{
    watch->is_inside = false;
    if (!watch->pointer.button)
        call(watch, watch->handlers->leave);
}

static void on_drag_begin(GtkGestureDrag *drag, double x, double y, Watch *watch)
{
    const guint button = gtk_gesture_single_get_current_button(GTK_GESTURE_SINGLE(drag));
    watch->pressed_at = watch->pointer.at = watch->pointer.from = exactly(x, y);
    watch->pointer.button = watch->space_held ? GDK_BUTTON_MIDDLE : button;
    take_modifiers(watch, drag);
    gtk_widget_grab_focus(watch->canvas);
    call(watch, watch->handlers->press);
}

static void drag_to(Watch *watch, Vec2 at)
{
    at = exactly(at.x, at.y);
    watch->pointer.from = watch->pointer.at;
    watch->pointer.at = at;
    if (at.x != watch->pointer.from.x || at.y != watch->pointer.from.y)
        call(watch, watch->handlers->drag);
}

static void on_drag_update(GtkGestureDrag *drag, double across, double down, Watch *watch)
{
    const Vec2 at = {watch->pressed_at.x + across, watch->pressed_at.y + down};
    take_modifiers(watch, drag);

    /* GTK delivers one motion a frame, with those before it in the surface's coordinates. */
    GdkEvent *event = gtk_event_controller_get_current_event(GTK_EVENT_CONTROLLER(drag));
    Vec2 on_surface = {0};
    if (event && gdk_event_get_event_type(event) == GDK_MOTION_NOTIFY &&
        gdk_event_get_position(event, &on_surface.x, &on_surface.y)) {
        guint count = 0;
        g_autofree GdkTimeCoord *history = gdk_event_get_history(event, &count);
        for (guint index = 0; index < count; index++) {
            drag_to(watch, (Vec2){at.x + history[index].axes[GDK_AXIS_X] - on_surface.x,
                                  at.y + history[index].axes[GDK_AXIS_Y] - on_surface.y});
        }
    }
    drag_to(watch, at);
}

static void on_drag_end(GtkGestureDrag *drag, double across, double down, Watch *watch)
{
    call(watch, watch->handlers->release);
    watch->pointer.button = 0;
    call(watch, watch->is_inside ? watch->handlers->hover : watch->handlers->leave);
}

static gboolean on_scroll(GtkEventControllerScroll *scroll, double across, double down,
                          Watch *watch)
{
    enum { TOUCHPAD_PIXELS_PER_NOTCH = 25 };
    const bool is_wheel = gtk_event_controller_scroll_get_unit(scroll) == GDK_SCROLL_UNIT_WHEEL;
    take_modifiers(watch, scroll);
    watch->handlers->scroll(watch->canvas, &watch->pointer,
                            is_wheel ? -down : -down / TOUCHPAD_PIXELS_PER_NOTCH);
    return GDK_EVENT_STOP;
}

static GdkModifierType modifier_of(guint key)
{
    if (key == GDK_KEY_Shift_L || key == GDK_KEY_Shift_R)
        return GDK_SHIFT_MASK;
    if (key == GDK_KEY_Control_L || key == GDK_KEY_Control_R)
        return GDK_CONTROL_MASK;
    return key == GDK_KEY_Alt_L || key == GDK_KEY_Alt_R ? GDK_ALT_MASK : 0;
}

static gboolean on_window_event(GtkEventControllerLegacy *keys, GdkEvent *event, Watch *watch)
{
    const GdkEventType type = gdk_event_get_event_type(event);
    if (type == GDK_FOCUS_CHANGE)
        watch->space_held = false;
    if (type != GDK_KEY_PRESS && type != GDK_KEY_RELEASE)
        return GDK_EVENT_PROPAGATE;

    const guint key = gdk_key_event_get_keyval(event);
    if (key == GDK_KEY_space) {
        const GtkWidget *focus = gtk_root_get_focus(gtk_widget_get_root(watch->canvas));
        watch->space_held = type == GDK_KEY_PRESS && watch->is_inside && !GTK_IS_EDITABLE(focus);
        return watch->space_held;
    }
    const GdkModifierType modifier = modifier_of(key);
    const GdkModifierType others = gdk_event_get_modifier_state(event) & ~modifier;
    if (modifier && watch->is_inside && !watch->pointer.button) {
        watch->pointer.modifiers = type == GDK_KEY_PRESS ? others | modifier : others;
        call(watch, watch->handlers->hover);
    }
    return GDK_EVENT_PROPAGATE;
}

static void on_map(GtkWidget *canvas, Watch *watch)
{
    watch->keys = gtk_event_controller_legacy_new();
    gtk_event_controller_set_propagation_phase(watch->keys, GTK_PHASE_CAPTURE);
    g_signal_connect(watch->keys, "event", G_CALLBACK(on_window_event), watch);
    gtk_widget_add_controller(GTK_WIDGET(gtk_widget_get_root(canvas)), watch->keys);
}

static void on_unmap(GtkWidget *canvas, Watch *watch)
{
    gtk_widget_remove_controller(gtk_event_controller_get_widget(watch->keys), watch->keys);
    watch->is_inside = watch->space_held = false;
}

void pointer_watch(GtkWidget *canvas, const PointerHandlers *handlers)
{
    Watch *watch = g_new0(Watch, 1);
    watch->canvas = canvas;
    watch->handlers = handlers;
    g_object_set_data_full(G_OBJECT(canvas), "pointer-watch", watch, g_free);
    gtk_widget_set_focusable(canvas, true);
    g_signal_connect(canvas, "map", G_CALLBACK(on_map), watch);
    g_signal_connect(canvas, "unmap", G_CALLBACK(on_unmap), watch);

    GtkEventController *motion = gtk_event_controller_motion_new();
    g_signal_connect(motion, "enter", G_CALLBACK(on_motion), watch);
    g_signal_connect(motion, "motion", G_CALLBACK(on_motion), watch);
    g_signal_connect(motion, "leave", G_CALLBACK(on_leave), watch);
    gtk_widget_add_controller(canvas, motion);

    GtkGesture *drag = gtk_gesture_drag_new();
    gtk_gesture_single_set_button(GTK_GESTURE_SINGLE(drag), 0);
    g_signal_connect(drag, "drag-begin", G_CALLBACK(on_drag_begin), watch);
    g_signal_connect(drag, "drag-update", G_CALLBACK(on_drag_update), watch);
    g_signal_connect(drag, "drag-end", G_CALLBACK(on_drag_end), watch);
    gtk_widget_add_controller(canvas, GTK_EVENT_CONTROLLER(drag));

    if (handlers->scroll) {
        GtkEventController *scroll =
            gtk_event_controller_scroll_new(GTK_EVENT_CONTROLLER_SCROLL_VERTICAL);
        g_signal_connect(scroll, "scroll", G_CALLBACK(on_scroll), watch);
        gtk_widget_add_controller(canvas, scroll);
    }
}
