#include "editor/shell/editors.h"
#include "editor/sprite/sprite_actions.h"
#include "engine/sprite/attributes.h"

static const char *const view_words[] = {"pixels", "mask", "pairs", "result", NULL};

Point direction_from_variant(GVariant *word)
{
    static const char *const words[] = {"left", "right", "up", "down", NULL};
    static const Point directions[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
    return directions[action_word_index(word, words)];
}

static void on_view(GSimpleAction *action, GVariant *word, void *session)
{
    sprite_session_set_view(session, (SpriteView)action_word_index(word, view_words));
}

static void on_half_mask(GSimpleAction *action, GVariant *parameter, void *data)
{
    SpriteSession *session = data;
    session->viewing.half_mask ^= true;
    sprite_session_changed(session);
}

static void on_onion_skin(GSimpleAction *action, GVariant *parameter, void *data)
{
    SpriteSession *session = data;
    session->onion_skin ^= true;
    sprite_session_changed(session);
}

static void on_all_frames(GSimpleAction *action, GVariant *parameter, void *data)
{
    SpriteSession *session = data;
    session->all_frames ^= true;
    sprite_session_changed(session);
}

static void on_place_anchor(GSimpleAction *action, GVariant *parameter, void *data)
{
    SpriteSession *session = data;
    const SpriteView view = session->viewing.view;
    session->places_anchor ^= true;
    sprite_session_set_view(session, view == SPRITE_VIEW_RESULT ? SPRITE_VIEW_PIXELS : view);
}

static void step_frame(SpriteSession *session, int step)
{
    const int count = session->sprite->frame_count;
    sprite_session_go_to_frame(session, (session->frame + step + count) % count);
}

static void on_step_frame(GSimpleAction *action, GVariant *step, void *session)
{
    step_frame(session, g_variant_get_int32(step));
}

/* The mask stands above the top layer. */
static void step_layer(SpriteSession *session, int step)
{
    const int count = session->sprite->layer_count;
    const int row = (session->on_mask ? count : session->layer) + step;
    sprite_session_go_to_layer(session, row >= count ? LAYER_MASK : MAX(row, 0));
}

static void on_arrow(GSimpleAction *action, GVariant *word, void *data)
{
    SpriteSession *session = data;
    Easel *easel = &session->canvas->easel;
    const Point by = direction_from_variant(word);
    if (session->viewing.view == SPRITE_VIEW_RESULT) {
        session->canvas->grab(session, (Point){0}, by, true);
    } else if (easel->selection && tool_selects(easel->tool)) {
        easel_nudge(easel, by);
        pixel_canvas_changed(session->canvas);
    } else if (by.x) {
        step_frame(session, by.x);
    } else {
        step_layer(session, -by.y);
    }
}

static void on_play(GSimpleAction *action, GVariant *parameter, void *data)
{
    SpriteSession *session = data;
    /* As in Aseprite, Enter first of all puts down what is being moved. */
    if (session->canvas->easel.floating.pixels)
        sprite_session_go_to_frame(session, session->frame);
    else
        sprite_session_play(session, !session->player);
}

static void on_stop(GSimpleAction *action, GVariant *parameter, void *data)
{
    SpriteSession *session = data;
    session->places_anchor = false;
    sprite_session_play(session, false);
    sprite_session_changed(session);
}

static void on_step_colour(GSimpleAction *action, GVariant *parameter, void *data)
{
    SpriteSession *session = data;
    SpriteInk *ink = &session->ink;
    const int step = g_variant_get_int32(parameter);
    if (session->sprite->target == TARGET_ZX)
        ink->attribute = (uint8_t)((ink->attribute & ~ATTRIBUTE_INK) |
                                   ((ink->attribute + step) & ATTRIBUTE_INK));
    else
        ink->index = (uint8_t)((ink->index + step + session->colour_count) % session->colour_count);
    sprite_session_changed(session);
}

static void on_edit_palette(GSimpleAction *action, GVariant *parameter, void *data)
{
    SpriteSession *session = data;
    document_select(session->document, session->sprite->palette);
}

void sprite_view_actions_add(GActionMap *actions, SpriteSession *session)
{
    static const GActionEntry entries[] = {
        {"view", on_view, "s", "''"},
        {"half-mask", on_half_mask, NULL, "false"},
        {"onion-skin", on_onion_skin, NULL, "false"},
        {"all-frames", on_all_frames, NULL, "false"},
        {"place-anchor", on_place_anchor, NULL, "false"},
        {"step-frame", on_step_frame, "i"},
        {"arrow", on_arrow, "s"},
        {"play", on_play, NULL, "false"},
        {"stop", on_stop},
        {"step-colour", on_step_colour, "i"},
        {"edit-palette", on_edit_palette},
    };
    g_action_map_add_action_entries(actions, entries, G_N_ELEMENTS(entries), session);
}

void sprite_view_actions_update(GActionMap *actions, const SpriteSession *session)
{
    action_show_state(actions, "view", g_variant_new_string(view_words[session->viewing.view]));
    action_show_state(actions, "half-mask", g_variant_new_boolean(session->viewing.half_mask));
    action_show_state(actions, "onion-skin", g_variant_new_boolean(session->onion_skin));
    action_show_state(actions, "all-frames", g_variant_new_boolean(session->all_frames));
    action_show_state(actions, "place-anchor", g_variant_new_boolean(session->places_anchor));
    action_show_state(actions, "play", g_variant_new_boolean(session->player != 0));
    action_set_enabled(actions, "stop", session->player || session->places_anchor);
    action_set_enabled(actions, "edit-palette",
                       editor_for(ASSET_PALETTE) &&
                           project_find_palette(session->project, session->sprite->palette));
}
