#include "editor/scene/scene_session.h"

#include <glib/gi18n.h>

#include "editor/scene/scene_canvas.h"
#include "editor/widgets/dialogs.h"

G_DEFINE_FINAL_TYPE(SceneSession, scene_session, G_TYPE_OBJECT)

const char *const scene_layer_ids[SCENE_LAYER_COUNT + 1] = {
    "hotspots", "floor", "behind", "actors", "picture", "interface",
};

static guint changed_signal;

static void let_go_of_project(SceneSession *self)
{
    g_clear_pointer(&self->survey, survey_free);
    g_clear_pointer(&self->staging, staging_free);
    g_clear_pointer(&self->project, project_unref);
}

static void finalize(GObject *object)
{
    SceneSession *self = GRAVEDIT_SCENE_SESSION(object);
    let_go_of_project(self);
    g_object_unref(self->document);
    g_clear_pointer(&self->undimmed, rendering_free);
    g_clear_pointer(&self->before, project_unref);
    plane_unref(self->drag.cover);
    g_array_unref(self->corners);
    G_OBJECT_CLASS(scene_session_parent_class)->finalize(object);
}

static void scene_session_class_init(SceneSessionClass *class)
{
    G_OBJECT_CLASS(class)->finalize = finalize;
    changed_signal = g_signal_new("changed", GRAVEDIT_TYPE_SCENE_SESSION, G_SIGNAL_RUN_LAST, 0,
                                  NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void scene_session_init(SceneSession *self)
{
    enum { WHITE = 4 }; /* in a new background's palette; the background itself is black */
    self->corners = g_array_new(false, false, sizeof(Point));
    self->ink = (SpriteInk){.index = WHITE, .kept = UINT8_MAX};
}

SceneSession *scene_session_new(Document *document, PixelCanvas *canvas)
{
    SceneSession *self = g_object_new(GRAVEDIT_TYPE_SCENE_SESSION, NULL);
    self->document = g_object_ref(document);
    self->canvas = canvas;
    scene_canvas_attach(self);
    return self;
}

void scene_session_settle(SceneSession *self)
{
    Easel *easel = &self->canvas->easel;
    easel_settle(easel);
    if (easel->selection && (easel->selection->width != self->scene->layout.width ||
                             easel->selection->height != self->scene->layout.height))
        easel_select(easel, NULL);
    plane_unref(self->drag.cover);
    self->drag = (SceneDrag){0};
    g_array_set_size(self->corners, 0);
}

static int first_region(const SceneAsset *scene, MapKind map)
{
    for (int number = 1; number <= map_max_regions(map); number++) {
        if (scene_region(scene, map, number))
            return number;
    }
    return 0;
}

/* A scene that has hotspots opens with a tool that spoils nothing. */
static void start_on_scene(SceneSession *self, bool is_first)
{
    memset(self->chosen, 0, sizeof self->chosen);
    self->chosen[SCENE_LAYER_ACTORS] = ACTOR_FIRST_PROP;
    if (is_first && first_region(self->scene, MAP_CLICK))
        self->tool = SCENE_TOOL_MOVE;
    easel_select(&self->canvas->easel, NULL);
    self->canvas->fits |= !self->clock;
}

static void follow_with_visit(SceneSession *self, bool is_another)
{
    const Adventure *adventure = staging_adventure(self->staging);
    if (self->clock && (!is_another || self->visit.location.scene == self->id)) {
        visit_refresh(&self->visit, adventure, self->id);
    } else {
        self->visit = (Visit){0};
        visit_enter(&self->visit, adventure, self->id, NULL);
    }
}

void scene_session_show(SceneSession *self, const SceneAsset *scene)
{
    const Project *project = document_project(self->document);
    const bool is_first = !self->scene;
    const bool is_another = is_first || self->scene->asset.id != scene->asset.id;
    const bool is_edited = project != self->project;
    if (is_edited) {
        let_go_of_project(self);
        self->project = project_ref(project);
        self->staging = staging_new(project);
    }
    self->scene = scene;
    self->id = staging_load(self->staging, scene->asset.id);
    g_clear_pointer(&self->survey, survey_free);
    self->survey = survey_new(scene);

    if (is_another)
        start_on_scene(self, is_first);
    if (is_another || (is_edited && !self->is_committing))
        scene_session_settle(self);
    if (!scene_session_has_layer(self, self->layer))
        self->layer = SCENE_LAYER_HOTSPOTS;
    for (MapKind map = 0; map <= MAP_BEHIND; map++) {
        if (!scene_region(scene, map, self->chosen[map]))
            self->chosen[map] = first_region(scene, map);
    }
    follow_with_visit(self, is_another);
    scene_session_changed(self);
}

void scene_session_changed(SceneSession *self)
{
    scene_canvas_refresh(self);
    pixel_canvas_changed(self->canvas);
    g_signal_emit(self, changed_signal, 0);
}

void scene_session_watch(SceneSession *self, GCallback handler, void *widget)
{
    g_signal_connect_object(self, "changed", handler, widget, G_CONNECT_SWAPPED);
}

void scene_session_go_to_layer(SceneSession *self, SceneLayer layer)
{
    scene_session_choose(self, layer, self->chosen[layer]);
}

void scene_session_choose(SceneSession *self, SceneLayer layer, int item)
{
    if (!scene_session_has_layer(self, layer))
        return;
    scene_session_settle(self);
    self->layer = layer;
    self->chosen[layer] = item;
    scene_session_changed(self);
}

void scene_session_set_tool(SceneSession *self, SceneTool tool)
{
    if (tool != self->tool)
        scene_session_settle(self);
    self->tool = tool;
    scene_session_changed(self);
}

bool scene_session_has_layer(const SceneSession *self, SceneLayer layer)
{
    if (layer == SCENE_LAYER_FLOOR)
        return self->scene->kind == SCENE_LOCATION;
    return self->scene->kind != SCENE_INTERFACE ||
           (layer != SCENE_LAYER_BEHIND && layer != SCENE_LAYER_INTERFACE);
}

SceneTool scene_session_tool(const SceneSession *self)
{
    const bool takes_paint = layer_is_map(self->layer) || self->layer == SCENE_LAYER_PICTURE;
    return takes_paint || self->tool == SCENE_TOOL_WALK ? self->tool : SCENE_TOOL_MOVE;
}

const Region *scene_session_region(const SceneSession *self)
{
    return layer_is_map(self->layer)
               ? scene_region(self->scene, (MapKind)self->layer, self->chosen[self->layer])
               : NULL;
}

const SceneActor *scene_session_actor(const SceneSession *self)
{
    const SceneActor *actor = &self->scene->actors[self->chosen[SCENE_LAYER_ACTORS]];
    return self->layer == SCENE_LAYER_ACTORS && actor->name ? actor : NULL;
}

const SpriteAsset *scene_session_background(const SceneSession *self)
{
    const SpriteAsset *sprite =
        scene_art_sprite(self->scene, self->project, self->scene->background);
    return sprite && sprite->asset.id == self->scene->background ? sprite : NULL;
}

static SceneEdit edit_from(const SceneSession *self, const Project *base)
{
    Project *project = project_copy(base);
    return (SceneEdit){project, project_edit(project, self->scene->asset.id)};
}

SceneEdit scene_session_edit(SceneSession *self)
{
    return edit_from(self, self->project);
}

void scene_session_commit(SceneSession *self, SceneEdit edit, const char *name, const void *source)
{
    document_commit_gesture(self->document, edit.project, name, source);
    project_unref(edit.project);
}

bool scene_session_begin(SceneSession *self)
{
    const bool *is = self->switches[self->layer];
    if (is[LAYER_IS_LOCKED] || is[LAYER_IS_HIDDEN]) {
        toast(GTK_WIDGET(self->canvas), "%s",
              is[LAYER_IS_LOCKED] ? _("The layer is locked") : _("The layer is hidden"));
        return false;
    }
    g_clear_pointer(&self->before, project_unref);
    self->before = project_ref(self->project);
    document_end_gesture(self->document);
    return true;
}

SceneEdit scene_session_edit_again(SceneSession *self)
{
    return edit_from(self, self->before);
}

void scene_session_commit_again(SceneSession *self, SceneEdit edit, const char *name)
{
    self->is_committing = true;
    scene_session_commit(self, edit, name, self->canvas);
    self->is_committing = false;
}
