#include "editor/animation/animation_page.h"

#include <glib/gi18n.h>

#include "editor/animation/animation_actions.h"
#include "editor/animation/animation_properties.h"
#include "editor/animation/cost_panel.h"
#include "editor/animation/frame_picker.h"
#include "editor/animation/sequence_entry.h"
#include "editor/animation/stage_tools.h"
#include "editor/animation/stage_view.h"
#include "editor/animation/step_table.h"
#include "editor/animation/timeline.h"
#include "editor/widgets/dialogs.h"

struct _AnimationPage {
    Page parent;
    AnimationSession *session;
    GSimpleActionGroup *actions;
    bool can_edit;

    GtkStack *modes;
    StageView *stage;
    Timeline *timeline;
    GtkAdjustment *scroll;
    GtkWidget *scrollbar;
    SequenceEntry *typed;
    StepTable *table;
    AnimationProperties *properties;
    CostPanel *costs;
    GtkMenuButton *add_button;
    GtkButton *play_button;
    GtkWidget *bands_button;
};

G_DEFINE_FINAL_TYPE(AnimationPage, animation_page, GRAVEDIT_TYPE_PAGE)

static char *words_for_lap(const Reel *reel)
{
    const Animation *animation = &reel->animation;
    const int ticks = (int)animation_ticks_before(animation, animation->step_count);
    const double seconds = ticks / tick_rate_hertz(reel->rate);
    const Point move = animation_moves_before(animation, animation->step_count);
    g_autofree char *length = g_strdup_printf(
        ngettext("%d tick, %.2f s", "%d ticks, %.2f s", (gulong)ticks), ticks, seconds);
    if (move.x == 0 && move.y == 0)
        return g_steal_pointer(&length);
    return g_strdup_printf(_("%s, moving by %d, %d"), length, move.x, move.y);
}

/* While it plays, numbers that race would only cost time. */
static void show_status(AnimationPage *self)
{
    const AnimationSession *session = self->session;
    const Pose pose = animation_session_pose(session);
    g_autofree char *place =
        session->is_playing
            ? g_strdup_printf(_("Playing at %g ticks a second"),
                              tick_rate_hertz(session->reel->rate))
            : g_strdup_printf(_("Tick %lld, at %d, %d"), (long long)session->animator.tick,
                              pose.place.x, pose.place.y);
    g_autofree char *facts = words_for_lap(session->reel);
    page_set_status(GRAVEDIT_PAGE(self), place, stage_tools_hint(session), facts);
}

static void on_ticked(AnimationPage *self)
{
    if (!self->session->is_playing)
        show_status(self);
}

static void on_session_changed(AnimationPage *self)
{
    const AnimationSession *session = self->session;
    page_set_playing(GRAVEDIT_PAGE(self), session->is_playing);
    gtk_button_set_icon_name(self->play_button, session->is_playing
                                                    ? "media-playback-pause-symbolic"
                                                    : "media-playback-start-symbolic");
    gtk_widget_set_visible(self->bands_button, session->reel->sprite->target != TARGET_ZX);
    cost_panel_show(self->costs, session->document, session->asset->sprite);
    stage_actions_update(G_ACTION_MAP(self->actions), session);
    show_status(self);
}

/* It keeps its room, so that the stage does not change size as the table grows. */
static void on_scroll_changed(AnimationPage *self)
{
    const bool is_needed =
        gtk_adjustment_get_upper(self->scroll) > gtk_adjustment_get_page_size(self->scroll);
    gtk_widget_set_opacity(self->scrollbar, is_needed);
}

static void on_zoom(GtkWidget *widget, const char *action, GVariant *way)
{
    AnimationPage *self = GRAVEDIT_ANIMATION_PAGE(widget);
    if (self->can_edit)
        stage_view_zoom(self->stage, g_variant_get_int32(way));
}

static gboolean grab_focus(GtkWidget *widget)
{
    return gtk_widget_grab_focus(GTK_WIDGET(GRAVEDIT_ANIMATION_PAGE(widget)->timeline));
}

static void attach(Page *page)
{
    AnimationPage *self = GRAVEDIT_ANIMATION_PAGE(page);
    AnimationSession *session = self->session = animation_session_new(page_document(page));
    stage_view_attach(self->stage, session);
    stage_view_take_tools(self->stage);
    timeline_attach(self->timeline, session, self->scroll);
    sequence_entry_attach(self->typed, session);
    step_table_attach(self->table, session);
    animation_properties_attach(self->properties, session);
    gtk_menu_button_set_popover(self->add_button, frame_picker_new(session));

    step_actions_add(G_ACTION_MAP(self->actions), GTK_WIDGET(self));
    stage_actions_add(G_ACTION_MAP(self->actions), session);
    commands_install_on_canvas(animation_commands, GTK_WIDGET(self->stage));
    commands_install_on_canvas(animation_commands, GTK_WIDGET(self->timeline));
    animation_session_connect(session, "changed", G_CALLBACK(on_session_changed), self);
    animation_session_connect(session, "ticked", G_CALLBACK(on_ticked), self);
}

