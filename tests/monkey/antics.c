#include "antics.h"

#include "editor/shell/window_actions.h"

#define PICK(monkey, array) ((array)[random_below(&(monkey)->random, G_N_ELEMENTS(array))])

typedef struct {
    MainWindow *window;
    GtkWidget *top; /* the window, a dialog or a popover */
    Random random;
} Monkey;

static bool one_in(Monkey *monkey, int times)
{
    return random_below(&monkey->random, times) == 0;
}

/* A toast goes when its time is up, and would make one run differ from the next. */
static bool is_within_reach(GtkWidget *widget)
{
    return gtk_widget_get_mapped(widget) && gtk_widget_is_sensitive(widget) &&
           gtk_widget_get_can_target(widget) &&
           !g_str_equal(gtk_widget_get_css_name(widget), "toast");
}

static void gather(GtkWidget *widget, bool (*wanted)(GtkWidget *), GPtrArray *found)
{
    if (!is_within_reach(widget))
        return;
    if (wanted(widget))
        g_ptr_array_add(found, widget);
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
         child = gtk_widget_get_next_sibling(child))
        gather(child, wanted, found);
}

static void scroll_into_view(GtkWidget *widget)
{
    GtkWidget *scroller = gtk_widget_get_ancestor(widget, GTK_TYPE_SCROLLED_WINDOW);
    Vec2 at = {0};
    if (!scroller || !gtk_widget_translate_coordinates(widget, scroller, 0, 0, &at.x, &at.y))
        return;
    GtkAdjustment *scroll = gtk_scrolled_window_get_vadjustment(GTK_SCROLLED_WINDOW(scroller));
    if (at.y < 0 || at.y + gtk_widget_get_height(widget) > gtk_widget_get_height(scroller)) {
        gtk_adjustment_set_value(scroll, gtk_adjustment_get_value(scroll) + at.y);
        gui_settle();
    }
}

/* Or `top` itself, if it has none. */
static GtkWidget *pick_widget(Monkey *monkey, bool (*wanted)(GtkWidget *))
{
    g_autoptr(GPtrArray) found = g_ptr_array_new();
    gather(monkey->top, wanted, found);
    if (found->len == 0)
        return monkey->top;
    g_autoptr(GtkWidget) widget =
        g_object_ref(found->pdata[random_below(&monkey->random, (int)found->len)]);
    scroll_into_view(widget);
    /* A long list uses its rows again as it scrolls. */
    return gtk_widget_get_mapped(widget) ? widget : monkey->top;
}

static bool is_popover(GtkWidget *widget)
{
    return GTK_IS_POPOVER(widget) && gtk_popover_get_autohide(GTK_POPOVER(widget));
}

static bool is_control(GtkWidget *widget)
{
    return GTK_IS_BUTTON(widget) || GTK_IS_CHECK_BUTTON(widget) || GTK_IS_SWITCH(widget) ||
           GTK_IS_SCALE(widget) || GTK_IS_TEXT(widget) || GTK_IS_LIST_BOX_ROW(widget) ||
           GTK_IS_FLOW_BOX_CHILD(widget) || GTK_IS_ACTIONABLE(widget) ||
           GTK_IS_LIST_VIEW(gtk_widget_get_parent(widget)) ||
           GTK_IS_GRID_VIEW(gtk_widget_get_parent(widget));
}

/* Whatever we paint ourselves, but for the thumbnails in lists. */
static bool is_canvas(GtkWidget *widget)
{
    const char *type = G_OBJECT_TYPE_NAME(widget);
    const bool is_ours = !g_str_has_prefix(type, "Gtk") && !g_str_has_prefix(type, "Adw");
    if (gtk_widget_get_ancestor(widget, GTK_TYPE_LIST_BOX_ROW))
        return false;
    return GTK_IS_DRAWING_AREA(widget) || GTK_IS_TEXT_VIEW(widget) ||
           (is_ours && !gtk_widget_get_first_child(widget));
}

static bool is_large_canvas(GtkWidget *widget)
{
    return is_canvas(widget) && gtk_widget_get_width(widget) > 300;
}

static bool is_entry(GtkWidget *widget)
{
    return GTK_IS_TEXT(widget) || GTK_IS_TEXT_VIEW(widget);
}

