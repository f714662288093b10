#include "editor/sprite/sprite_page.h"

#include "editor/animation/cost_panel.h"
#include "editor/animation/stage_preview.h"
#include "editor/canvas/canvas_actions.h"
#include "editor/canvas/pen_options.h"
#include "editor/canvas/toolbox.h"
#include "editor/sprite/attribute_panel.h"
#include "editor/sprite/frame_strip.h"
#include "editor/sprite/layer_list.h"
#include "editor/sprite/palette_panel.h"
#include "editor/sprite/sprite_actions.h"
#include "editor/sprite/sprite_preview.h"
#include "editor/sprite/sprite_properties.h"
#include "editor/sprite/sprite_words.h"
#include "editor/sprite/view_bar.h"

struct _SpritePage {
    Page parent;
    SpriteSession *session;
    GSimpleActionGroup *actions;

    PixelCanvas *canvas;
    PenOptions *pen_options;
    ViewBar *view_bar;
    FrameStrip *strip;
    GtkScrollbar *strip_scroll;
    SpritePreview *preview;
    StagePreview *stage;
    PalettePanel *palette;
    AttributePanel *attributes;
    LayerList *layers;
    SpriteProperties *properties;
    CostPanel *costs;
};

G_DEFINE_FINAL_TYPE(SpritePage, sprite_page, GRAVEDIT_TYPE_PAGE)

static void show_status(SpritePage *self)
{
    g_autofree char *place = sprite_words_place(self->session);
    g_autofree char *facts = sprite_words_facts(self->session);
    page_set_status(GRAVEDIT_PAGE(self), place, sprite_words_hint(self->session), facts);
}

static void show_playing(SpritePage *self)
{
    const bool is_playing = self->session->player != 0 || stage_preview_is_playing(self->stage);
    if (is_playing != page_status(GRAVEDIT_PAGE(self))->is_playing)
        page_set_playing(GRAVEDIT_PAGE(self), is_playing);
}

/* The session tells the canvas of every change of its own. */
static void on_canvas_changed(SpritePage *self)
{
    const SpriteSession *session = self->session;
    show_playing(self);
    sprite_view_actions_update(G_ACTION_MAP(self->actions), session);
    sprite_edit_actions_update(G_ACTION_MAP(self->actions), session);
    show_status(self);
}

static gboolean grab_focus(GtkWidget *widget)
{
    return gtk_widget_grab_focus(GTK_WIDGET(GRAVEDIT_SPRITE_PAGE(widget)->canvas));
}

static void attach(Page *page)
{
    SpritePage *self = GRAVEDIT_SPRITE_PAGE(page);
    SpriteSession *session = self->session = sprite_session_new(page_document(page), self->canvas);
    GActionMap *actions = G_ACTION_MAP(self->actions);
    pen_options_attach(self->pen_options, self->canvas);
    view_bar_attach(self->view_bar, session);
    frame_strip_attach(self->strip, session, self->strip_scroll);
    sprite_preview_attach(self->preview, session);
    stage_preview_attach(self->stage, page_document(page));
    palette_panel_attach(self->palette, session);
    attribute_panel_attach(self->attributes, session);
    layer_list_attach(self->layers, session, actions);
    sprite_properties_attach(self->properties, session);

    canvas_actions_install(self->canvas, GTK_WIDGET(self));
    sprite_view_actions_add(actions, session);
    sprite_edit_actions_add(actions, session);
    gtk_widget_insert_action_group(GTK_WIDGET(self), "sprite", G_ACTION_GROUP(actions));
    commands_install_on_canvas(sprite_commands, GTK_WIDGET(self->canvas));
    commands_install_on_canvas(sprite_commands, GTK_WIDGET(self->strip));
    g_signal_connect_swapped(self->canvas, "changed", G_CALLBACK(on_canvas_changed), self);
    g_signal_connect_swapped(self->canvas, "hovered", G_CALLBACK(show_status), self);
    g_signal_connect_swapped(self->stage, "playing-changed", G_CALLBACK(show_playing), self);
}

