/* The state of the room editor, which its widgets share and show. None of it is in the project.
 * Whoever changes a field announces that with room_session_changed().
 *
 * "changed": anything may be different.
 * "aimed": only the aim is.
 * "played": only the running game is. */
#pragma once

#include "editor/room/autoplay/autoplayer.h"
#include "editor/room/playback.h"
#include "editor/room/viewpoint.h"
#include "editor/shell/document.h"
#include "project/room/game_sprites.h"
#include "project/room/room_asset.h"
#include "project/room/selection.h"
#include "project/room/stroke.h"

typedef enum {
    ROOM_TOOL_ADD,
    ROOM_TOOL_ERASE,
    ROOM_TOOL_PAINT,
    ROOM_TOOL_PICK,
    ROOM_TOOL_SELECT,
    ROOM_TOOL_HOLE,
    ROOM_TOOL_START,
} RoomTool;

typedef enum { BONUS_NONE, BONUS_IN_BRICK, BONUS_FREE } BonusChoice;

/* What the pointer, or the keyboard's cursor, is on. */
typedef struct {
    bool is_set;
    Spot spot;     /* kept while it is not set, for the keyboard to go on from */
    Wall face;     /* that was pointed at in 3D, or WALL_NONE */
    RoomTool tool; /* with the modifier keys taken into account */
    bool is_ray;   /* it comes from the pointer in 3D, and has to follow the room and the view */
    bool extends;  /* a selection */
} Aim;

typedef enum { DRAG_NONE, DRAG_STROKE, DRAG_SELECT, DRAG_MOVE, DRAG_START } DragKind;

typedef struct {
    DragKind kind;
    Aim first;
    Stroke stroke;
    Brush brush;
    Room room; /* as it was when the drag began */
    Selection selection;
} Drag;

enum { PATH_POINTS_MAX = 440 }; /* about six seconds */

#define GRAVEDIT_TYPE_ROOM_SESSION room_session_get_type()
G_DECLARE_FINAL_TYPE(RoomSession, room_session, GRAVEDIT, ROOM_SESSION, GObject)

struct _RoomSession {
    GObject parent;
    Document *document;
    const RoomAsset *asset; /* the room shown last */
    const Verdict *verdict; /* on it, once the autoplayer has one; likewise the survey */
    const Survey *survey;
    Palette palette;
    GameArt *sprites;
    bool is_committing;

    RoomTool tool;
    Shape shape;
    bool mirror[AXIS_COUNT];
    BrickType type;
    int colour;
    BonusChoice bonus;

    Aim aim;
    Drag drag;
    Selection selection;
    Viewpoint viewpoint;
    Playback playback;

    Vec3 path[PATH_POINTS_MAX]; /* of the ball, in the winning replay, or else without input */
    int path_length;
};

RoomSession *room_session_new(Document *document);

/* Follows the document. A change from elsewhere, such as an undo, ends any drag and selection. */
void room_session_show(RoomSession *self, const RoomAsset *asset);

/* document_commit_gesture(), for a new version of the room. */
void room_session_commit(RoomSession *self, const Room *room, const char *name, const void *source);

/* Plays so many steps of the running game. A win by the designer becomes the room's verdict. */
void room_session_play(RoomSession *self, int steps);

void room_session_changed(RoomSession *self);
void room_session_aimed(RoomSession *self);

/* Calls `handler` with `widget` at that signal, for as long as both live. */
void room_session_connect(RoomSession *self, const char *signal, GCallback handler, void *widget);

/* What the pickers add up to. */
Brick brick_with_bonus(BrickType type, int colour, BonusChoice bonus);
