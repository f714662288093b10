#include <glib/gi18n.h>

#include "editor/sprite/convert_dialog.h"
#include "editor/sprite/resize_dialog.h"
#include "editor/sprite/sprite_actions.h"
#include "project/animation/mend.h"
#include "project/sprite/convert.h"
#include "project/sprite/frames.h"
#include "project/sprite/layers.h"
#include "project/sprite/mask.h"

static void on_duplicate_frame(GSimpleAction *action, GVariant *parameter, void *data)
{
    SpriteSession *session = data;
    SpriteEdit edit = sprite_session_edit(session);
    sprite_duplicate_frame(edit.sprite, session->frame, &edit.error);
    sprite_session_commit(session, &edit, _("Duplicate Frame"), NULL);
}

static void on_add_frame(GSimpleAction *action, GVariant *parameter, void *data)
{
    SpriteSession *session = data;
    SpriteEdit edit = sprite_session_edit(session);
    sprite_add_empty_frame(edit.sprite, session->frame, &edit.error);
    sprite_session_commit(session, &edit, _("New Empty Frame"), NULL);
}

static void on_delete_frame(GSimpleAction *action, GVariant *parameter, void *data)
{
    SpriteSession *session = data;
    SpriteEdit edit = sprite_session_edit(session);
    if (sprite_delete_frame(edit.sprite, session->frame, &edit.error))
        project_mend_animations(edit.project);
    sprite_session_commit(session, &edit, _("Delete Frame"), NULL);
}

static void on_move_frame(GSimpleAction *action, GVariant *step, void *data)
{
    SpriteSession *session = data;
    SpriteEdit edit = sprite_session_edit(session);
    const int to = session->frame + g_variant_get_int32(step);
    sprite_move_frame(edit.sprite, session->frame, CLAMP(to, 0, edit.sprite->frame_count - 1));
    sprite_session_commit(session, &edit, _("Move Frame"), NULL);
}

static void on_add_layer(GSimpleAction *action, GVariant *parameter, void *data)
{
    SpriteSession *session = data;
    SpriteEdit edit = sprite_session_edit(session);
    sprite_add_layer(edit.sprite, session->layer, &edit.error);
    if (sprite_session_commit(session, &edit, _("New Layer"), NULL))
        sprite_session_go_to_layer(session, session->layer + 1);
}

static void on_delete_layer(GSimpleAction *action, GVariant *parameter, void *data)
{
    SpriteSession *session = data;
    SpriteEdit edit = sprite_session_edit(session);
    sprite_delete_layer(edit.sprite, session->layer, &edit.error);
    sprite_session_commit(session, &edit, _("Delete Layer"), NULL);
}

static void on_move_layer(GSimpleAction *action, GVariant *step, void *data)
{
    SpriteSession *session = data;
    SpriteEdit edit = sprite_session_edit(session);
    const int to =
        CLAMP(session->layer + g_variant_get_int32(step), 0, edit.sprite->layer_count - 1);
    sprite_swap_layers(edit.sprite, session->layer, to);
    sprite_session_commit(session, &edit, _("Move Layer"), NULL);
    sprite_session_go_to_layer(session, to);
}

static void on_merge_layer(GSimpleAction *action, GVariant *parameter, void *data)
{
    SpriteSession *session = data;
    const int layer = session->layer;
    SpriteEdit edit = sprite_session_edit(session);
    sprite_merge_layer_down(edit.sprite, layer, &edit.error);
    if (sprite_session_commit(session, &edit, _("Merge Layer Down"), NULL))
        sprite_session_go_to_layer(session, layer - 1);
}

/* The parameter is a layer's position, or -1 for the current one. */
static Layer *layer_of(const SpriteSession *session, const SpriteEdit *edit, GVariant *parameter)
{
    const int position = g_variant_get_int32(parameter);
    return &edit->sprite->layers[position < 0 ? session->layer : position];
}

static void on_hide_layer(GSimpleAction *action, GVariant *position, void *session)
{
    SpriteEdit edit = sprite_session_edit(session);
    layer_of(session, &edit, position)->hidden ^= true;
    sprite_session_commit(session, &edit, _("Show or Hide Layer"), NULL);
}

static void on_lock_layer(GSimpleAction *action, GVariant *position, void *session)
{
    SpriteEdit edit = sprite_session_edit(session);
    layer_of(session, &edit, position)->locked ^= true;
    sprite_session_commit(session, &edit, _("Lock or Unlock Layer"), NULL);
}

/* The selection, or else the frame, or all of them. */
static void reshape(SpriteSession *session, Reshape how, const char *name)
{
    if (session->canvas->easel.selection) {
        easel_reshape(&session->canvas->easel, how);
        pixel_canvas_changed(session->canvas);
        return;
    }
    SpriteEdit edit = sprite_session_edit(session);
    if (session->all_frames)
        sprite_reshape(edit.sprite, how, &edit.error);
    else
        frame_reshape(edit.sprite, &edit.sprite->frames[session->frame], how);
    sprite_session_commit(session, &edit, name, NULL);
}

static void on_turn(GSimpleAction *action, GVariant *word, void *session)
{
    static const char *const words[] = {"flip-across", "flip-down", "right", "left", NULL};
    const ReshapeKind kind = (ReshapeKind)action_word_index(word, words);
    reshape(session, (Reshape){kind}, kind < RESHAPE_TURN_RIGHT ? _("Flip") : _("Rotate"));
}

