#include "editor/scene/scene_actions.h"

#include "editor/canvas/canvas_actions.h"
#include "editor/scene/scene_dialog.h"
#include "editor/scene/scene_playing.h"
#include "editor/scene/scene_tools.h"
#include "editor/widgets/dialogs.h"
#include "project/scene/scene_edit.h"

const Command scene_commands[] = {
    {"scene.tool::move", N_("Choose and Move"), "v"},
    {"scene.tool::polygon", N_("Polygon"), "d|<Shift>d"},
    {"scene.tool::trace", N_("Trace a Colour or a Sprite"), "t"},
    {"scene.tool::walk", N_("Walk, Without Scripts"), "k"},
    {"scene.close-polygon", N_("Close the Polygon"), "Return|KP_Enter", KEYS_ON_CANVAS},
    {"scene.cancel", N_("Cancel the Polygon, or Stop"), "Escape"},
    {"scene.layer::hotspots", N_("Go to the Hotspots"), "<Alt>1"},
    {"scene.layer::floor", N_("Go to the Walk Map"), "<Alt>2"},
    {"scene.layer::behind", N_("Go to the Walk-Behinds"), "<Alt>3"},
    {"scene.layer::actors", N_("Go to the Props and Characters"), "<Alt>4"},
    {"scene.layer::picture", N_("Go to the Background"), "<Alt>5"},
    {"scene.layer::interface", N_("Go to the Interface"), "<Alt>6"},
    {"scene.add", N_("New Hotspot or Walk-Behind"), "n"},
    {"scene.remove", N_("Remove What Is Chosen")},
    {"scene.delete", N_("Remove What the Move Tool Has Chosen"), "Delete", KEYS_ON_CANVAS},
    {"scene.nudge((-1, 0))", N_("Nudge Left"), "Left", KEYS_ON_CANVAS},
    {"scene.nudge((1, 0))", N_("Nudge Right"), "Right", KEYS_ON_CANVAS},
    {"scene.nudge((0, -1))", N_("Nudge Up"), "Up", KEYS_ON_CANVAS},
    {"scene.nudge((0, 1))", N_("Nudge Down"), "Down", KEYS_ON_CANVAS},
    {"scene.import", N_("Import This Layer From a Picture")},
    {"scene.open", N_("Edit This Layer’s Sprite or Scene")},
    {"scene.new-interface", N_("New Interface")},
    {"scene.plan", N_("Plan the Palette’s Ranges to Fit")},
    {"scene.settings", N_("Scene Settings")},
    CANVAS_COMMANDS,
    {NULL},
};

static const char *const tool_words[] = {"easel", "move", "polygon", "trace", "walk", NULL};

static void on_tool(GSimpleAction *action, GVariant *word, void *data)
{
    SceneSession *session = data;
    const SceneTool tool = (SceneTool)action_word_index(word, tool_words);
    if (tool == SCENE_TOOL_WALK && !session->clock)
        scene_playing_set(session, true);
    else
        scene_session_set_tool(session, tool);
}

static void on_close_polygon(GSimpleAction *action, GVariant *parameter, void *session)
{
    scene_tools_close_polygon(session);
}

static void on_cancel(GSimpleAction *action, GVariant *parameter, void *data)
{
    SceneSession *session = data;
    if (session->corners->len == 0)
        scene_playing_set(session, false);
    scene_session_settle(session);
    scene_session_changed(session);
}

static void on_layer(GSimpleAction *action, GVariant *word, void *session)
{
    scene_session_go_to_layer(session, (SceneLayer)action_word_index(word, scene_layer_ids));
}

static void on_add(GSimpleAction *action, GVariant *parameter, void *data)
{
    SceneSession *session = data;
    const MapKind map = (MapKind)session->layer;
    const SceneEdit edit = scene_session_edit(session);
    const int number = scene_add_region(edit.scene, map);
    scene_session_commit(session, edit, map == MAP_CLICK ? _("New Hotspot") : _("New Walk-Behind"),
                         NULL);
    if (number == 0) {
        toast(GTK_WIDGET(session->canvas), _("All %d numbers are in use"), map_max_regions(map));
        return;
    }
    if (session->tool == SCENE_TOOL_MOVE || session->tool == SCENE_TOOL_WALK)
        session->tool = SCENE_TOOL_EASEL;
    scene_session_choose(session, session->layer, number);
}

static void on_remove(GSimpleAction *action, GVariant *parameter, void *data)
{
    SceneSession *session = data;
    const int item = session->chosen[session->layer];
    if (!scene_session_begin(session))
        return;
    const SceneEdit edit = scene_session_edit(session);
    if (scene_session_region(session))
        scene_remove_region(edit.scene, (MapKind)session->layer, item);
    else
        scene_set_actor(edit.scene, item, NULL);
    scene_session_commit(session, edit, _("Remove"), NULL);
}

