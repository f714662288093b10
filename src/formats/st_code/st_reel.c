#include "formats/st_code/st_reel.h"

#include <glib/gi18n.h>
#include <math.h>

#include "formats/picture/atari/screen.h"
#include "formats/sprite/sprite_export.h"

/* So that no sum of a place, an anchor and a band's offset overflows a word. */
enum { ANCHOR_MAX = 8192 };

bool st_check_frames(const SpriteAsset *sprite, GError **error)
{
    const StMode screen = st_mode(ST_LOW);
    for (int position = 0; position < sprite->frame_count; position++) {
        const Frame *frame = &sprite->frames[position];
        const int reach = MAX(abs(frame->anchor.x), abs(frame->anchor.y));
        if (reach > ANCHOR_MAX)
            return fail(error,
                        _("frame %d of “%s” has its anchor %d pixels away, and the limit is %d"),
                        position + 1, sprite->asset.name, reach, ANCHOR_MAX);
    }
    return sprite_check_frames(sprite, (Point){screen.width, screen.height}, error);
}

static bool has_st_indices(const SpriteAsset *sprite)
{
    size_t counts[PALETTE_SIZE] = {0};
    sprite_count_indices(sprite, counts);
    for (int index = ST_COLOURS; index < PALETTE_SIZE; index++) {
        if (counts[index] > 0 && index != sprite->transparent)
            return false;
    }
    return sprite->target != TARGET_ZX;
}

/* A copy of the project in which the sprite is the ST's. */
static Project *bring_to_st(Export *export, const Reel *reel, bool has_backdrop, GError **error)
{
    const SpriteAsset *sprite = reel->sprite;
    if (!has_st_indices(sprite)) {
        if (!has_backdrop)
            return export_convert(export, sprite, TARGET_ST, error);
        fail(error,
             _("“%s” and its backdrop must share 16 colours; change their machine to the ST first"),
             sprite->asset.name);
        return NULL;
    }
    Project *project = project_copy(export->project);
    if (sprite->target != TARGET_STE)
        ((SpriteAsset *)project_edit(project, sprite->asset.id))->target = TARGET_ST;
    const Palette shown = target_snap_palette(TARGET_ST, &reel->palette);
    if (sprite->target != TARGET_STE &&
        memcmp(&shown, &reel->palette, sizeof(Rgb[ST_COLOURS])) != 0)
        export_note(export, _("the colours were brought to the ST’s three bits a channel"));
    return project;
}

/* From ticks at another rate. */
static bool count_in_vbls(AnimationAsset *table, TickRate rate, GError **error)
{
    const double vbls_a_tick = tick_rate_hertz(RATE_50) / tick_rate_hertz(rate);
    for (int position = 0; position < table->step_count; position++) {
        const double vbls = table->steps[position].ticks * vbls_a_tick;
        if (fabs(vbls - round(vbls)) > 1e-6)
            return fail(error,
                        _("step %d of “%s” lasts %.2f fiftieths of a second, and the ST counts "
                          "only whole ones"),
                        position + 1, table->asset.name, vbls);
        table->steps[position].ticks = (int)lround(vbls);
    }
    for (int band = 0; band < table->band_count; band++)
        table->bands[band].speed = (int)lround(table->bands[band].speed / vbls_a_tick);
    return true;
}

Reel *st_reel_new(Export *export, GError **error)
{
    const Asset *subject = export->subject;
    const AnimationAsset *table = subject->kind == ASSET_ANIMATION
                                      ? (const AnimationAsset *)subject
                                      : project_animation_of(export->project, subject->id);
    g_autoptr(Reel) own = reel_new_for(subject, export->project, error);
    if (!own || !st_check_frames(own->sprite, error))
        return NULL;
    const bool has_backdrop = table && animation_backdrop(table, export->project);
    g_autoptr(Project) project = bring_to_st(export, own, has_backdrop, error);
    if (!project)
        return NULL;
    if (table && !count_in_vbls(project_edit(project, table->asset.id), own->rate, error))
        return NULL;

    Reel *reel = reel_new_for(project_find(project, subject->id), project, error);
    if (!has_backdrop && sprite_blank(reel->sprite) >= ST_COLOURS)
        surface_clear(&reel->animation.backdrop, 0);
    return reel;
}

Picture *st_picture_new(const Reel *reel)
{
    Picture *picture = picture_new();
    picture->machine = reel->sprite->target;
    picture->palette = reel->palette;
    picture->colour_count = ST_COLOURS;
    return picture;
}
