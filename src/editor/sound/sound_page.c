#include "editor/sound/sound_page.h"

#include <glib/gi18n.h>

#include "editor/sound/sound_properties.h"
#include "editor/sound/waveform.h"
#include "project/sound/mastering.h"

enum { KEY_STEPS_IN_VIEW = 200 };

struct _SoundPage {
    Page parent;
    const SoundAsset *sound; /* the document's; NULL while another page is shown */
    Audition *audition;
    GSimpleActionGroup *actions;
    bool loops;

    Waveform *waveform;
    SoundProperties *properties;
    GtkSpinner *spinner;
};

G_DEFINE_FINAL_TYPE(SoundPage, sound_page, GRAVEDIT_TYPE_PAGE)

static const Command commands[] = {
    {"sound.play", N_("Play or Stop the Sound"), "Return|KP_Enter", KEYS_ON_CANVAS},
    {"sound.stop", N_("Stop the Sound"), "Escape"},
    {"sound.loop", N_("Play Over and Over"), "l"},
    {"sound.normalise", N_("Make It as Loud as It Can Be"), "n"},
    {"sound.trim-silence", N_("Trim the Silence at Both Ends"), "t"},
    {"sound.keep-all", N_("Keep the Whole Recording"), "<Control>a"},
    {"sound.move-start(-1)", N_("Start Earlier"), "Left", KEYS_ON_CANVAS},
    {"sound.move-start(1)", N_("Start Later"), "Right", KEYS_ON_CANVAS},
    {"sound.move-end(-1)", N_("End Earlier"), "<Shift>Left", KEYS_ON_CANVAS},
    {"sound.move-end(1)", N_("End Later"), "<Shift>Right", KEYS_ON_CANVAS},
    {"sound.encoding::pcm", N_("Encode as 8-Bit PCM"), "1"},
    {"sound.encoding::adpcm4", N_("Encode as 4-Bit ADPCM"), "2"},
    {"sound.encoding::adpcm2.6", N_("Encode as 2.6-Bit ADPCM"), "3"},
    {"sound.encoding::adpcm2", N_("Encode as 2-Bit ADPCM"), "4"},
    {"sound.zoom(1)", N_("Zoom In"), "plus|equal|KP_Add"},
    {"sound.zoom(-1)", N_("Zoom Out"), "minus|KP_Subtract"},
    {"sound.fit", N_("Show the Whole Recording"), "<Control>0"},
    {0},
};

static void show_status(SoundPage *self)
{
    if (!self->sound)
        return;
    Lane lane = LANE_RECORDING;
    const double seconds = waveform_pointed(self->waveform, &lane);
    g_autofree char *place = seconds < 0 ? NULL : g_strdup_printf(_("%.3f s"), seconds);
    const size_t size = sound_heard_size(self->sound);
    g_autofree char *facts =
        g_strdup_printf(ngettext("%.3f s · %d Hz · %zu byte", "%.3f s · %d Hz · %zu bytes", size),
                        sound_seconds(self->sound), self->sound->rate, size);
    page_set_status(GRAVEDIT_PAGE(self), place,
                    place && lane == LANE_HEARD
                        ? _("Click to play from here · Drag over the part to keep")
                        : _("Drag an end, or over the part to keep · Enter plays"),
                    facts);
}

static void on_audition_changed(SoundPage *self)
{
    waveform_show(self->waveform, self->sound, self->audition);
    gtk_spinner_set_spinning(self->spinner, self->sound && !audition_heard(self->audition));
    page_set_playing(GRAVEDIT_PAGE(self), audition_is_playing(self->audition));
}

static void play(Page *page, bool playing)
{
    SoundPage *self = GRAVEDIT_SOUND_PAGE(page);
    if (playing)
        audition_play(self->audition, 0, self->loops);
    else
        audition_stop(self->audition);
}

static void on_play(GSimpleAction *action, GVariant *parameter, void *page)
{
    play(page, !page_status(page)->is_playing);
}

static void on_stop(GSimpleAction *action, GVariant *parameter, void *page)
{
    play(page, false);
}

static void on_loop(GSimpleAction *action, GVariant *state, void *page)
{
    GRAVEDIT_SOUND_PAGE(page)->loops = g_variant_get_boolean(state);
    g_simple_action_set_state(action, state);
    play(page, page_status(page)->is_playing);
}

static void on_sought(SoundPage *self, double seconds)
{
    audition_play(self->audition, seconds, self->loops);
}

static void on_normalise(GSimpleAction *action, GVariant *state, void *page)
{
    g_autoptr(Project) project = project_copy(document_project(page_document(page)));
    SoundAsset *sound = project_edit(project, GRAVEDIT_SOUND_PAGE(page)->sound->asset.id);
    sound->normalised = g_variant_get_boolean(state);
    document_commit(page_document(page), project, _("Normalise"));
}

static void on_encoding(GSimpleAction *action, GVariant *id, void *page)
{
    sound_properties_set_encoding(GRAVEDIT_SOUND_PAGE(page)->properties,
                                  (SoundEncoding)action_word_index(id, sound_encoding_ids));
}

static void on_trimmed(SoundPage *self, int start, int end)
{
    document_end_gesture(page_document(GRAVEDIT_PAGE(self)));
    sound_properties_trim(self->properties, (Stretch){start, end}, self);
}

