#include <glib/gi18n.h>
#include <math.h>

#include "engine/anim/animator.h"
#include "formats/animation/animation_formats.h"
#include "formats/picture/gif_codec.h"
#include "formats/sprite/sprite_export.h"
#include "project/animation/reel.h"
#include "project/pixel/rect.h"

enum {
    SHORTEST_MILLISECONDS = 20, /* viewers slow down anything shorter */
    LONGEST_PERIOD = 1000,      /* in ticks */
    USUAL_SECONDS = 5,          /* for a stage that takes longer than that to come round */
};

typedef enum { SHOW_FIGURE, SHOW_STAGE } Subject;

const Option option_show = {
    .name = "show",
    .label = N_("Show"),
    .help = N_("What to film of an animation; by default the stage, if it has a backdrop"),
    .type = OPTION_CHOICE,
    .choices = (const Choice[]){{"figure", N_("The Figure")}, {"stage", N_("The Stage")}, {NULL}},
};

const Option option_length = {
    .name = "length",
    .label = N_("Length"),
    .help = N_("The ticks to film of an animation’s stage, instead of one whole round"),
    .type = OPTION_NUMBER,
    .low = 1,
    .high = STEP_MAX_TICKS,
};

/* Rounded from the start of the film, so that errors do not add up. */
static int64_t milliseconds_at(const Reel *reel, int64_t tick)
{
    return llround((double)tick * 1000 / GIF_TICK_MILLISECONDS / tick_rate_hertz(reel->rate)) *
           GIF_TICK_MILLISECONDS;
}

/* The figure */

static Rect bounds_of_step(const Animation *animation, int position)
{
    const Step step = animation->steps[position];
    return sprite_bounds(animation->frames[step.frame],
                         animation_moves_before(animation, position + 1), step.flipped);
}

static void paste(PictureFrame *canvas, const PictureFrame *frame, Point corner, bool flipped)
{
    memset(picture_frame_add_mask(canvas), MASK_CLEAR, picture_frame_area(canvas));
    for (int y = 0; y < frame->height; y++) {
        for (int x = 0; x < frame->width; x++) {
            const int from = y * frame->width + (flipped ? frame->width - 1 - x : x);
            const int to = (corner.y + y) * canvas->width + corner.x + x;
            canvas->indices[to] = frame->indices[from];
            canvas->mask[to] = frame->mask[from];
        }
    }
}

static Picture *film_figure(Export *export, const Reel *reel, GError **error)
{
    const Animation *animation = &reel->animation;
    Rect all = {0};
    for (int position = 0; position < animation->step_count; position++)
        all = rect_unite(all, bounds_of_step(animation, position));
    g_autoptr(Picture) frames = export_shown(export, reel->sprite);
    g_autoptr(Picture) film = picture_new_like(frames);
    if (!picture_has_room(film, animation->step_count, all.width, all.height, error))
        return NULL;

    int64_t tick = 0;
    for (int position = 0; position < animation->step_count; position++) {
        const Step step = animation->steps[position];
        const Rect bounds = bounds_of_step(animation, position);
        PictureFrame *canvas = picture_add_frame(film, all.width, all.height, NULL);
        paste(canvas, picture_frame(frames, step.frame),
              (Point){bounds.x - all.x, bounds.y - all.y}, step.flipped);
        canvas->milliseconds =
            (int)(milliseconds_at(reel, tick + step.ticks) - milliseconds_at(reel, tick));
        tick += step.ticks;
    }
    export_use_transparent_index(export, reel->sprite, film);
    film->plays_once = !animation->loops;
    return g_steal_pointer(&film);
}

/* The stage */

static bool is_as_at_first(const Animation *animation, int64_t tick)
{
    bool same =
        point_equal(animation_pose(animation, tick).place, animation_pose(animation, 0).place);
    const int64_t turn = (int64_t)animation->backdrop.width * BAND_SPEED_UNIT;
    for (int band = 0; band < animation->band_count; band++)
        same &= tick * animation->bands[band].speed % turn == 0;
    return same;
}

static int64_t usual_length(Export *export, const Reel *reel)
{
    const Animation *animation = &reel->animation;
    const int64_t lap = animation_ticks_before(animation, animation->step_count);
    for (int64_t tick = lap; tick == lap || tick <= LONGEST_PERIOD; tick += lap) {
        if (!animation->loops || is_as_at_first(animation, tick))
            return tick;
    }
    const int64_t ticks = MAX(llround(USUAL_SECONDS * tick_rate_hertz(reel->rate)) / lap, 1) * lap;
    export_note(export,
                _("the stage takes long to come round, so the film is cut after %lld ticks"),
                (long long)ticks);
    return ticks;
}

/* A frame is held for as long as it shows the same, or is too short, and a GIF's delay allows. */
static bool goes_on(const PictureFrame *frame, const Surface *screen)
{
    return frame->milliseconds < SHORTEST_MILLISECONDS ||
           (frame->milliseconds < UINT16_MAX &&
            memcmp(frame->indices, screen->pixels, picture_frame_area(frame)) == 0);
}

static Picture *film_stage(Export *export, const Reel *reel, GError **error)
{
    const Animation *animation = &reel->animation;
    const int given = option_number(&option_length, export->settings);
    const int64_t length = given ? given : usual_length(export, reel);
    if (length > STEP_MAX_TICKS) {
        fail(error, _("“%s” lasts %lld ticks, and a film of its stage can last %d"),
             export->subject->name, (long long)length, STEP_MAX_TICKS);
        return NULL;
    }
    g_autoptr(Rendering) screen = reel_render(reel, 0);
    g_autofree uint8_t *memory = g_malloc(animator_size(animation));
    Animator animator = animator_start(animation, memory);
    g_autoptr(Picture) film = picture_new();
    PictureFrame *frame = NULL;
    for (int64_t tick = 0; tick < length; tick++) {
        animator_show(&animator, tick);
        animator_picture(&animator, &screen->surface);
        if (!frame || !goes_on(frame, &screen->surface)) {
            frame = picture_add_frame(film, screen->surface.width, screen->surface.height, error);
            if (!frame)
                return NULL;
            memcpy(frame->indices, screen->surface.pixels, picture_frame_area(frame));
        }
        frame->milliseconds += (int)(milliseconds_at(reel, tick + 1) - milliseconds_at(reel, tick));
    }
    film->palette = reel->palette;
    film->colour_count = picture_highest_index(film) + 1;
    film->plays_once = !animation->loops;
    return g_steal_pointer(&film);
}

Picture *export_film(Export *export, GError **error)
{
    const AnimationAsset *animation = (const AnimationAsset *)export->subject;
    g_autoptr(Reel) reel = reel_new(animation, export->project, error);
    if (!reel)
        return NULL;
    const bool shows_stage = option_is_given(&option_show, export->settings)
                                 ? option_choice(&option_show, export->settings) == SHOW_STAGE
                                 : option_is_given(&option_length, export->settings) ||
                                       animation_backdrop(animation, export->project);
    return shows_stage ? film_stage(export, reel, error) : film_figure(export, reel, error);
}
