#include "editor/room/room_page.h"

#include <glib/gi18n.h>

#include "editor/room/autoplay/replay_bar.h"
#include "editor/room/autoplay/verdict_button.h"
#include "editor/room/brick_picker.h"
#include "editor/room/game_view.h"
#include "editor/room/room_actions.h"
#include "editor/room/room_grids.h"
#include "editor/room/room_properties.h"
#include "editor/room/room_tools.h"
#include "editor/room/room_view.h"
#include "editor/room/room_words.h"

struct _RoomPage {
    Page parent;
    RoomSession *session;
    GSimpleActionGroup *actions;

    GtkStack *screens;
    GtkWidget *editing_screen;
    RoomView *view;
    GameView *game;
    GameView *preview;
    RoomGrids *grids;
    BrickPicker *picker;
    RoomProperties *properties;
    GtkAdjustment *cut_depth;
    VerdictButton *verdict;
    ReplayBar *replay_bar;
    GtkWidget *tool_buttons;
    GtkWidget *view_buttons;
    GtkWidget *play_buttons;
};

G_DEFINE_FINAL_TYPE(RoomPage, room_page, GRAVEDIT_TYPE_PAGE)

static void show_status(RoomPage *self)
{
    g_autofree char *place = room_words_place(self->session);
    g_autofree char *facts = room_words_facts(self->session);
    page_set_status(GRAVEDIT_PAGE(self), place, room_words_hint(self->session), facts);
}

static gboolean grab_focus(GtkWidget *widget)
{
    RoomPage *self = GRAVEDIT_ROOM_PAGE(widget);
    return gtk_widget_grab_focus(self->session->playback.is_on ? GTK_WIDGET(self->game)
                                                               : GTK_WIDGET(self->view));
}

static void on_session_changed(RoomPage *self)
{
    const RoomSession *session = self->session;
    const bool is_playing = session->playback.is_on;
    if (is_playing != page_status(GRAVEDIT_PAGE(self))->is_playing) {
        gtk_stack_set_visible_child(self->screens,
                                    is_playing ? GTK_WIDGET(self->game) : self->editing_screen);
        gtk_widget_set_visible(self->view_buttons, !is_playing);
        gtk_widget_set_visible(self->play_buttons, is_playing);
        grab_focus(GTK_WIDGET(self));
        page_set_playing(GRAVEDIT_PAGE(self), is_playing);
    }
    gtk_widget_set_visible(self->tool_buttons, !session->playback.replay);
    gtk_widget_set_visible(GTK_WIDGET(self->replay_bar), session->playback.replay != NULL);
    gtk_adjustment_set_value(self->cut_depth, session->viewpoint.cut_depth);
    room_tool_actions_update(G_ACTION_MAP(self->actions), session);
    room_play_actions_update(G_ACTION_MAP(self->actions), session);
    room_autoplay_actions_update(G_ACTION_MAP(self->actions), session);
    show_status(self);
}

static void on_cut_depth_changed(RoomPage *self)
{
    viewpoint_cut(&self->session->viewpoint,
                  (int)lround(gtk_adjustment_get_value(self->cut_depth)));
    room_session_changed(self->session);
}

static void attach(Page *page)
{
    RoomPage *self = GRAVEDIT_ROOM_PAGE(page);
    RoomSession *session = self->session = room_session_new(page_document(page));
    room_view_attach(self->view, session);
    game_view_attach(self->game, session);
    game_view_take_control(self->game);
    game_view_attach(self->preview, session);
    room_grids_attach(self->grids, session);
    brick_picker_attach(self->picker, session);
    room_properties_attach(self->properties, session);
    verdict_button_attach(self->verdict, session);
    replay_bar_attach(self->replay_bar, session);

    GActionMap *actions = G_ACTION_MAP(self->actions);
    room_tool_actions_add(actions, session);
    room_edit_actions_add(actions, session);
    room_clipboard_actions_add(actions, GTK_WIDGET(self));
    room_play_actions_add(actions, session);
    room_autoplay_actions_add(actions, GTK_WIDGET(self));
    gtk_widget_insert_action_group(GTK_WIDGET(self), "room", G_ACTION_GROUP(actions));
    commands_install_on_canvas(room_commands, GTK_WIDGET(self->view));
    commands_install_on_canvas(room_commands, GTK_WIDGET(self->grids));
    commands_install_on_canvas(room_steering_keys, GTK_WIDGET(self->game));

    room_session_connect(session, "changed", G_CALLBACK(on_session_changed), self);
    room_session_connect(session, "aimed", G_CALLBACK(show_status), self);
}