static void on_trim_silence(GSimpleAction *action, GVariant *parameter, void *page)
{
    const Stretch audible = sound_audible_stretch(GRAVEDIT_SOUND_PAGE(page)->sound);
    on_trimmed(page, audible.start, audible.end);
}

static void on_keep_all(GSimpleAction *action, GVariant *parameter, void *page)
{
    on_trimmed(page, 0, INT_MAX);
}

/* Finer, the nearer the view. */
static int key_distance(SoundPage *self, GVariant *steps)
{
    const Stretch view = waveform_picture(self->waveform)->view;
    return g_variant_get_int32(steps) * MAX(1, (view.end - view.start) / KEY_STEPS_IN_VIEW);
}

static void on_move_start(GSimpleAction *action, GVariant *steps, void *page)
{
    SoundPage *self = page;
    Stretch kept = self->sound->kept;
    kept.start = MIN(kept.start + key_distance(self, steps), kept.end - 1);
    sound_properties_trim(self->properties, kept, action);
}

static void on_move_end(GSimpleAction *action, GVariant *steps, void *page)
{
    SoundPage *self = page;
    Stretch kept = self->sound->kept;
    kept.end += key_distance(self, steps);
    sound_properties_trim(self->properties, kept, action);
}

static void on_zoom(GSimpleAction *action, GVariant *steps, void *page)
{
    waveform_zoom(GRAVEDIT_SOUND_PAGE(page)->waveform, g_variant_get_int32(steps));
}

static void on_fit(GSimpleAction *action, GVariant *parameter, void *page)
{
    waveform_fit(GRAVEDIT_SOUND_PAGE(page)->waveform);
}

static void show(Page *page, const Asset *asset)
{
    SoundPage *self = GRAVEDIT_SOUND_PAGE(page);
    self->sound = (const SoundAsset *)asset;
    audition_set_sound(self->audition, self->sound);
    if (!asset)
        return;
    GActionMap *actions = G_ACTION_MAP(self->actions);
    action_show_state(actions, "normalise", g_variant_new_boolean(self->sound->normalised));
    action_show_state(actions, "encoding",
                      g_variant_new_string(sound_encoding_ids[self->sound->encoding]));
    sound_properties_show(self->properties, page_document(page));
    show_status(self);
}

static void attach(Page *page)
{
    commands_install_on_canvas(commands, GTK_WIDGET(GRAVEDIT_SOUND_PAGE(page)->waveform));
}

static gboolean grab_focus(GtkWidget *widget)
{
    return gtk_widget_grab_focus(GTK_WIDGET(GRAVEDIT_SOUND_PAGE(widget)->waveform));
}

static void dispose(GObject *object)
{
    SoundPage *self = GRAVEDIT_SOUND_PAGE(object);
    /* Its work on another thread may keep the audition alive, but must not make it play. */
    if (self->audition)
        show(GRAVEDIT_PAGE(self), NULL);
    g_clear_object(&self->audition);
    g_clear_object(&self->actions);
    G_OBJECT_CLASS(sound_page_parent_class)->dispose(object);
}

static void sound_page_class_init(SoundPageClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    PageClass *page = GRAVEDIT_PAGE_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = dispose;
    widget->grab_focus = grab_focus;
    page->commands = commands;
    page->attach = attach;
    page->show = show;
    page->play = play;

    g_type_ensure(GRAVEDIT_TYPE_SOUND_PROPERTIES);
    g_type_ensure(GRAVEDIT_TYPE_WAVEFORM);
    gtk_widget_class_set_template_from_resource(widget, UI_PATH "sound/sound_page.ui");
    gtk_widget_class_bind_template_child(widget, SoundPage, waveform);
    gtk_widget_class_bind_template_child(widget, SoundPage, properties);
    gtk_widget_class_bind_template_child(widget, SoundPage, spinner);
    gtk_widget_class_bind_template_callback(widget, on_trimmed);
    gtk_widget_class_bind_template_callback(widget, on_sought);
    gtk_widget_class_bind_template_callback(widget, show_status);
}

static void sound_page_init(SoundPage *self)
{
    static const GActionEntry entries[] = {
        {"play", on_play},
        {"stop", on_stop},
        {"loop", NULL, NULL, "false", on_loop},
        {"normalise", NULL, NULL, "false", on_normalise},
        {"encoding", on_encoding, "s", "'pcm'"},
        {"trim-silence", on_trim_silence},
        {"keep-all", on_keep_all},
        {"move-start", on_move_start, "i"},
        {"move-end", on_move_end, "i"},
        {"zoom", on_zoom, "i"},
        {"fit", on_fit},
    };
    self->actions = g_simple_action_group_new();
    g_action_map_add_action_entries(G_ACTION_MAP(self->actions), entries, G_N_ELEMENTS(entries),
                                    self);
    gtk_widget_insert_action_group(GTK_WIDGET(self), "sound", G_ACTION_GROUP(self->actions));
    gtk_widget_init_template(GTK_WIDGET(self));
    self->audition = g_object_new(GRAVEDIT_TYPE_AUDITION, NULL);
    g_signal_connect_object(self->audition, "changed", G_CALLBACK(on_audition_changed), self,
                            G_CONNECT_SWAPPED);
}

void sound_page_add_sound(Document *document, GtkWidget *near)
{
    gtk_widget_activate_action(near, "win.import", NULL);
}
