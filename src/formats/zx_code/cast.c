#include "formats/zx_code/cast.h"

#include <glib/gi18n.h>

#include "compile/z80/screen.h"
#include "formats/picture/picture_formats.h"
#include "formats/picture/spectrum/spectrum.h"
#include "formats/sprite/sprite_export.h"
#include "project/sprite/flatten.h"

/* It keeps the player's sums within 16 bits. */
enum { ANCHOR_LIMIT = 4096, SCREEN_WIDTH = ZX_COLUMNS * ZX_CELL };

GArray *roles_of_sprite(const SpriteAsset *sprite)
{
    GArray *roles = g_array_new(false, false, sizeof(Role));
    for (int frame = 0; frame < sprite->frame_count; frame++)
        g_array_append_vals(roles, &(Role){frame}, 1);
    return roles;
}

int method_memory_end(Method method)
{
    return method.screen == SCREEN_4000 ? UINT16_MAX + 1 : ZX_SHADOW_SCREEN;
}

bool method_check_size(Method method, const Asset *asset, size_t size, GError **error)
{
    const size_t limit = (size_t)(method_memory_end(method) - ZX_MEMORY_START);
    if (size <= limit)
        return true;
    if (method.routine == ROUTINE_LOOP)
        return fail(error, _("“%s” needs %zu bytes, and the limit is %zu"), asset->name, size,
                    limit);
    return fail(error, _("“%s” needs %zu bytes, and the limit is %zu; --routine %s is smaller"),
                asset->name, size, limit, method.routine == ROUTINE_COMPILED ? "compact" : "loop");
}

/* The role's pixels, when its anchor is at `place`. */
static Rect role_bounds(const SpriteAsset *sprite, Role role, Point place)
{
    const Frame *frame = &sprite->frames[role.frame];
    return sprite_bounds(&(Sprite){frame->width, frame->height, frame->anchor}, place,
                         role.flipped);
}

static int left_padding(Method method, Rect bounds)
{
    return method.placement == PLACEMENT_CELL ? bounds.x & (ZX_CELL - 1) : 0;
}

/* Without a mask, padding would show. */
static bool check_role(const SpriteAsset *sprite, Role role, const Figure *figure, Rect bounds,
                       GError **error)
{
    const DataLayout layout = figure->method.layout;
    const Point anchor = sprite->frames[role.frame].anchor;
    const bool is_padded = left_padding(figure->method, bounds) > 0;
    if (abs(anchor.x) > ANCHOR_LIMIT || abs(anchor.y) > ANCHOR_LIMIT)
        fail(error, _("its anchor is more than %d pixels from its corner"), ANCHOR_LIMIT);
    else if (layout == LAYOUT_PIECES ? is_padded || bounds.y % ZX_CELL
                                     : layout == LAYOUT_PLAIN && is_padded)
        fail(error, _("it would not begin on a cell; move its anchor or the start, or use a mask"));
    else if (layout == LAYOUT_PLAIN && zx_cells(bounds.width) != figure->columns)
        fail(error, _("it is narrower than another, which needs a mask"));
    else
        return true;
    return fail_in(error, _("“%s”, frame %d"), sprite->asset.name, role.frame + 1);
}

/* A new plane of `width`, with the rows of `from`, perhaps mirrored, after `left` bytes of `fill`.
 */
static Plane *place_rows(const uint8_t *from, Point size, bool flipped, int left, int width,
                         uint8_t fill)
{
    Plane *plane = plane_new(width, size.y, fill);
    for (int y = 0; y < size.y; y++, from += size.x) {
        for (int x = 0; x < size.x; x++)
            plane_edit_row(plane, y)[left + x] = from[flipped ? size.x - 1 - x : x];
    }
    return plane;
}

static Spots spots_on_screen(Method method, int width, int height)
{
    const int shifts =
        method.placement == PLACEMENT_CELL ? 1 : MIN(ZX_CELL, SCREEN_WIDTH - width + 1);
    Spots spots = 0;
    for (int y = 0; y < MIN(ZX_CELL, ZX_ROWS - height + 1); y++) {
        for (int x = 0; x < shifts; x++)
            spots |= spot_at(x, y);
    }
    return spots;
}