static void play(Page *page, bool playing)
{
    AnimationPage *self = GRAVEDIT_ANIMATION_PAGE(page);
    if (self->can_edit)
        animation_session_set_playing(self->session, playing);
}

static void show(Page *page, const Asset *asset)
{
    AnimationPage *self = GRAVEDIT_ANIMATION_PAGE(page);
    const bool can_edit =
        asset && animation_session_show(self->session, (const AnimationAsset *)asset);
    if (!can_edit) {
        play(page, false);
        page_set_status(page, NULL, NULL, NULL);
    }
    if (asset)
        gtk_stack_set_visible_child_name(self->modes, can_edit ? "editor" : "no-sprite");
    if (can_edit != self->can_edit)
        gtk_widget_insert_action_group(GTK_WIDGET(self), "animation",
                                       can_edit ? G_ACTION_GROUP(self->actions) : NULL);
    self->can_edit = can_edit;
}

static void reveal(Page *page, const Place *place)
{
    AnimationPage *self = GRAVEDIT_ANIMATION_PAGE(page);
    if (!self->can_edit)
        return;
    play(page, false);
    if (place->kind == PLACE_FIELD)
        animation_properties_focus(self->properties, place->field);
    else if (place->kind == PLACE_STEP)
        animation_session_choose(self->session,
                                 MIN(place->step, self->session->asset->step_count - 1));
}

static void finalize(GObject *object)
{
    AnimationPage *self = GRAVEDIT_ANIMATION_PAGE(object);
    g_object_unref(self->actions);
    g_object_unref(self->session);
    G_OBJECT_CLASS(animation_page_parent_class)->finalize(object);
}

static void animation_page_class_init(AnimationPageClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    PageClass *page = GRAVEDIT_PAGE_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = finalize;
    widget->grab_focus = grab_focus;
    page->commands = animation_commands;
    page->attach = attach;
    page->show = show;
    page->reveal = reveal;
    page->play = play;

    g_type_ensure(GRAVEDIT_TYPE_ANIMATION_PROPERTIES);
    g_type_ensure(GRAVEDIT_TYPE_COST_PANEL);
    g_type_ensure(GRAVEDIT_TYPE_SEQUENCE_ENTRY);
    g_type_ensure(GRAVEDIT_TYPE_STAGE_VIEW);
    g_type_ensure(GRAVEDIT_TYPE_STEP_TABLE);
    g_type_ensure(GRAVEDIT_TYPE_TIMELINE);
    gtk_widget_class_set_template_from_resource(widget, UI_PATH "animation/animation_page.ui");
    gtk_widget_class_bind_template_child(widget, AnimationPage, modes);
    gtk_widget_class_bind_template_child(widget, AnimationPage, stage);
    gtk_widget_class_bind_template_child(widget, AnimationPage, timeline);
    gtk_widget_class_bind_template_child(widget, AnimationPage, scroll);
    gtk_widget_class_bind_template_child(widget, AnimationPage, scrollbar);
    gtk_widget_class_bind_template_child(widget, AnimationPage, typed);
    gtk_widget_class_bind_template_child(widget, AnimationPage, table);
    gtk_widget_class_bind_template_child(widget, AnimationPage, properties);
    gtk_widget_class_bind_template_child(widget, AnimationPage, costs);
    gtk_widget_class_bind_template_child(widget, AnimationPage, add_button);
    gtk_widget_class_bind_template_child(widget, AnimationPage, play_button);
    gtk_widget_class_bind_template_child(widget, AnimationPage, bands_button);
    gtk_widget_class_bind_template_callback(widget, on_scroll_changed);
    gtk_widget_class_install_action(widget, "view.zoom", "i", on_zoom);
}

static void animation_page_init(AnimationPage *self)
{
    self->actions = g_simple_action_group_new();
    gtk_widget_init_template(GTK_WIDGET(self));
}

AnimationSession *animation_page_session(AnimationPage *self)
{
    return self->session;
}

void animation_page_add_animation(Document *document, GtkWidget *near)
{
    const Project *project = document_project(document);
    const Asset *shown = document_asset(document);
    const AnimationAsset *model = shown ? project_find_animation(project, shown->id) : NULL;
    const SpriteAsset *sprite =
        shown ? project_find_sprite(project, model ? model->sprite : shown->id) : NULL;
    sprite = sprite ? sprite : project_sprite(project, 0);
    if (!sprite) {
        toast(near, _("An animation needs a sprite: draw or import one first"));
        return;
    }
    g_autofree char *name = project_unused_name(project, ASSET_ANIMATION, sprite->asset.name);
    AnimationAsset *animation = animation_asset_new(name, sprite);
    model = project_animation_of(project, sprite->asset.id);
    if (model) {
        animation->backdrop = model->backdrop;
        animation->start = model->start;
        animation->rate = model->rate;
    }
    document_add(document, &animation->asset, _("New Animation"));
}
