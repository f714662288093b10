#include "editor/sound/sound_properties.h"

#include <glib/gi18n.h>
#include <math.h>

#include "editor/widgets/rows.h"
#include "project/sound/mastering.h"

static const int usual_rates[] = {4000,           5512,  8000,  11025,
                                  ADPCM_RATE_MAX, 16000, 22050, PCM_RATE_MAX};
enum { RATES_MAX = G_N_ELEMENTS(usual_rates) + 2 };

struct _SoundProperties {
    AdwBin parent;
    Document *document;
    AssetId shown;
    int wanted_rate; /* so that trying ADPCM does not lower PCM's rate for good */
    int rates[RATES_MAX];
    bool is_updating;

    GtkGrid *encodings;
    GtkDropDown *rate;
    GtkAdjustment *start;
    GtkAdjustment *end;
    GtkLabel *source;
};

G_DEFINE_FINAL_TYPE(SoundProperties, sound_properties, ADW_TYPE_BIN)

static const SoundAsset *sound_of(SoundProperties *self)
{
    return project_find_sound(document_project(self->document), self->shown);
}

static char *size_with(const SoundAsset *sound, SoundEncoding encoding, int rate)
{
    return g_format_size(sound_size_at(sound, encoding, sound_usable_rate(encoding, rate)));
}

static void set_quality(SoundProperties *self, SoundEncoding encoding, const char *name)
{
    g_autoptr(Project) project = project_copy(document_project(self->document));
    sound_set_quality(project_edit(project, self->shown), encoding, self->wanted_rate);
    document_commit(self->document, project, name);
}

static void on_rate_chosen(SoundProperties *self)
{
    if (self->is_updating)
        return;
    self->wanted_rate = self->rates[gtk_drop_down_get_selected(self->rate)];
    set_quality(self, sound_of(self)->encoding, _("Change Rate"));
}

static void on_trim_typed(SoundProperties *self, GtkAdjustment *seconds)
{
    if (self->is_updating || !sound_of(self))
        return;
    Stretch kept = sound_of(self)->kept;
    const int frame = (int)lround(gtk_adjustment_get_value(seconds) * sound_of(self)->source.rate);
    if (seconds == self->start)
        kept.start = MIN(frame, kept.end - 1);
    else
        kept.end = frame;
    sound_properties_trim(self, kept, seconds);
}

/* The least above `rate` of the usual ones and the sound's own two, or INT_MAX. */
static int next_rate(const SoundAsset *sound, int rate)
{
    int next = sound->rate > rate ? sound->rate : INT_MAX;
    if (sound->source.rate > rate)
        next = MIN(next, sound->source.rate);
    for (size_t at = 0; at < G_N_ELEMENTS(usual_rates); at++) {
        if (usual_rates[at] > rate)
            next = MIN(next, usual_rates[at]);
    }
    return next;
}

static void show_rates(SoundProperties *self, const SoundAsset *sound)
{
    g_auto(GStrv) names = g_new0(char *, RATES_MAX + 1);
    guint selected = 0;
    int rate = 0;
    for (guint at = 0; (rate = next_rate(sound, rate)) <= sound_rate_max(sound->encoding); at++) {
        g_autofree char *size = size_with(sound, sound->encoding, rate);
        names[at] = g_strdup_printf(_("%d Hz · %s"), rate, size);
        self->rates[at] = rate;
        selected = rate == sound->rate ? at : selected;
    }
    choices_show(self->rate, (const char *const *)names, selected);
}

/* To the digits that are shown, or a visit to the field would round them, and so trim. */
static void show_seconds(GtkAdjustment *seconds, const Recording *source, int frame)
{
    gtk_adjustment_set_upper(seconds,
                             ceil(1000.0 * recording_length(source) / source->rate) / 1000);
    gtk_adjustment_set_value(seconds, round(1000.0 * frame / source->rate) / 1000);
}

static void sound_properties_class_init(SoundPropertiesClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_template_from_resource(widget, UI_PATH "sound/sound_properties.ui");
    gtk_widget_class_bind_template_child(widget, SoundProperties, encodings);
    gtk_widget_class_bind_template_child(widget, SoundProperties, rate);
    gtk_widget_class_bind_template_child(widget, SoundProperties, start);
    gtk_widget_class_bind_template_child(widget, SoundProperties, end);
    gtk_widget_class_bind_template_child(widget, SoundProperties, source);
    gtk_widget_class_bind_template_callback(widget, on_rate_chosen);
    gtk_widget_class_bind_template_callback(widget, on_trim_typed);
}

static void sound_properties_init(SoundProperties *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

void sound_properties_show(SoundProperties *self, Document *document)
{
    const SoundAsset *sound = (const SoundAsset *)document_asset(document);
    if (sound->asset.id != self->shown ||
        sound->rate != sound_usable_rate(sound->encoding, self->wanted_rate))
        self->wanted_rate = sound->rate;
    self->document = document;
    self->shown = sound->asset.id;

    self->is_updating = true;
    for (SoundEncoding encoding = 0; encoding <= SOUND_ADPCM_2; encoding++) {
        g_autofree char *size = size_with(sound, encoding, self->wanted_rate);
        label_update(GTK_LABEL(gtk_grid_get_child_at(self->encodings, 1, (int)encoding)), size);
    }
    show_rates(self, sound);
    show_seconds(self->start, &sound->source, sound->kept.start);
    show_seconds(self->end, &sound->source, sound->kept.end);
    g_autofree char *source = recording_describe(&sound->source);
    label_update(self->source, source);
    self->is_updating = false;
}

void sound_properties_set_encoding(SoundProperties *self, SoundEncoding encoding)
{
    set_quality(self, encoding, _("Change Encoding"));
}

void sound_properties_trim(SoundProperties *self, Stretch kept, const void *source)
{
    g_autoptr(Project) project = project_copy(document_project(self->document));
    sound_set_trim(project_edit(project, self->shown), kept);
    document_commit_gesture(self->document, project, _("Trim"), source);
}
