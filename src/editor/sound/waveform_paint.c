#include "editor/sound/waveform_paint.h"

#include <glib/gi18n.h>
#include <math.h>

#include "editor/widgets/paint.h"

enum { MARGIN = 24, RULER = 30, HEADING = 30, GRIP_WIDTH = 10, GRIP_HEIGHT = 36, TICKS_APART = 70 };

static void outline_clear(Outline *outline)
{
    g_clear_pointer(&outline->samples, g_bytes_unref);
    g_clear_pointer(&outline->peaks, g_free);
}

void wave_picture_clear(WavePicture *picture)
{
    for (Lane lane = 0; lane < LANE_COUNT; lane++)
        outline_clear(&picture->outlines[lane]);
}

Rect wave_picture_lane(const WavePicture *picture, Lane lane)
{
    const int pitch = (gtk_widget_get_height(picture->widget) - RULER - MARGIN) / LANE_COUNT;
    return (Rect){MARGIN, RULER + HEADING + (int)lane * pitch,
                  MAX(1, gtk_widget_get_width(picture->widget) - 2 * MARGIN), pitch - HEADING};
}

static double pixels_per_frame(const WavePicture *picture)
{
    return (double)wave_picture_lane(picture, 0).width / (picture->view.end - picture->view.start);
}

double wave_picture_x(const WavePicture *picture, double frame)
{
    return MARGIN + (frame - picture->view.start) * pixels_per_frame(picture);
}

double wave_picture_frame(const WavePicture *picture, double x)
{
    return picture->view.start + (x - MARGIN) / pixels_per_frame(picture);
}

static int column_of(const WavePicture *picture, int frame)
{
    return (int)lround(
        wave_picture_x(picture, CLAMP(frame, picture->view.start, picture->view.end)));
}

static bool is_in_view(const WavePicture *picture, double frame)
{
    return frame >= picture->view.start && frame <= picture->view.end;
}

static const Peak *peaks_for(Outline *outline, const Recording *recording, Stretch stretch,
                             int count)
{
    if (outline->samples != recording->samples || outline->stretch.start != stretch.start ||
        outline->stretch.end != stretch.end || outline->count != count) {
        outline_clear(outline);
        *outline =
            (Outline){g_bytes_ref(recording->samples), stretch, count, g_new(Peak, (size_t)count)};
        recording_peaks(recording, stretch, outline->peaks, count);
    }
    return outline->peaks;
}

/* Each column reaches to the one before, so that a steep wave stays a line. */
static void fill_columns(cairo_t *cr, Rect lane, const Peak *peaks, int left, int right)
{
    const double half = (lane.height - 5) / 2.0;
    const double middle = lane.y + (lane.height - 1) / 2.0;
    for (int at = 0; at < right - left; at++) {
        const Peak before = peaks[MAX(at - 1, 0)];
        const float high = MAX(peaks[at].high, before.low);
        const float low = MIN(peaks[at].low, before.high);
        const double top = round(middle - half * CLAMP(high, -1, 1));
        cairo_rectangle(cr, left + at, top, 1, round(middle - half * CLAMP(low, -1, 1)) - top + 1);
    }
    cairo_fill(cr);
}

static void paint_lane(const WavePicture *picture, cairo_t *cr, Rect lane, const char *heading)
{
    paint_set_text_colour(cr, picture->widget, 0.05);
    cairo_rectangle(cr, lane.x, lane.y, lane.width, lane.height);
    cairo_fill(cr);
    paint_set_text_colour(cr, picture->widget, 0.7);
    paint_caption(cr, picture->widget, heading,
                  (Vec2){lane.x + lane.width / 2.0, lane.y - HEADING / 3.0});
}

static void paint_grip(const WavePicture *picture, cairo_t *cr, Rect lane, int frame)
{
    if (!is_in_view(picture, frame))
        return;
    const float x = (float)column_of(picture, frame);
    const float y = (float)lane.y + (float)(lane.height - GRIP_HEIGHT) / 2;
    paint_set_text_colour(cr, picture->widget, 0.8);
    cairo_rectangle(cr, x - 1, lane.y, 2, lane.height);
    paint_rounded(cr, &GRAPHENE_RECT_INIT(x - GRIP_WIDTH / 2.0F, y, GRIP_WIDTH, GRIP_HEIGHT), 4);
    cairo_fill(cr);
}

