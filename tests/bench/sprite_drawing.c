/* One step of a long stroke on a 640×480 picture, as the sprite editor takes it: the tool, the new
 * snapshot, the undo history, the mask, and 32-bit pixels. The window's own painting is not in it.
 * The peer is the clock: GTK delivers the pointer's moves once a frame. */
#include <math.h>

#include "bench.h"
#include "project/history.h"
#include "project/sprite/frames.h"
#include "project/sprite/mask.h"
#include "project/sprite/sheet.h"
#include "project/sprite/views.h"

enum { WIDTH = 640, HEIGHT = 480, STROKE_POINTS = 500 };

typedef struct {
    Easel easel;
    History *history;
    const Project *before;
    Gesture gesture;
    int step;
    uint32_t words[WIDTH * HEIGHT];
} Studio;

static const Plane *look(void *studio)
{
    return sheet_plane(project_sprite(((Studio *)studio)->before, 0), (SheetPlace){0});
}

static bool begin(void *studio)
{
    return true;
}

static void apply(void *data, const PixelEdit *edit)
{
    Studio *studio = data;
    g_autoptr(Project) project = project_copy(studio->before);
    SpriteAsset *sprite = project_edit(project, project_sprite(project, 0)->asset.id);
    sheet_apply(sprite, project, (SheetPlace){0}, edit, (SpriteInk){9});
    history_commit(studio->history, project, (Change){edit->name, studio->gesture});
    const Palette colours = sprite_colours(sprite, project);
    g_autoptr(Rendering) view = frame_view(sprite, sprite->frames, &colours, &(Viewing){0});
    surface_to_rgb(&view->surface, &view->palette, studio->words, WIDTH);
}

static void move_pointer(void *data)
{
    Studio *studio = data;
    const int step = studio->step++;
    const Point at = {(int)(WIDTH * (0.5 + 0.48 * sin(step * 0.031))),
                      (int)(HEIGHT * (0.5 + 0.48 * sin(step * 0.047)))};
    if (step % STROKE_POINTS == 0) {
        easel_release(&studio->easel);
        easel_press(&studio->easel, at, (Grip){0});
    }
    easel_drag(&studio->easel, at, (Grip){0});
    easel_flush(&studio->easel);
}

static void compare(const Bench *bench, const char *name, int pen_size, MaskRule rule)
{
    static const Sheet sheet = {.look = look, .begin = begin, .apply = apply};
    g_autoptr(Project) project = project_new();
    const AssetId id = project_add_sprite(project, "Picture", TARGET_VGA, WIDTH, HEIGHT);
    sprite_set_mask_rule(project_edit(project, id), rule);
    g_autoptr(History) history = history_new(project, HISTORY_MEMORY_CAP);
    g_autofree Studio *studio = g_new0(Studio, 1);
    studio->history = history;
    studio->before = project;
    studio->gesture = history_new_gesture(history);
    easel_init(&studio->easel, &sheet, studio);
    studio->easel.pen.size = pen_size;

    bench_against_clock(bench, name, 4, &(Contender){"Gravedit", move_pointer, studio},
                        G_USEC_PER_SEC / 60.0);
    easel_clear(&studio->easel);
}

void bench_sprite_drawing(const Bench *bench)
{
    compare(bench, "pencil on 640x480", 1, (MaskRule){MASK_FROM_INDEX});
    compare(bench, "wide brush, outline on 640x480", 16, (MaskRule){MASK_FROM_SHAPE, 2, true});
}
