#include "engine/pack/pack_error.h"

#include "engine/base/text.h"

const char *pack_fault_text(PackFault fault)
{
    static const char *const texts[] = {
        [PACK_OK] = N_("nothing is wrong"),
        [PACK_CUT_SHORT] = N_("the file is cut short"),
        [PACK_UNKNOWN_STATUS] = N_("the block’s status names no known kind of packing"),
        [PACK_PACKED_IN_1998] =
            N_("the block was packed by the 1998 editor, whose compression is not documented"),
        [PACK_SIZES_DISAGREE] = N_("the block is not packed, yet its two sizes differ"),
        [PACK_TOO_LARGE] = N_("the block is packed, yet larger than 64 KB"),
        [PACK_BAD_STREAM] = N_("the packed data is damaged"),
        [PACK_EMPTY_FILE] = N_("the file is empty"),
        [PACK_NOT_ROOMS] = N_("this is not a Gravitoid rooms file"),
        [PACK_NO_ROOMS] = N_("the file says that it has no rooms"),
        [PACK_WRONG_ROOM_SIZE] = N_("the room’s size is not 704 bytes"),
        [PACK_BYTES_AFTER_ROOMS] = N_("the file goes on after its last room"),
        [PACK_NOT_GAME_SPRITES] = N_("these sprites do not fit the game’s five sheets"),
    };
    return texts[fault];
}