static void paint_recording(WavePicture *picture, cairo_t *cr)
{
    const Rect lane = wave_picture_lane(picture, LANE_RECORDING);
    const Peak *peaks = peaks_for(&picture->outlines[LANE_RECORDING], &picture->sound->source,
                                  picture->view, lane.width);
    const int left = column_of(picture, picture->kept.start);
    const int right = column_of(picture, picture->kept.end);
    paint_lane(picture, cr, lane, _("The recording"));
    paint_set_text_colour(cr, picture->widget, 0.25);
    fill_columns(cr, lane, peaks, lane.x, left);
    fill_columns(cr, lane, peaks + right - lane.x, right, lane.x + lane.width);
    paint_set_accent(cr, picture->widget, 0.12);
    cairo_rectangle(cr, left, lane.y, right - left, lane.height);
    cairo_fill(cr);
    paint_set_accent(cr, picture->widget, 1);
    fill_columns(cr, lane, peaks + left - lane.x, left, right);
    paint_grip(picture, cr, lane, picture->kept.start);
    paint_grip(picture, cr, lane, picture->kept.end);
}

static int heard_frame(const WavePicture *picture, int frame)
{
    const SoundAsset *sound = picture->sound;
    const int64_t heard = (int64_t)(frame - sound->kept.start) * sound->rate / sound->source.rate;
    return (int)CLAMP(heard, 0, recording_length(picture->heard) - 1);
}

static void paint_heard(WavePicture *picture, cairo_t *cr)
{
    const Rect lane = wave_picture_lane(picture, LANE_HEARD);
    const int left = column_of(picture, picture->sound->kept.start);
    const int right = column_of(picture, picture->sound->kept.end);
    paint_lane(picture, cr, lane, _("As the game hears it"));
    if (!picture->heard || left == right)
        return;
    const Stretch stretch = {heard_frame(picture, picture->view.start),
                             heard_frame(picture, picture->view.end) + 1};
    paint_set_accent(cr, picture->widget, 1);
    fill_columns(cr, lane,
                 peaks_for(&picture->outlines[LANE_HEARD], picture->heard, stretch, right - left),
                 left, right);
}

/* Every 1, 2 or 5 times a power of ten seconds. */
static void paint_ruler(const WavePicture *picture, cairo_t *cr)
{
    const double rate = picture->sound->source.rate;
    const double least = TICKS_APART / pixels_per_frame(picture) / rate;
    const double decade = pow(10, floor(log10(least)));
    const double step = decade * (least <= 2 * decade ? 2 : least <= 5 * decade ? 5 : 10);
    const int digits = (int)fmax(0, ceil(-log10(step) - 0.01));
    paint_set_text_colour(cr, picture->widget, 0.55);
    for (int tick = (int)ceil(picture->view.start / rate / step);
         tick * step * rate <= picture->view.end; tick++) {
        const double x = round(wave_picture_x(picture, tick * step * rate));
        g_autofree char *label = g_strdup_printf(_("%.*f s"), digits, tick * step);
        paint_caption(cr, picture->widget, label, (Vec2){x, RULER / 2.0});
        cairo_rectangle(cr, x, RULER - 6, 1, 6);
        cairo_fill(cr);
    }
}

void wave_picture_paint(WavePicture *picture, cairo_t *cr)
{
    static const Rgb orange = {0xFF, 0x78, 0x00};
    paint_ruler(picture, cr);
    paint_recording(picture, cr);
    paint_heard(picture, cr);
    if (is_in_view(picture, picture->playhead)) {
        const Rect last = wave_picture_lane(picture, LANE_COUNT - 1);
        paint_set_colour(cr, orange);
        cairo_rectangle(cr, round(wave_picture_x(picture, picture->playhead)) - 1, RULER, 2,
                        last.y + last.height - RULER);
        cairo_fill(cr);
    }
}
