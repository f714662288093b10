/* What the parts of the scene editor share: the scene being shown, and how it is being worked on.
 *
 * "changed": any of it is different. */
#pragma once

#include "editor/canvas/pixel_canvas.h"
#include "editor/shell/document.h"
#include "project/scene/staging.h"
#include "project/scene/survey.h"
#include "project/sprite/sheet.h"

/* The first three are the maps, in MapKind's order. */
typedef enum {
    SCENE_LAYER_HOTSPOTS,
    SCENE_LAYER_FLOOR,
    SCENE_LAYER_BEHIND,
    SCENE_LAYER_ACTORS,
    SCENE_LAYER_PICTURE,
    SCENE_LAYER_INTERFACE,
    SCENE_LAYER_COUNT,
} SceneLayer;

/* As actions and templates spell them, and then NULL. */
extern const char *const scene_layer_ids[SCENE_LAYER_COUNT + 1];

typedef enum { LAYER_IS_LOCKED, LAYER_IS_DIMMED, LAYER_IS_HIDDEN, LAYER_SWITCH_COUNT } LayerSwitch;

typedef enum {
    SCENE_TOOL_EASEL, /* whichever of the canvas's own tools is chosen */
    SCENE_TOOL_MOVE,
    SCENE_TOOL_POLYGON,
    SCENE_TOOL_TRACE,
    SCENE_TOOL_WALK, /* only in play */
} SceneTool;

typedef enum {
    HELD_NOTHING,
    HELD_START,
    HELD_APPROACH,
    HELD_BASELINE,
    HELD_REGION,
    HELD_ACTOR
} Held;

/* A drag with one of the scene's own tools. */
typedef struct {
    bool is_on;
    bool is_stale; /* the pointer has moved since the last edit */
    Held held;
    Point from, to;
    Plane *cover; /* what has been traced so far */
} SceneDrag;

#define GRAVEDIT_TYPE_SCENE_SESSION scene_session_get_type()
G_DECLARE_FINAL_TYPE(SceneSession, scene_session, GRAVEDIT, SCENE_SESSION, GObject)

struct _SceneSession {
    GObject parent;
    Document *document;
    PixelCanvas *canvas;

    const Project *project; /* as it is shown */
    const SceneAsset *scene;
    Staging *staging;
    SceneId id;
    SceneSurvey *survey;
    Visit visit;
    Rendering *undimmed; /* the screen without what is dimmed, or NULL if nothing is */

    SceneLayer layer;
    bool switches[SCENE_LAYER_COUNT][LAYER_SWITCH_COUNT];
    int chosen[SCENE_LAYER_COUNT]; /* a region's number, or an actor's place */
    SpriteInk ink;

    SceneTool tool;
    SceneDrag drag;
    GArray *corners;       /* of the polygon being drawn */
    const Project *before; /* the stroke or the drag */
    bool is_committing;

    guint clock; /* while it plays */
    gint64 played_until;
    SceneTool tool_before_play;
    Hit reached; /* last */
};

SceneSession *scene_session_new(Document *document, PixelCanvas *canvas);
void scene_session_show(SceneSession *self, const SceneAsset *scene);

/* To be called after changing any of its fields. */
void scene_session_changed(SceneSession *self);

/* Calls `handler` with `widget` first, after every change for as long as the widget lives. */
void scene_session_watch(SceneSession *self, GCallback handler, void *widget);

/* Ends any stroke, drag or polygon. */
void scene_session_settle(SceneSession *self);
void scene_session_go_to_layer(SceneSession *self, SceneLayer layer);
void scene_session_choose(SceneSession *self, SceneLayer layer, int item);
void scene_session_set_tool(SceneSession *self, SceneTool tool);

/* False for the layers that a scene of its kind lacks. */
bool scene_session_has_layer(const SceneSession *self, SceneLayer layer);

/* The tool that a click uses: where nothing can be painted, things are moved. */
SceneTool scene_session_tool(const SceneSession *self);

/* What is chosen in the present layer, or NULL. */
const Region *scene_session_region(const SceneSession *self);
const SceneActor *scene_session_actor(const SceneSession *self);

/* NULL if there is none to draw on. */
const SpriteAsset *scene_session_background(const SceneSession *self);

/* A version of the scene to change, in a new snapshot. */
typedef struct {
    Project *project;
    SceneAsset *scene;
} SceneEdit;

SceneEdit scene_session_edit(SceneSession *self);

/* Ends the edit. `source` is as for document_commit_gesture(). */
void scene_session_commit(SceneSession *self, SceneEdit edit, const char *name, const void *source);

/* Starts a stroke or a drag, unless the layer refuses it, as the user is then told. Each edit that
 * follows starts again from the scene as it is now, and replaces the last. */
bool scene_session_begin(SceneSession *self);
SceneEdit scene_session_edit_again(SceneSession *self);
void scene_session_commit_again(SceneSession *self, SceneEdit edit, const char *name);

static inline bool layer_is_map(SceneLayer layer)
{
    return layer <= SCENE_LAYER_BEHIND;
}