static void show(Page *page, const Asset *asset)
{
    RoomSession *session = GRAVEDIT_ROOM_PAGE(page)->session;
    if (asset) {
        room_session_show(session, (const RoomAsset *)asset);
    } else {
        room_tools_release(session);
        room_set_playing(session, false);
    }
}

static void reveal(Page *page, const Place *place)
{
    RoomPage *self = GRAVEDIT_ROOM_PAGE(page);
    RoomSession *session = self->session;
    if (place->kind == PLACE_FIELD) {
        room_properties_focus(self->properties, place->field);
        return;
    }
    room_set_playing(session, false);
    grab_focus(GTK_WIDGET(self));
    if (place->kind == PLACE_CELL)
        room_tools_hover(session, room_aim_at(session, (Spot){place->cell, WALL_NONE}, 0));
}

static void play(Page *page, bool playing)
{
    room_set_playing(GRAVEDIT_ROOM_PAGE(page)->session, playing);
}

static void finalize(GObject *object)
{
    RoomPage *self = GRAVEDIT_ROOM_PAGE(object);
    g_object_unref(self->actions);
    g_object_unref(self->session);
    G_OBJECT_CLASS(room_page_parent_class)->finalize(object);
}

static void room_page_class_init(RoomPageClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    PageClass *page = GRAVEDIT_PAGE_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = finalize;
    widget->grab_focus = grab_focus;
    page->commands = room_commands;
    page->attach = attach;
    page->show = show;
    page->reveal = reveal;
    page->play = play;

    g_type_ensure(GRAVEDIT_TYPE_BRICK_PICKER);
    g_type_ensure(GRAVEDIT_TYPE_GAME_VIEW);
    g_type_ensure(GRAVEDIT_TYPE_REPLAY_BAR);
    g_type_ensure(GRAVEDIT_TYPE_ROOM_GRIDS);
    g_type_ensure(GRAVEDIT_TYPE_ROOM_PROPERTIES);
    g_type_ensure(GRAVEDIT_TYPE_ROOM_VIEW);
    g_type_ensure(GRAVEDIT_TYPE_VERDICT_BUTTON);
    gtk_widget_class_set_template_from_resource(widget, UI_PATH "room/room_page.ui");
    gtk_widget_class_bind_template_child(widget, RoomPage, screens);
    gtk_widget_class_bind_template_child(widget, RoomPage, editing_screen);
    gtk_widget_class_bind_template_child(widget, RoomPage, view);
    gtk_widget_class_bind_template_child(widget, RoomPage, game);
    gtk_widget_class_bind_template_child(widget, RoomPage, preview);
    gtk_widget_class_bind_template_child(widget, RoomPage, grids);
    gtk_widget_class_bind_template_child(widget, RoomPage, picker);
    gtk_widget_class_bind_template_child(widget, RoomPage, properties);
    gtk_widget_class_bind_template_child(widget, RoomPage, cut_depth);
    gtk_widget_class_bind_template_child(widget, RoomPage, verdict);
    gtk_widget_class_bind_template_child(widget, RoomPage, replay_bar);
    gtk_widget_class_bind_template_child(widget, RoomPage, tool_buttons);
    gtk_widget_class_bind_template_child(widget, RoomPage, view_buttons);
    gtk_widget_class_bind_template_child(widget, RoomPage, play_buttons);
    gtk_widget_class_bind_template_callback(widget, on_cut_depth_changed);
}

static void room_page_init(RoomPage *self)
{
    self->actions = g_simple_action_group_new();
    gtk_widget_init_template(GTK_WIDGET(self));
}

RoomSession *room_page_session(RoomPage *self)
{
    return self->session;
}

void room_page_add_room(Document *document, GtkWidget *near)
{
    const Room empty = room_empty();
    Asset *room = &room_asset_new(&empty)->asset;
    /* Not translated: the game could not show it in every language. */
    g_autofree char *title =
        g_strdup_printf("Room %d", project_count(document_project(document), ASSET_ROOM) + 1);
    asset_set_name(room, title);
    document_add(document, room, _("New Room"));
}
