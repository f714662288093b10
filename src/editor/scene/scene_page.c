#include "editor/scene/scene_page.h"

#include "editor/canvas/canvas_actions.h"
#include "editor/canvas/pen_options.h"
#include "editor/canvas/toolbox.h"
#include "editor/scene/budget_bar.h"
#include "editor/scene/scene_actions.h"
#include "editor/scene/scene_items.h"
#include "editor/scene/scene_layers.h"
#include "editor/scene/scene_playing.h"
#include "editor/scene/scene_properties.h"
#include "editor/scene/scene_words.h"
#include "editor/script/script_page.h"

struct _ScenePage {
    Page parent;
    SceneSession *session;
    GSimpleActionGroup *actions;
    GActionMap *canvas_actions;
    int clicked_hotspot; /* as it was before the click */

    PixelCanvas *canvas;
    PenOptions *pen_options;
    BudgetBar *budget;
    SceneLayers *layers;
    SceneItems *items;
    SceneProperties *properties;
};

G_DEFINE_FINAL_TYPE(ScenePage, scene_page, GRAVEDIT_TYPE_PAGE)

static void show_status(ScenePage *self)
{
    if (!self->session->scene)
        return;
    g_autofree char *place = scene_words_place(self->session);
    g_autofree char *hint = scene_words_hint(self->session);
    g_autofree char *facts = scene_words_facts(self->session);
    page_set_status(GRAVEDIT_PAGE(self), place, hint, facts);
    if (scene_words_cursor(self->session))
        gtk_widget_set_cursor_from_name(GTK_WIDGET(self->canvas),
                                        scene_words_cursor(self->session));
}

/* The session tells the canvas of every change of its own. */
static void on_canvas_changed(ScenePage *self)
{
    const SceneSession *session = self->session;
    const bool is_playing = session->clock != 0;
    if (is_playing != page_status(GRAVEDIT_PAGE(self))->is_playing)
        page_set_playing(GRAVEDIT_PAGE(self), is_playing);
    if (self->canvas->grab)
        action_show_state(self->canvas_actions, "tool", g_variant_new_string(""));
    scene_actions_update(G_ACTION_MAP(self->actions), session);
    show_status(self);
}

static void on_pixel_tool(ScenePage *self)
{
    scene_session_set_tool(self->session, SCENE_TOOL_EASEL);
}

static int hotspot_under_pointer(const ScenePage *self)
{
    const SceneSession *session = self->session;
    const SceneTool tool = scene_session_tool(session);
    const CellMap map = scene_map(session->scene, MAP_CLICK);
    const bool counts = session->layer == SCENE_LAYER_HOTSPOTS && tool != SCENE_TOOL_POLYGON &&
                        tool != SCENE_TOOL_WALK;
    return counts ? cell_map_at(&map, self->canvas->hovered) : 0;
}

static void on_pressed(ScenePage *self, int count)
{
    if (count == 1)
        self->clicked_hotspot = hotspot_under_pointer(self);
}

/* A double click that has painted over the hotspot was not meant to open it. */
static void on_released(ScenePage *self, int count)
{
    if (count == 2 && self->clicked_hotspot && self->clicked_hotspot == hotspot_under_pointer(self))
        script_page_open_handler(GTK_WIDGET(self), self->session->scene->asset.id,
                                 self->clicked_hotspot);
}

static gboolean grab_focus(GtkWidget *widget)
{
    return gtk_widget_grab_focus(GTK_WIDGET(GRAVEDIT_SCENE_PAGE(widget)->canvas));
}

