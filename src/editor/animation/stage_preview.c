#include "editor/animation/stage_preview.h"

#include <glib/gi18n.h>

#include "editor/animation/stage_view.h"
#include "editor/widgets/commands.h"
#include "editor/widgets/rows.h"

struct _StagePreview {
    AdwBin parent;
    AnimationSession *session;
    GArray *offered; /* of AssetId */
    bool is_updating;

    StageView *stage;
    GtkButton *play_button;
    GtkDropDown *animations;
};

G_DEFINE_FINAL_TYPE(StagePreview, stage_preview, ADW_TYPE_BIN)

static guint playing_signal;

static const Command keys[] = {{"preview.stop", N_("Stop the Animation"), "Escape"}, {0}};

static void on_session_changed(StagePreview *self)
{
    const bool is_playing = self->session->is_playing;
    gtk_button_set_icon_name(self->play_button, is_playing ? "media-playback-pause-symbolic"
                                                           : "media-playback-start-symbolic");
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "preview.stop", is_playing);
    g_signal_emit(self, playing_signal, 0);
}

static void on_chosen(StagePreview *self)
{
    const guint selected = gtk_drop_down_get_selected(self->animations);
    if (self->is_updating || selected >= self->offered->len)
        return;
    animation_session_show(self->session,
                           project_find_animation(document_project(self->session->document),
                                                  g_array_index(self->offered, AssetId, selected)));
}

static void on_play(GtkWidget *widget, const char *action, GVariant *parameter)
{
    StagePreview *self = GRAVEDIT_STAGE_PREVIEW(widget);
    stage_preview_play(self, !self->session->is_playing);
}

static void finalize(GObject *object)
{
    StagePreview *self = GRAVEDIT_STAGE_PREVIEW(object);
    g_clear_object(&self->session);
    g_array_unref(self->offered);
    G_OBJECT_CLASS(stage_preview_parent_class)->finalize(object);
}

static void stage_preview_class_init(StagePreviewClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = finalize;
    playing_signal = g_signal_new("playing-changed", GRAVEDIT_TYPE_STAGE_PREVIEW, G_SIGNAL_RUN_LAST,
                                  0, NULL, NULL, NULL, G_TYPE_NONE, 0);
    g_type_ensure(GRAVEDIT_TYPE_STAGE_VIEW);
    gtk_widget_class_set_template_from_resource(widget, UI_PATH "animation/stage_preview.ui");
    gtk_widget_class_bind_template_child(widget, StagePreview, stage);
    gtk_widget_class_bind_template_child(widget, StagePreview, play_button);
    gtk_widget_class_bind_template_child(widget, StagePreview, animations);
    gtk_widget_class_bind_template_callback(widget, on_chosen);
    gtk_widget_class_install_action(widget, "preview.play", NULL, on_play);
    gtk_widget_class_install_action(widget, "preview.stop", NULL, on_play);
}

static void stage_preview_init(StagePreview *self)
{
    self->offered = g_array_new(false, false, sizeof(AssetId));
    gtk_widget_init_template(GTK_WIDGET(self));
}

void stage_preview_attach(StagePreview *self, Document *document)
{
    self->session = animation_session_new(document);
    stage_view_attach(self->stage, self->session);
    animation_session_connect(self->session, "changed", G_CALLBACK(on_session_changed), self);
    commands_install(keys, GTK_WIDGET(self));
}

void stage_preview_show(StagePreview *self, AssetId sprite)
{
    const Project *project = document_project(self->session->document);
    const AssetId shown = self->session->asset ? self->session->asset->asset.id : ASSET_NONE;
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    guint selected = 0;
    g_array_set_size(self->offered, 0);
    for (int position = 0; position < project_count(project, ASSET_ANIMATION); position++) {
        const AnimationAsset *animation = project_animation(project, position);
        if (sprite == ASSET_NONE || !animation_asset_class.needs(&animation->asset, sprite) ||
            !project_find_sprite(project, animation->sprite))
            continue;
        selected = animation->asset.id == shown ? names->len : selected;
        g_array_append_val(self->offered, animation->asset.id);
        g_ptr_array_add(names, animation->asset.name);
    }
    g_ptr_array_add(names, NULL);

    self->is_updating = true;
    choices_show(self->animations, (const char *const *)names->pdata, selected);
    self->is_updating = false;
    gtk_widget_set_visible(GTK_WIDGET(self->animations), self->offered->len > 1);
    gtk_widget_set_visible(GTK_WIDGET(self), self->offered->len > 0);
    if (self->offered->len > 0)
        on_chosen(self);
    else
        stage_preview_play(self, false);
}

bool stage_preview_is_playing(StagePreview *self)
{
    return self->session->is_playing;
}

bool stage_preview_play(StagePreview *self, bool playing)
{
    const bool can_play = self->offered->len > 0;
    if (self->session->is_playing != (playing && can_play))
        animation_session_set_playing(self->session, playing && can_play);
    return can_play;
}
