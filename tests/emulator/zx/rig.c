#include "rig.h"

#include "compile/z80/program.h"
#include "formats/zx_code/production.h"
#include "formats/zx_code/zx_code.h"
#include "project/sprite/flatten.h"

enum { FAR = 8192, BUFFER = 0xA000, GUARD = 0xA5 };

static bool is_covered(const Sprite *flat, int column, int row)
{
    for (int y = row * ZX_CELL; flat->attributes && y < (row + 1) * ZX_CELL; y++) {
        if (memchr(flat->mask + y * flat->width + column * ZX_CELL, MASK_KEEP, ZX_CELL))
            return false;
    }
    return flat->attributes;
}

/* Pieces cover whole cells, and elsewhere add only their ink to a plain background. */
static void model_pieces(const Sprite *flat, uint8_t *mask, uint8_t *attributes)
{
    for (int at = 0; at < flat->width * flat->height; at++) {
        const Point cell = {at % flat->width / ZX_CELL, at / flat->width / ZX_CELL};
        if (is_covered(flat, cell.x, cell.y))
            continue;
        mask[at] = MASK_KEEP;
        if (attributes)
            attributes[cell.y * zx_cells(flat->width) + cell.x] = ATTRIBUTE_PLAIN;
    }
}

static Sprite *model_frame(const SpriteAsset *sprite, const Frame *frame, DataLayout layout)
{
    Sprite *flat = frame_flatten(sprite, frame);
    uint8_t *mask = (uint8_t *)flat->mask;
    flat->rows = NULL;
    if (layout == LAYOUT_HALF_MASK)
        sprite_halve_mask(flat, mask);
    if (layout == LAYOUT_PLAIN)
        memset(mask, MASK_COVER, (size_t)flat->width * (size_t)flat->height);
    if (layout == LAYOUT_PIECES)
        model_pieces(flat, mask, (uint8_t *)flat->attributes);
    return flat;
}

static void load_code(Rig *rig, const SpriteAsset *sprite, Export *export)
{
    g_autoptr(GBytes) assembled = machine_assemble(rig->machine, export->path);
    g_autoptr(Production) production = production_new(export, PURPOSE_SOURCE, NULL);
    g_autoptr(Z80) code = z80_new(NULL);
    emit_figure(code, production->figure, NULL);
    g_autoptr(GBytes) linked = z80_link(code, MACHINE_ORIGIN);
    g_assert_true(g_bytes_equal(linked, assembled));

    rig->method = production->figure->method;
    g_autoptr(GArray) costs = zx_code_costs(sprite, export->settings, NULL);
    rig->cost = g_array_index(costs, Cost, rig->method.routine);
    g_assert_cmpuint(rig->cost.bytes, ==, g_bytes_get_size(assembled));
    if (rig->method.screen != SCREEN_4000)
        machine_call(rig->machine, "hero_page", &(Registers){7});
}

static void set_stage(Rig *rig)
{
    const int cell_rows = ZX_ROWS / ZX_CELL;
    rig->pixels = sample_plane(SCREEN_WIDTH, ZX_ROWS, 2);
    rig->attributes = rig->method.layout == LAYOUT_PIECES
                          ? plane_new(ZX_COLUMNS, cell_rows, ATTRIBUTE_PLAIN)
                          : sample_plane(ZX_COLUMNS, cell_rows, UINT8_MAX + 1);
    rig->step.ticks = 1;
    rig->animation = (Animation){
        .frames = (const Sprite *const *)rig->frames,
        .frame_count = rig->frame_count,
        .steps = &rig->step,
        .step_count = 1,
        .start = {-FAR, -FAR},
        .range = {-FAR, -FAR, 2 * FAR, 2 * FAR},
        .backdrop = plane_surface(rig->pixels),
        .attributes = rig->attributes->pixels,
    };
    rig->animator_memory = g_malloc(animator_size(&rig->animation));
    rig->animator = animator_start(&rig->animation, rig->animator_memory);
    sample_put_screen(rig->background, &rig->animator, plane_bounds(rig->pixels));
}

Rig *rig_new(const SpriteAsset *sprite, const char *options)
{
    g_autoptr(Project) project = project_new();
    project_put(project, &sprite->asset);
    g_autoptr(Export) export =
        sample_export(project, &sprite->asset, "hero.asm", "zx-code", options, NULL);
    Rig *rig = g_new0(Rig, 1);
    rig->machine = machine_new();
    load_code(rig, sprite, export);
    rig->frame_count = sprite->frame_count;
    for (int frame = 0; frame < rig->frame_count; frame++)
        rig->frames[frame] = model_frame(sprite, &sprite->frames[frame], rig->method.layout);
    set_stage(rig);
    return rig;
}

void rig_free(Rig *rig)
{
    machine_free(rig->machine);
    for (int frame = 0; frame < rig->frame_count; frame++)
        g_free(rig->frames[frame]);
    plane_unref(rig->pixels);
    plane_unref(rig->attributes);
    g_free(rig->animator_memory);
    g_free(rig);
}

/* On cells, it is the first frame that begins on one. */
static Point landing(const Rig *rig, Point place)
{
    const Point anchor = rig->frames[0]->anchor;
    if (rig->method.placement == PLACEMENT_CELL)
        place.x -= (place.x - anchor.x) & 7;
    if (rig->method.layout == LAYOUT_PIECES)
        place.y -= (place.y - anchor.y) & 7;
    return place;
}

bool rig_fits(const Rig *rig, int frame, Point place)
{
    const Rect bounds = sprite_bounds(rig->frames[frame], landing(rig, place), false);
    return bounds.x >= 0 && bounds.x + bounds.width <= SCREEN_WIDTH;
}

static uint8_t *fresh_screen(Rig *rig)
{
    return memcpy(machine_screen(rig->machine, rig->method.screen != SCREEN_4000), rig->background,
                  ZX_SCREEN_SIZE);
}

static void assert_drawn(Rig *rig, const uint8_t *screen, int frame, Point place)
{
    rig->step.frame = frame;
    rig->animation.start = landing(rig, place);
    animator_show(&rig->animator, 0);
    uint8_t expected[ZX_SCREEN_SIZE];
    memcpy(expected, rig->background, sizeof expected);
    sample_put_screen(expected, &rig->animator, rig->animator.pixels.hidden);
    if (memcmp(screen, expected, sizeof expected) != 0)
        g_error("frame %d differs at %d,%d", frame, place.x, place.y);
}

int rig_draw(Rig *rig, int frame, Point place)
{
    const uint8_t *screen = fresh_screen(rig);
    const int cycles =
        machine_call(rig->machine, "hero_draw", &(Registers){frame, .de = place.x << 8 | place.y});
    assert_drawn(rig, screen, frame, place);
    return cycles;
}

void rig_draw_clipped(Rig *rig, int frame, Point place)
{
    const uint8_t *screen = fresh_screen(rig);
    const Registers arguments = {frame, .hl = place.x, .de = place.y, .ix = BUFFER};
    const int size = machine_symbol(rig->machine, "hero_saved_size");
    uint8_t *guard = machine_byte(rig->machine, BUFFER + size);
    *guard = GUARD;

    Registers registers = arguments;
    machine_call(rig->machine, "hero_save", &registers);
    g_assert_cmphex(*guard, ==, GUARD);
    registers = arguments;
    machine_call(rig->machine, "hero_draw_clipped", &registers);
    assert_drawn(rig, screen, frame, place);
    machine_call(rig->machine, "hero_restore", &(Registers){.ix = BUFFER});
    g_assert_true(memcmp(screen, rig->background, ZX_SCREEN_SIZE) == 0);
}