static void show(Page *page, const Asset *asset)
{
    SpritePage *self = GRAVEDIT_SPRITE_PAGE(page);
    if (asset) {
        sprite_session_show(self->session, (const SpriteAsset *)asset);
    } else {
        easel_settle(&self->canvas->easel);
        sprite_session_play(self->session, false);
    }
    stage_preview_show(self->stage, asset ? asset->id : ASSET_NONE);
    cost_panel_show(self->costs, page_document(page), asset ? asset->id : ASSET_NONE);
}

static void reveal(Page *page, const Place *place)
{
    SpritePage *self = GRAVEDIT_SPRITE_PAGE(page);
    if (place->kind == PLACE_FIELD) {
        gtk_widget_child_focus(GTK_WIDGET(self->palette), GTK_DIR_TAB_FORWARD);
        return;
    }
    sprite_session_play(self->session, false);
    self->session->frame = place->frame;
    sprite_session_set_view(self->session, SPRITE_VIEW_PIXELS);
    if (place->kind == PLACE_PIXEL)
        pixel_canvas_reveal(self->canvas, place->pixel);
    grab_focus(GTK_WIDGET(self));
}

/* A sprite that has an animation plays that, and leaves the canvas free for drawing. */
static void play(Page *page, bool playing)
{
    SpritePage *self = GRAVEDIT_SPRITE_PAGE(page);
    const bool has_stage = stage_preview_play(self->stage, playing);
    sprite_session_play(self->session, playing && !has_stage);
}

static void finalize(GObject *object)
{
    SpritePage *self = GRAVEDIT_SPRITE_PAGE(object);
    g_object_unref(self->actions);
    g_object_unref(self->session);
    G_OBJECT_CLASS(sprite_page_parent_class)->finalize(object);
}

static void sprite_page_class_init(SpritePageClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    PageClass *page = GRAVEDIT_PAGE_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = finalize;
    widget->grab_focus = grab_focus;
    page->commands = sprite_commands;
    page->attach = attach;
    page->show = show;
    page->reveal = reveal;
    page->play = play;

    g_type_ensure(GRAVEDIT_TYPE_ATTRIBUTE_PANEL);
    g_type_ensure(GRAVEDIT_TYPE_COST_PANEL);
    g_type_ensure(GRAVEDIT_TYPE_FRAME_STRIP);
    g_type_ensure(GRAVEDIT_TYPE_LAYER_LIST);
    g_type_ensure(GRAVEDIT_TYPE_PALETTE_PANEL);
    g_type_ensure(GRAVEDIT_TYPE_PEN_OPTIONS);
    g_type_ensure(GRAVEDIT_TYPE_PIXEL_CANVAS);
    g_type_ensure(GRAVEDIT_TYPE_SPRITE_PREVIEW);
    g_type_ensure(GRAVEDIT_TYPE_SPRITE_PROPERTIES);
    g_type_ensure(GRAVEDIT_TYPE_STAGE_PREVIEW);
    g_type_ensure(GRAVEDIT_TYPE_TOOLBOX);
    g_type_ensure(GRAVEDIT_TYPE_VIEW_BAR);
    gtk_widget_class_set_template_from_resource(widget, UI_PATH "sprite/sprite_page.ui");
    gtk_widget_class_bind_template_child(widget, SpritePage, canvas);
    gtk_widget_class_bind_template_child(widget, SpritePage, pen_options);
    gtk_widget_class_bind_template_child(widget, SpritePage, view_bar);
    gtk_widget_class_bind_template_child(widget, SpritePage, strip);
    gtk_widget_class_bind_template_child(widget, SpritePage, strip_scroll);
    gtk_widget_class_bind_template_child(widget, SpritePage, preview);
    gtk_widget_class_bind_template_child(widget, SpritePage, stage);
    gtk_widget_class_bind_template_child(widget, SpritePage, palette);
    gtk_widget_class_bind_template_child(widget, SpritePage, attributes);
    gtk_widget_class_bind_template_child(widget, SpritePage, layers);
    gtk_widget_class_bind_template_child(widget, SpritePage, properties);
    gtk_widget_class_bind_template_child(widget, SpritePage, costs);
}

static void sprite_page_init(SpritePage *self)
{
    self->actions = g_simple_action_group_new();
    gtk_widget_init_template(GTK_WIDGET(self));
}

SpriteSession *sprite_page_session(SpritePage *self)
{
    return self->session;
}