static void on_shift(GSimpleAction *action, GVariant *word, void *session)
{
    const Point by = direction_from_variant(word);
    reshape(session, (Reshape){RESHAPE_SHIFT, {by.x, by.y}}, _("Shift"));
}

static void on_crop(GSimpleAction *action, GVariant *parameter, void *data)
{
    SpriteSession *session = data;
    const Rect area = plane_extent(session->canvas->easel.selection, 0);
    SpriteEdit edit = sprite_session_edit(session);
    sprite_reshape(edit.sprite, (Reshape){RESHAPE_CROP, area}, &edit.error);
    sprite_session_commit(session, &edit, _("Crop"), NULL);
}

static void on_trim(GSimpleAction *action, GVariant *parameter, void *session)
{
    SpriteEdit edit = sprite_session_edit(session);
    sprite_trim(edit.sprite, &edit.error);
    sprite_session_commit(session, &edit, _("Trim"), NULL);
}

static void on_resize(GSimpleAction *action, GVariant *parameter, void *session)
{
    resize_dialog_show(session);
}

static void on_convert(GSimpleAction *action, GVariant *parameter, void *session)
{
    convert_dialog_show(session);
}

static void on_transparent(GSimpleAction *action, GVariant *parameter, void *data)
{
    SpriteSession *session = data;
    SpriteEdit edit = sprite_session_edit(session);
    const int index = edit.sprite->target == TARGET_ZX ? 0 : session->ink.index;
    sprite_set_transparent(edit.sprite,
                           index == edit.sprite->transparent ? NO_TRANSPARENT_INDEX : index);
    sprite_session_commit(session, &edit, _("Transparent Colour"), NULL);
}

static void on_attributes(GSimpleAction *action, GVariant *parameter, void *session)
{
    SpriteEdit edit = sprite_session_edit(session);
    sprite_set_attributes(edit.sprite, !sprite_session_frame(session)->attributes);
    sprite_session_commit(session, &edit, _("Colour Attributes"), NULL);
}

static void on_cover_strays(GSimpleAction *action, GVariant *parameter, void *session)
{
    SpriteEdit edit = sprite_session_edit(session);
    sprite_cover_strays(edit.sprite);
    sprite_session_commit(session, &edit, _("Extend Mask"), NULL);
}

static void on_remap(GSimpleAction *action, GVariant *parameter, void *data)
{
    SpriteSession *session = data;
    SpriteEdit edit = sprite_session_edit(session);
    edit.sprite->palette = session->former_palette;
    session->former_palette = ASSET_NONE;
    project_match_palette(edit.project, session->sprite->asset.id, session->sprite->palette);
    sprite_session_commit(session, &edit, _("Match Colours"), NULL);
    sprite_session_changed(session);
}

void sprite_edit_actions_add(GActionMap *actions, SpriteSession *session)
{
    static const GActionEntry entries[] = {
        {"duplicate-frame", on_duplicate_frame},
        {"add-frame", on_add_frame},
        {"delete-frame", on_delete_frame},
        {"move-frame", on_move_frame, "i"},
        {"add-layer", on_add_layer},
        {"delete-layer", on_delete_layer},
        {"move-layer", on_move_layer, "i"},
        {"merge-layer", on_merge_layer},
        {"hide-layer", on_hide_layer, "i"},
        {"lock-layer", on_lock_layer, "i"},
        {"turn", on_turn, "s"},
        {"shift", on_shift, "s"},
        {"crop", on_crop},
        {"trim", on_trim},
        {"resize", on_resize},
        {"convert", on_convert},
        {"transparent", on_transparent, NULL, "false"},
        {"attributes", on_attributes, NULL, "false"},
        {"cover-strays", on_cover_strays},
        {"remap", on_remap},
    };
    g_action_map_add_action_entries(actions, entries, G_N_ELEMENTS(entries), session);
}

void sprite_edit_actions_update(GActionMap *actions, const SpriteSession *session)
{
    const SpriteAsset *sprite = session->sprite;
    const Plane *selection = session->canvas->easel.selection;
    const bool is_zx = sprite->target == TARGET_ZX;
    const bool has_layers = sprite->layer_count > 1 && !session->on_mask;
    action_set_enabled(actions, "delete-frame", sprite->frame_count > 1);
    action_set_enabled(actions, "delete-layer", has_layers);
    action_set_enabled(actions, "move-layer", has_layers);
    action_set_enabled(actions, "merge-layer", has_layers && session->layer > 0);
    action_set_enabled(actions, "crop", selection);
    action_set_enabled(actions, "attributes", is_zx);
    action_set_enabled(actions, "cover-strays", !is_zx && sprite->mask.mode == MASK_PAINTED);
    action_set_enabled(actions, "remap",
                       !is_zx && session->former_palette != sprite->palette &&
                           project_find_palette(session->project, session->former_palette));
    action_show_state(
        actions, "transparent",
        g_variant_new_boolean(sprite->transparent == (is_zx ? 0 : session->ink.index)));
    action_show_state(actions, "attributes",
                      g_variant_new_boolean(sprite_session_frame(session)->attributes != NULL));
}