static FigureFrame cast_frame(const Figure *figure, const Sprite *flat, bool flipped, int left)
{
    static const Format *const data_formats[] = {
        [LAYOUT_MASKED] = &zx_masked_format,
        [LAYOUT_HALF_MASK] = &zx_half_mask_format,
        [LAYOUT_PLAIN] = &zx_plain_format,
    };
    const DataLayout layout = figure->method.layout;
    const Point size = {flat->width, flat->height};
    const Point cells = {zx_cells(size.x), zx_cells(size.y)};
    const int width = layout == LAYOUT_PIECES ? size.x : figure->columns * ZX_CELL;
    g_autoptr(Plane) pixels = place_rows(flat->pixels, size, flipped, left, width, 0);
    g_autoptr(Plane) mask = place_rows(flat->mask, size, flipped, left, width, MASK_KEEP);
    for (size_t at = 0; at < plane_size(mask); at++)
        mask->pixels[at] = mask->pixels[at] == MASK_KEEP ? MASK_CLEAR : MASK_SOLID;
    g_autoptr(Plane) attributes =
        flat->attributes ? place_rows(flat->attributes, cells, flipped, 0, cells.x, 0) : NULL;
    const PictureFrame picture = {width, size.y, pixels->pixels, .mask = mask->pixels,
                                  .attributes = attributes ? attributes->pixels : NULL};

    const Rect bounds = sprite_bounds(flat, (Point){0, 0}, flipped);
    FigureFrame frame = {size.y, {left - bounds.x, -bounds.y}};
    frame.spots = spots_on_screen(figure->method, layout == LAYOUT_PLAIN ? width : size.x, size.y);
    if (layout == LAYOUT_PIECES) {
        frame.rows = cells.y * ZX_CELL;
        frame.data = zx_pieces_bytes(&picture);
    } else {
        frame.data = zx_data_bytes(data_formats[layout], &picture);
        frame.attributes =
            attributes ? g_bytes_new(attributes->pixels, plane_size(attributes)) : NULL;
    }
    return frame;
}

Figure *figure_cast(const SpriteAsset *sprite, const GArray *roles, Method method, Point place,
                    GError **error)
{
    if (!sprite_check_frames(sprite, (Point){SCREEN_WIDTH, ZX_ROWS}, error))
        return NULL;
    if (roles->len > FIGURE_MAX_FRAMES) {
        fail(error, _("“%s” needs %u frames, mirrored ones included, and the limit is %d"),
             sprite->asset.name, roles->len, FIGURE_MAX_FRAMES);
        return NULL;
    }
    g_autoptr(Figure) figure = g_new0(Figure, 1);
    figure->method = method;
    for (guint index = 0; index < roles->len; index++) {
        const Rect bounds = role_bounds(sprite, g_array_index(roles, Role, index), place);
        figure->columns =
            MAX(figure->columns, zx_cells(left_padding(method, bounds) + bounds.width));
    }
    size_t data_size = 0;
    for (guint index = 0; index < roles->len; index++) {
        const Role role = g_array_index(roles, Role, index);
        const Rect bounds = role_bounds(sprite, role, place);
        if (!check_role(sprite, role, figure, bounds, error))
            return NULL;
        g_autofree Sprite *flat = frame_flatten(sprite, &sprite->frames[role.frame]);
        const FigureFrame frame =
            cast_frame(figure, flat, role.flipped, left_padding(method, bounds));
        figure->frames[figure->frame_count++] = frame;
        data_size += g_bytes_get_size(frame.data);
    }

    /* If the data alone is too much, no routine helps, and compiling it would take long. */
    method.routine = ROUTINE_LOOP;
    return method_check_size(method, &sprite->asset, data_size, error) ? g_steal_pointer(&figure)
                                                                       : NULL;
}
