#include "editor/shell/editors.h"

#include <glib/gi18n.h>

#include "editor/animation/animation_page.h"
#include "editor/palette/palette_page.h"
#include "editor/room/room_page.h"
#include "editor/scene/scene_dialog.h"
#include "editor/scene/scene_page.h"
#include "editor/script/script_page.h"
#include "editor/sound/sound_page.h"
#include "editor/sprite/new_sprite_dialog.h"
#include "editor/sprite/sprite_page.h"

static const Editor editors[ASSET_KIND_COUNT] = {
    [ASSET_PALETTE] = {N_("Palettes"), N_("New Palette"), palette_page_get_type,
                       palette_page_add_palette},
    [ASSET_ROOM] = {N_("Rooms"), N_("New Room"), room_page_get_type, room_page_add_room},
    [ASSET_SPRITE] = {N_("Sprites"), N_("New Sprite"), sprite_page_get_type,
                      new_sprite_dialog_show},
    [ASSET_ANIMATION] = {N_("Animations"), N_("New Animation"), animation_page_get_type,
                         animation_page_add_animation},
    [ASSET_SCENE] = {N_("Scenes"), N_("New Scene"), scene_page_get_type, scene_dialog_add},
    [ASSET_SOUND] = {N_("Sounds"), N_("Import a Sound"), sound_page_get_type, sound_page_add_sound},
    [ASSET_SCRIPT] = {N_("Scripts"), N_("New Script"), script_page_get_type,
                      script_page_add_script},
};

const Editor *editor_for(AssetKind kind)
{
    return editors[kind].heading ? &editors[kind] : NULL;
}
