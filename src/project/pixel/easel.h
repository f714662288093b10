/* The pixel tools at work: presses, drags and commands go in, and edits of a sheet come out.
 * An easel knows nothing of widgets, nor of what its sheet is: a layer, a mask, a scene's map. */
#pragma once

#include "project/pixel/clip.h"
#include "project/pixel/pen.h"

typedef enum {
    TOOL_PENCIL,
    TOOL_ERASER,
    TOOL_LINE,
    TOOL_RECTANGLE,
    TOOL_ELLIPSE,
    TOOL_FILL,
    TOOL_REPLACE,
    TOOL_PICKER,
    TOOL_SELECT, /* this and the next two select */
    TOOL_LASSO,
    TOOL_WAND,
    TOOL_COUNT,
} PixelTool;

/* Either part may be NULL. The cover comes first. */
typedef struct {
    const char *name; /* translated, for the undo step */
    const Plane *cover;
    bool erases; /* the cover; or else that gets the sheet's ink */
    const Clip *clip;
} PixelEdit;

/* What an easel draws on. */
typedef struct {
    /* A plane, for the caller to unref, of the values that the fill and the wand compare. */
    const Plane *(*look)(void *owner);
    Clip (*lift)(void *owner, const Plane *selection);
    void (*pick)(void *owner, Point at);
    /* Starts an undo step, or returns false if the sheet cannot be changed. */
    bool (*begin)(void *owner);
    /* Applies the edit to the sheet as it was at begin(), in place of any edit since. */
    void (*apply)(void *owner, const PixelEdit *edit);
} Sheet;

/* How a press or a drag is made. */
typedef struct {
    bool erases;  /* or takes from the selection */
    bool extends; /* joins up with the last stroke, keeps a figure regular, adds to the selection */
    bool picks;   /* whatever the tool */
    bool copies;  /* a selection that is dragged */
} Grip;

typedef enum { EASEL_IDLE, EASEL_DRAWING, EASEL_PICKING, EASEL_SELECTING, EASEL_MOVING } EaselDrag;

/* The owner sets the first two fields as it likes, and may read the next three. */
typedef struct {
    PixelTool tool;
    Pen pen;

    const Plane *selection; /* NULL for none, and then tools reach everywhere */
    Clip stamp;             /* if there is one, the pencil lays it in place of its ink */
    EaselDrag drag;

    const Sheet *sheet;
    void *owner;
    Grip grip;
    GArray *points;
    bool is_stale;      /* points have come in since the last edit */
    bool has_drawn;     /* and then the last point is where that stroke ended */
    const Plane *under; /* the sheet at the press */
    const Plane *earlier_selection;
    Clip floating; /* lifted or pasted, and still free to move */
    Clip outline;  /* its selection, which takes in its see-through pixels too */
    const Plane *hole;
    const char *floating_name;
} Easel;

void easel_init(Easel *easel, const Sheet *sheet, void *owner);
void easel_clear(Easel *easel);

void easel_press(Easel *easel, Point at, Grip grip);
void easel_release(Easel *easel);

/* This only notes the point. easel_flush() then makes one edit of all that have come in. */
void easel_drag(Easel *easel, Point to, Grip grip);
void easel_flush(Easel *easel);

/* Ends any drag, and leaves what floats where it is. For when the sheet has changed by other means.
 */
void easel_settle(Easel *easel);

/* Takes back the drag, or the floating pixels, if there are any; or else drops the stamp, or else
 * the selection. False if there was none of those. */
bool easel_cancel(Easel *easel);

/* Takes the selection, which may be NULL or empty. */
void easel_select(Easel *easel, const Plane *selection);
void easel_select_all(Easel *easel);
void easel_invert_selection(Easel *easel);

/* What is selected, or else the whole sheet. */
Clip easel_copy(Easel *easel);

/* The clip floats, selected, where it was lifted from if that is within the sheet. */
void easel_paste(Easel *easel, const Clip *clip);

/* These need a selection. */
void easel_paint_selection(Easel *easel, bool erases);
void easel_nudge(Easel *easel, Point by);
void easel_reshape(Easel *easel, Reshape reshape);
void easel_use_as_brush(Easel *easel);

static inline bool tool_selects(PixelTool tool)
{
    return tool >= TOOL_SELECT;
}
