/* Events through XTest, and pixels from the screen. */
#include "gui.h"

#include <X11/Xutil.h>
#include <X11/extensions/XTest.h>
#include <gdk/x11/gdkx.h>

#include "project/text.h"

static bool keys_follow_pointer;

static Display *x_display(void)
{
    return gdk_x11_display_get_xdisplay(gdk_display_get_default());
}

static Window x_window(GtkNative *native)
{
    return gdk_x11_surface_get_xid(gtk_native_get_surface(native));
}

static void drain(void)
{
    /* A running animation is always due again, so this cannot wait for quiet alone. */
    XSync(x_display(), False);
    for (int turn = 0; turn < 100 && g_main_context_iteration(NULL, false); turn++)
        continue;
}

/* GTK holds back motion until the next frame, and lays out and paints in it. */
void gui_settle(void)
{
    drain();
    GtkWindow *top = gui_top_window();
    if (!top || !gtk_widget_get_mapped(GTK_WIDGET(top)))
        return;
    g_autoptr(GdkFrameClock) clock = g_object_ref(gtk_widget_get_frame_clock(GTK_WIDGET(top)));
    const gint64 frame = gdk_frame_clock_get_frame_counter(clock);
    gdk_frame_clock_request_phase(clock, GDK_FRAME_CLOCK_PHASE_UPDATE);
    while (gdk_frame_clock_get_frame_counter(clock) == frame && gui_top_window() == top)
        g_main_context_iteration(NULL, true);
    drain();
}

Point gui_on_screen(void *widget, Vec2 at)
{
    GtkNative *native = gtk_widget_get_native(widget);
    Vec2 inset = {0};
    gtk_widget_translate_coordinates(widget, GTK_WIDGET(native), at.x, at.y, &at.x, &at.y);
    gtk_native_get_surface_transform(native, &inset.x, &inset.y);
    Point point = {0};
    Window child = None;
    XTranslateCoordinates(x_display(), x_window(native), DefaultRootWindow(x_display()),
                          (int)floor(at.x + inset.x), (int)floor(at.y + inset.y), &point.x,
                          &point.y, &child);
    return point;
}

static void send_motion(Point at)
{
    XTestFakeMotionEvent(x_display(), -1, at.x, at.y, CurrentTime);
}

void gui_move_on_screen(Point at)
{
    send_motion(at);
    gui_settle();
}

void gui_move(void *widget, Vec2 at)
{
    gui_move_on_screen(gui_on_screen(widget, at));
}

void gui_button(int button, bool down)
{
    XTestFakeButtonEvent(x_display(), (unsigned)button, down, CurrentTime);
    gui_settle();
}

void gui_stroke(void *widget, const Vec2 *points, int count, int button)
{
    gui_move(widget, points[0]);
    XTestFakeButtonEvent(x_display(), (unsigned)button, True, CurrentTime);
    for (int index = 1; index < count; index++)
        send_motion(gui_on_screen(widget, points[index]));
    gui_button(button, false);
}

void gui_click_at(void *widget, Vec2 at, int button)
{
    gui_stroke(widget, &at, 1, button);
}

void gui_click(void *widget)
{
    gui_wait_until(gtk_widget_get_width(widget) > 0);
    gui_click_at(widget,
                 (Vec2){gtk_widget_get_width(widget) / 2.0, gtk_widget_get_height(widget) / 2.0},
                 GUI_LEFT);
}

void gui_drag(void *widget, Vec2 from, Vec2 to, int button)
{
    enum { STEPS = 4 };
    gui_move(widget, from);
    gui_button(button, true);
    for (int step = 1; step <= STEPS; step++) {
        gui_move(widget, (Vec2){from.x + (to.x - from.x) * step / STEPS,
                                from.y + (to.y - from.y) * step / STEPS});
    }
    gui_button(button, false);
}

void gui_keys_follow_pointer(bool follow)
{
    keys_follow_pointer = follow;
}

/* There is no window manager to hand the focus on. */
static void send_key(guint keyval, bool down)
{
    const Window focus = keys_follow_pointer || !gui_top_window()
                             ? PointerRoot
                             : x_window(GTK_NATIVE(gui_top_window()));
    if (down)
        XSetInputFocus(x_display(), focus, RevertToPointerRoot, CurrentTime);
    XTestFakeKeyEvent(x_display(), XKeysymToKeycode(x_display(), keyval), down, CurrentTime);
}

static void tap(guint keyval, GdkModifierType modifiers)
{
    static const struct {
        GdkModifierType mask;
        guint key;
    } holders[] = {
        {GDK_CONTROL_MASK, GDK_KEY_Control_L},
        {GDK_ALT_MASK, GDK_KEY_Alt_L},
        {GDK_SHIFT_MASK, GDK_KEY_Shift_L},
    };
    int count = 0;
    KeySym *symbols =
        XGetKeyboardMapping(x_display(), XKeysymToKeycode(x_display(), keyval), 1, &count);
    if (symbols[0] != keyval)
        modifiers |= GDK_SHIFT_MASK;
    XFree(symbols);

    for (int down = true; down >= false; down--) {
        for (size_t index = 0; index < G_N_ELEMENTS(holders); index++) {
            if (modifiers & holders[index].mask)
                send_key(holders[index].key, down);
        }
        send_key(keyval, down);
    }
}

void gui_keys(const char *keys)
{
    g_auto(GStrv) chords = text_words(keys, " ");
    for (GStrv chord = chords; *chord; chord++) {
        guint keyval = 0;
        GdkModifierType modifiers = 0;
        g_assert_true(gtk_accelerator_parse(*chord, &keyval, &modifiers));
        tap(keyval, modifiers);
        gui_settle();
    }
}

void gui_hold(guint keyval, bool down)
{
    send_key(keyval, down);
    gui_settle();
}

void gui_type(const char *text)
{
    for (; *text; text++)
        tap(gdk_unicode_to_keyval((guchar)*text), 0);
    gui_settle();
}

GBytes *gui_grab(Rect area)
{
    /* What the last events changed may be a frame from being painted. */
    gui_settle();
    gui_settle();
    XImage *image = XGetImage(x_display(), DefaultRootWindow(x_display()), area.x, area.y,
                              (unsigned)area.width, (unsigned)area.height, AllPlanes, ZPixmap);
    const size_t count = (size_t)area.width * (size_t)area.height;
    uint32_t *words = g_memdup2(image->data, count * sizeof *words);
    XDestroyImage(image);
    for (size_t index = 0; index < count; index++)
        words[index] &= 0xFFFFFF;
    return g_bytes_new_take(words, count * sizeof *words);
}