static void attach(Page *page)
{
    ScenePage *self = GRAVEDIT_SCENE_PAGE(page);
    SceneSession *session = self->session = scene_session_new(page_document(page), self->canvas);
    pen_options_attach(self->pen_options, self->canvas);
    budget_bar_attach(self->budget, session);
    scene_layers_attach(self->layers, session);
    scene_items_attach(self->items, session);
    scene_properties_attach(self->properties, session);

    self->canvas_actions = canvas_actions_install(self->canvas, GTK_WIDGET(self));
    scene_actions_add(G_ACTION_MAP(self->actions), session);
    gtk_widget_insert_action_group(GTK_WIDGET(self), "scene", G_ACTION_GROUP(self->actions));
    commands_install_on_canvas(scene_commands, GTK_WIDGET(self->canvas));
    g_signal_connect_swapped(g_action_map_lookup_action(self->canvas_actions, "tool"), "activate",
                             G_CALLBACK(on_pixel_tool), self);
    g_signal_connect_swapped(self->canvas, "changed", G_CALLBACK(on_canvas_changed), self);
    g_signal_connect_swapped(self->canvas, "hovered", G_CALLBACK(show_status), self);

    GtkEventController *clicks = GTK_EVENT_CONTROLLER(gtk_gesture_click_new());
    gtk_event_controller_set_propagation_phase(clicks, GTK_PHASE_CAPTURE);
    g_signal_connect_swapped(clicks, "pressed", G_CALLBACK(on_pressed), self);
    g_signal_connect_swapped(clicks, "released", G_CALLBACK(on_released), self);
    gtk_widget_add_controller(GTK_WIDGET(self->canvas), clicks);
}

static void show(Page *page, const Asset *asset)
{
    SceneSession *session = GRAVEDIT_SCENE_PAGE(page)->session;
    if (asset) {
        scene_session_show(session, (const SceneAsset *)asset);
    } else {
        scene_session_settle(session);
        scene_playing_set(session, false);
    }
}

static void reveal(Page *page, const Place *place)
{
    SceneSession *session = GRAVEDIT_SCENE_PAGE(page)->session;
    scene_playing_set(session, false);
    if (place->kind == PLACE_HOTSPOT)
        scene_session_choose(session, SCENE_LAYER_HOTSPOTS, place->number);
    else if (g_strcmp0(place->field, "start") == 0 || g_strcmp0(place->field, "walk-map") == 0)
        scene_session_go_to_layer(session, SCENE_LAYER_FLOOR);
    else if (g_strcmp0(place->field, "actors") == 0)
        scene_session_go_to_layer(session, SCENE_LAYER_ACTORS);
    grab_focus(GTK_WIDGET(page));
}

static void play(Page *page, bool playing)
{
    SceneSession *session = GRAVEDIT_SCENE_PAGE(page)->session;
    if (playing && project_count(session->project, ASSET_SCRIPT) > 0) {
        script_page_play_from(GTK_WIDGET(page), session->scene->asset.id);
        return;
    }
    scene_playing_set(session, playing);
    grab_focus(GTK_WIDGET(page));
}

static void finalize(GObject *object)
{
    ScenePage *self = GRAVEDIT_SCENE_PAGE(object);
    g_object_unref(self->actions);
    g_object_unref(self->session);
    G_OBJECT_CLASS(scene_page_parent_class)->finalize(object);
}

static void scene_page_class_init(ScenePageClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    PageClass *page = GRAVEDIT_PAGE_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = finalize;
    widget->grab_focus = grab_focus;
    page->commands = scene_commands;
    page->attach = attach;
    page->show = show;
    page->reveal = reveal;
    page->play = play;

    g_type_ensure(GRAVEDIT_TYPE_BUDGET_BAR);
    g_type_ensure(GRAVEDIT_TYPE_PEN_OPTIONS);
    g_type_ensure(GRAVEDIT_TYPE_PIXEL_CANVAS);
    g_type_ensure(GRAVEDIT_TYPE_SCENE_ITEMS);
    g_type_ensure(GRAVEDIT_TYPE_SCENE_LAYERS);
    g_type_ensure(GRAVEDIT_TYPE_SCENE_PROPERTIES);
    g_type_ensure(GRAVEDIT_TYPE_TOOLBOX);
    gtk_widget_class_set_template_from_resource(widget, UI_PATH "scene/scene_page.ui");
    gtk_widget_class_bind_template_child(widget, ScenePage, canvas);
    gtk_widget_class_bind_template_child(widget, ScenePage, pen_options);
    gtk_widget_class_bind_template_child(widget, ScenePage, budget);
    gtk_widget_class_bind_template_child(widget, ScenePage, layers);
    gtk_widget_class_bind_template_child(widget, ScenePage, items);
    gtk_widget_class_bind_template_child(widget, ScenePage, properties);
}

static void scene_page_init(ScenePage *self)
{
    self->actions = g_simple_action_group_new();
    gtk_widget_init_template(GTK_WIDGET(self));
}

SceneSession *scene_page_session(ScenePage *self)
{
    return self->session;
}