static void on_nudge(GSimpleAction *action, GVariant *step, void *data)
{
    SceneSession *session = data;
    Point by;
    g_variant_get(step, "(ii)", &by.x, &by.y);
    if (!session->canvas->grab && session->canvas->easel.selection) {
        const int size = layer_is_map(session->layer)
                             ? scene_map(session->scene, (MapKind)session->layer).cell_size
                             : 1;
        easel_nudge(&session->canvas->easel, (Point){by.x * size, by.y * size});
    } else if (scene_session_tool(session) == SCENE_TOOL_MOVE) {
        scene_tools_nudge(session, by);
    }
}

static void on_import(GSimpleAction *action, GVariant *parameter, void *session)
{
    scene_import_layer(session);
}

static const Asset *asset_of_layer(const SceneSession *session)
{
    const SceneAsset *scene = session->scene;
    const SceneActor *actor = scene_session_actor(session);
    const AssetId id = actor                                     ? actor->art
                       : session->layer == SCENE_LAYER_PICTURE   ? scene->background
                       : session->layer == SCENE_LAYER_INTERFACE ? scene->interface
                                                                 : ASSET_NONE;
    return project_find(session->project, id);
}

static void on_open(GSimpleAction *action, GVariant *parameter, void *data)
{
    SceneSession *session = data;
    document_select(session->document, asset_of_layer(session)->id);
}

static void on_new_interface(GSimpleAction *action, GVariant *parameter, void *data)
{
    SceneSession *session = data;
    const SceneEdit edit = scene_session_edit(session);
    g_autofree char *name = project_unused_name(edit.project, ASSET_SCENE, _("Interface"));
    const SceneAsset *interface = scene_new_interface(edit.scene, name);
    const AssetId id = edit.scene->interface = interface->asset.id;
    project_put(edit.project, &interface->asset);
    scene_session_commit(session, edit, _("New Interface"), NULL);
    document_select(session->document, id);
    scene_session_go_to_layer(session, SCENE_LAYER_PICTURE);
}

static void on_plan(GSimpleAction *action, GVariant *parameter, void *data)
{
    SceneSession *session = data;
    PaletteShares shares;
    if (!budget_plan_again(staging_budget(session->staging, session->id), session->scene,
                           &shares)) {
        toast(GTK_WIDGET(session->canvas), _("The scene has more colours than any plan can hold"));
        return;
    }
    const SceneEdit edit = scene_session_edit(session);
    project_set_shares(edit.project, edit.scene->asset.id, shares);
    scene_session_commit(session, edit, _("Plan Ranges"), NULL);
}

static void on_settings(GSimpleAction *action, GVariant *parameter, void *data)
{
    SceneSession *session = data;
    scene_dialog_change(session->document, GTK_WIDGET(session->canvas), session->scene);
}

void scene_actions_add(GActionMap *actions, SceneSession *session)
{
    static const GActionEntry entries[] = {
        {"tool", on_tool, "s", "''"},
        {"close-polygon", on_close_polygon},
        {"cancel", on_cancel},
        {"layer", on_layer, "s"},
        {"add", on_add},
        {"remove", on_remove},
        {"delete", on_remove},
        {"nudge", on_nudge, "(ii)"},
        {"import", on_import},
        {"open", on_open},
        {"new-interface", on_new_interface},
        {"plan", on_plan},
        {"settings", on_settings},
    };
    g_action_map_add_action_entries(actions, entries, G_N_ELEMENTS(entries), session);
}

void scene_actions_update(GActionMap *actions, const SceneSession *session)
{
    const SceneLayer layer = session->layer;
    const SceneTool tool = scene_session_tool(session);
    const bool has_item = scene_session_region(session) || scene_session_actor(session);
    action_show_state(actions, "tool", g_variant_new_string(tool_words[tool]));
    action_set_enabled(actions, "close-polygon", session->corners->len >= 3);
    action_set_enabled(actions, "cancel", session->corners->len > 0 || session->clock);
    action_set_enabled(actions, "add", layer_is_map(layer) && layer != SCENE_LAYER_FLOOR);
    action_set_enabled(actions, "remove", has_item);
    action_set_enabled(actions, "delete", has_item && tool == SCENE_TOOL_MOVE);
    action_set_enabled(actions, "import",
                       layer <= SCENE_LAYER_FLOOR || layer == SCENE_LAYER_PICTURE);
    action_set_enabled(actions, "open", asset_of_layer(session) != NULL);
    action_set_enabled(actions, "new-interface", session->scene->kind != SCENE_INTERFACE);
    action_set_enabled(actions, "plan", session->scene->target != TARGET_ZX);
}