/* More often near the middle, where the picture is; `margin` lets it stray outside. */
static Vec2 pick_place(Monkey *monkey, GtkWidget *widget, double margin)
{
    const double reach = one_in(monkey, 2) ? 0.2 : 0.5 + margin;
    const double across = 0.5 + random_between(&monkey->random, -reach, reach);
    const double down = 0.5 + random_between(&monkey->random, -reach, reach);
    return (Vec2){across * gtk_widget_get_width(widget), down * gtk_widget_get_height(widget)};
}

static void log_place(const char *verb, GtkWidget *widget, Vec2 at, int button)
{
    const char *action =
        GTK_IS_ACTIONABLE(widget) ? gtk_actionable_get_action_name(GTK_ACTIONABLE(widget)) : NULL;
    const char *id = gtk_buildable_get_buildable_id(GTK_BUILDABLE(widget));
    const Point point = gui_on_screen(widget, at);
    g_test_message("%s %d at %d,%d on %s %s %s", verb, button, point.x, point.y,
                   G_OBJECT_TYPE_NAME(widget), id ? id : "", action ? action : "");
}

static void click_control(Monkey *monkey)
{
    GtkWidget *widget = pick_widget(monkey, is_control);
    const Vec2 at = pick_place(monkey, widget, 0);
    log_place("click", widget, at, GUI_LEFT);
    gui_click_at(widget, at, GUI_LEFT);
}

/* Now and then a control, since sliders and rows can be dragged too. */
static GtkWidget *pick_canvas(Monkey *monkey)
{
    GtkWidget *canvas = pick_widget(monkey, one_in(monkey, 3) ? is_canvas : is_large_canvas);
    return canvas == monkey->top || one_in(monkey, 8) ? pick_widget(monkey, is_control) : canvas;
}

static void click_canvas(Monkey *monkey)
{
    static const int buttons[] = {GUI_LEFT,  GUI_LEFT,     GUI_LEFT,
                                  GUI_RIGHT, GUI_WHEEL_UP, GUI_WHEEL_DOWN};
    GtkWidget *widget = pick_canvas(monkey);
    const Vec2 at = pick_place(monkey, widget, 0);
    const int button = PICK(monkey, buttons);
    log_place("click", widget, at, button);
    gui_click_at(widget, at, button);
}

/* Clicks are otherwise never taken together, however fast they come. */
static void double_click(Monkey *monkey)
{
    GtkWidget *widget = one_in(monkey, 2) ? pick_canvas(monkey) : pick_widget(monkey, is_control);
    const Vec2 at = pick_place(monkey, widget, 0);
    log_place("double click", widget, at, GUI_LEFT);
    g_object_set(gtk_settings_get_default(), "gtk-double-click-time", 60000, NULL);
    gui_click_at(widget, at, GUI_LEFT);
    if (!GTK_IS_DIALOG(gui_top_window())) {
        gui_button(GUI_LEFT, true);
        gui_button(GUI_LEFT, false);
    }
    g_object_set(gtk_settings_get_default(), "gtk-double-click-time", 0, NULL);
}

static void stroke(Monkey *monkey)
{
    static const int buttons[] = {GUI_LEFT, GUI_LEFT, GUI_LEFT, GUI_LEFT, GUI_RIGHT, GUI_MIDDLE};
    static const guint modifiers[] = {GDK_KEY_Shift_L, GDK_KEY_Control_L, GDK_KEY_Alt_L};
    GtkWidget *widget = pick_canvas(monkey);
    const Vec2 points[] = {pick_place(monkey, widget, 0), pick_place(monkey, widget, 0.2),
                           pick_place(monkey, widget, 0.2)};
    const int button = PICK(monkey, buttons);
    const guint held = one_in(monkey, 3) ? PICK(monkey, modifiers) : 0;
    log_place(held ? gdk_keyval_name(held) : "drag", widget, points[0], button);
    if (held)
        gui_hold(held, true);
    gui_stroke(widget, points, G_N_ELEMENTS(points), button);
    if (held)
        gui_hold(held, false);
}

static void press_key(Monkey *monkey)
{
    static const char *const keys[] = {
        "Left",       "Right",      "Up",          "Down",         "Home",
        "End",        "Page_Up",    "Page_Down",   "Tab",          "Return",
        "Return",     "space",      "Escape",      "Delete",       "BackSpace",
        "<Control>a", "<Control>c", "<Control>v",  "<Control>x",   "<Control>z",
        "<Control>y", "<Shift>Tab", "<Shift>Left", "<Shift>Right", "<Shift>Down",
    };
    const char *key = PICK(monkey, keys);
    g_test_message("press %s", key);
    gui_keys(key);
}

