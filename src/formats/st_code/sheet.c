/* st-bank: a Degas screen of sprites and their masks, and source that says where each is. */
#include <glib/gi18n.h>

#include "compile/m68k/source.h"
#include "compile/m68k/st_program.h"
#include "formats/listing.h"
#include "formats/picture/atari/degas.h"
#include "formats/picture/atari/screen.h"
#include "formats/st_code/st_code.h"
#include "formats/st_code/st_reel.h"

enum { KEEP_INDEX = ST_COLOURS - 1 };

/* Rows of pictures, which begin on words so that the blitter can take them as they are. */
typedef struct {
    Point next;
    int bottom;
} Shelves;

static int padded_width(const Sprite *sprite)
{
    return st_groups(sprite->width) * ST_GROUP;
}

static Point shelve(Shelves *shelves, const Sprite *sprite)
{
    if (shelves->next.x + padded_width(sprite) > st_mode(ST_LOW).width)
        shelves->next = (Point){0, shelves->bottom};
    const Point place = shelves->next;
    shelves->next.x += padded_width(sprite);
    shelves->bottom = MAX(shelves->bottom, place.y + sprite->height);
    return place;
}

static void paint(PictureFrame *sheet, const Sprite *sprite, Point place, Point mask_place)
{
    for (int y = 0; y < sprite->height; y++) {
        const int from = y * sprite->width;
        memcpy(picture_frame_row(sheet, place.y + y) + place.x, sprite->pixels + from,
               (size_t)sprite->width);
        uint8_t *mask = picture_frame_row(sheet, mask_place.y + y) + mask_place.x;
        for (int x = 0; x < padded_width(sprite); x++)
            mask[x] = x < sprite->width && sprite->mask[from + x] == MASK_COVER ? 0 : KEEP_INDEX;
    }
}

/* Each sprite is followed by its mask. Returns the rows that they need, which may be too many. */
static int lay_out(PictureFrame *sheet, GString *source, const StBank *bank)
{
    Shelves shelves = {0};
    g_string_append_printf(source,
                           "\n; A count; then the left and top of each sprite, and of its mask.\n"
                           "@bank:\n\tdc.w\t%d\n",
                           bank->count);
    for (const StImage *image = bank->images; image < bank->images + bank->count; image++) {
        const Point place = shelve(&shelves, &image->sprite);
        const Point mask = shelve(&shelves, &image->sprite);
        if (shelves.bottom <= sheet->height)
            paint(sheet, &image->sprite, place, mask);
        g_autofree char *name = st_entry_name(image->frame, image->flipped);
        g_string_append_printf(source, "@%s:\n\tdc.w\t%d,%d\n\tdc.w\t%d,%d\n", name, place.x,
                               place.y, mask.x, mask.y);
    }
    return shelves.bottom;
}

static void write_sizes(GString *source, const StBank *bank)
{
    g_string_append(source, "\n; Each sprite's width, height and anchor, in the bank's order.\n"
                            "@sizes:\n");
    for (const StImage *image = bank->images; image < bank->images + bank->count; image++)
        g_string_append_printf(source, "\tdc.w\t%d,%d,%d,%d\n", image->sprite.width,
                               image->sprite.height, image->sprite.anchor.x,
                               image->sprite.anchor.y);
}

static bool write_sheet(Export *export, GError **error)
{
    if (syntax_for_path(export->path) == SYNTAX_68000)
        return fail_usage(error,
                          _("name the sheet, which ends in .pc1; its source goes beside it"));
    g_autoptr(Reel) reel = st_reel_new(export, error);
    if (!reel)
        return false;
    g_autoptr(StBank) bank = st_bank_new(&reel->animation, 0);
    g_autoptr(Picture) picture = st_picture_new(reel);
    const StMode screen = st_mode(ST_LOW);
    PictureFrame *sheet = picture_add_frame(picture, screen.width, screen.height, NULL);

    g_autoptr(GString) source = g_string_new(NULL);
    st_write_step_constants(source, &reel->animation);
    const int rows = lay_out(sheet, source, bank);
    if (rows > screen.height)
        return fail(error,
                    _("the frames and masks of “%s” need a sheet of %d×%d, and the limit is %d×%d"),
                    export->subject->name, screen.width, rows, screen.width, screen.height);
    write_sizes(source, bank);
    st_write_steps(source, &reel->animation);

    g_autofree char *label = label_for_asset(export->project, export->subject);
    g_autofree char *text = source_finish(source, label);
    Listing *listing = listing_new_in(export, SYNTAX_68000);
    listing_source(listing, text);
    degas_put(export, picture, true);
    export_put_beside(export, ".s", listing_finish(listing));
    return true;
}

const Format st_bank_format = {
    .id = "st-bank",
    .name = N_("Atari ST sheet and bank"),
    .endings = ENDINGS(".pc1"),
    .needs_id = true,
    .kinds = KIND_BIT(ASSET_SPRITE) | KIND_BIT(ASSET_ANIMATION),
    .write = write_sheet,
};
