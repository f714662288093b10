#include "editor/shell/editors.h"

#include <glib/gi18n.h>

#include "editor/room/room_page.h"

static const Editor editors[ASSET_KIND_COUNT] = {
    [ASSET_ROOM] = {N_("Rooms"), N_("New Room"), room_page_get_type, room_page_add_room},
};

const Editor *editor_for(AssetKind kind)
{
    return editors[kind].heading ? &editors[kind] : NULL;
}