static void type_text(Monkey *monkey)
{
    static const char *const texts[] = {
        "0", "1", "2",         "7",   "-1",  "33",         "255",           "300", "-99999999999",
        "",  " ", "1,2+8,3-1", "nan", "1.5", "<b>&\"%s%n", "_Žluťoučký 雪",
    };
    GtkWidget *widget = pick_widget(monkey, is_entry);
    if (!is_entry(widget))
        return;
    const char *text = PICK(monkey, texts);
    g_test_message("enter “%s”", text);
    gtk_widget_grab_focus(widget);
    gdk_clipboard_set_text(gtk_widget_get_clipboard(widget), text);
    gui_keys("<Control>a BackSpace <Control>v");
    if (!one_in(monkey, 4))
        gui_keys("Return");
}

static void run_command(Monkey *monkey)
{
    Page *page = main_window_page(monkey->window);
    const Command *table = page ? GRAVEDIT_PAGE_GET_CLASS(page)->commands : NULL;
    if (!table || one_in(monkey, 4))
        table = window_commands;
    int count = 0;
    while (table[count].action)
        count++;
    const Command *command = &table[random_below(&monkey->random, count)];
    g_test_message("run %s", command->action);
    command_run(command, page ? GTK_WIDGET(page) : GTK_WIDGET(monkey->window));
    gui_settle();
}

static void interrupt_drag(Monkey *monkey)
{
    GtkWidget *widget = pick_canvas(monkey);
    const Vec2 from = pick_place(monkey, widget, 0);
    const Point via = gui_on_screen(widget, pick_place(monkey, widget, 0));
    const Point to = gui_on_screen(widget, pick_place(monkey, widget, 0.2));
    log_place("hold", widget, from, GUI_LEFT);
    gui_move(widget, from);
    gui_button(GUI_LEFT, true);
    gui_move_on_screen(via);
    if (gui_top_window() == GTK_WINDOW(monkey->window))
        (one_in(monkey, 3) ? press_key : run_command)(monkey);
    gui_move_on_screen(to);
    gui_button(GUI_LEFT, false);
}

static void visit_asset(Monkey *monkey)
{
    Document *document = main_window_document(monkey->window);
    const Project *project = document_project(document);
    const AssetKind kind = (AssetKind)random_below(&monkey->random, ASSET_KIND_COUNT);
    const int count = project_count(project, kind);
    g_test_message("%s among the %s", count ? "visit one" : "add one", asset_class(kind)->key);
    if (count == 0)
        gtk_widget_activate_action(GTK_WIDGET(monkey->window), "win.add", "s",
                                   asset_class(kind)->key);
    else if (kind != ASSET_EXPORT)
        document_select(document,
                        project_nth(project, kind, random_below(&monkey->random, count))->id);
    gui_settle();
}

static void leave(Monkey *monkey)
{
    g_test_message("leave %s", G_OBJECT_TYPE_NAME(monkey->top));
    if (GTK_IS_POPOVER(monkey->top))
        gtk_popover_popdown(GTK_POPOVER(monkey->top));
    else
        gtk_window_close(GTK_WINDOW(monkey->top));
    gui_settle();
}

void antic_perform(MainWindow *window, Random random)
{
    static const struct {
        void (*perform)(Monkey *monkey);
        int in_window, in_dialog; /* per cent */
    } antics[] = {
        {click_control, 18, 45}, {click_canvas, 10, 4}, {double_click, 3, 2}, {stroke, 14, 3},
        {interrupt_drag, 7, 0},  {press_key, 10, 16},   {type_text, 6, 15},   {run_command, 28, 0},
        {visit_asset, 4, 0},     {leave, 0, 15},
    };
    Monkey monkey = {window, GTK_WIDGET(gui_top_window()), random};
    monkey.top = pick_widget(&monkey, is_popover);
    int lot = random_below(&monkey.random, 100);
    size_t row = 0;
    while ((lot -=
            monkey.top == GTK_WIDGET(window) ? antics[row].in_window : antics[row].in_dialog) >= 0)
        row++;
    antics[row].perform(&monkey);
}
