#include <glib/gi18n.h>

#include "editor/room/room_actions.h"

const Command room_commands[] = {
    {"room.tool::add", N_("Add Bricks"), "t"},
    {"room.tool::erase", N_("Erase"), "r"},
    {"room.tool::paint", N_("Paint Bricks"), "g"},
    {"room.tool::pick", N_("Pick a Brick"), "i"},
    {"room.tool::select", N_("Select and Move"), "m"},
    {"room.tool::hole", N_("Open and Close Holes"), "h"},
    {"room.tool::start", N_("Place the Start"), "s"},
    {"room.shape::free", N_("Single Cells"), "b"},
    {"room.shape::line", N_("Line"), "l"},
    {"room.shape::box", N_("Box"), "u"},
    {"room.shape::fill", N_("Fill"), "f"},
    {"room.mirror-x", N_("Mirror Left and Right"), "1"},
    {"room.mirror-y", N_("Mirror Top and Bottom"), "2"},
    {"room.mirror-z", N_("Mirror Near and Far"), "3"},
    {"room.step-colour(1)", N_("Next Colour"), "c"},
    {"room.step-colour(-1)", N_("Previous Colour"), "<Shift>c"},

    {"room.cursor::left", N_("Cursor Left"), "Left", KEYS_ON_CANVAS},
    {"room.cursor::right", N_("Cursor Right"), "Right", KEYS_ON_CANVAS},
    {"room.cursor::top", N_("Cursor Up"), "Up", KEYS_ON_CANVAS},
    {"room.cursor::bottom", N_("Cursor Down"), "Down", KEYS_ON_CANVAS},
    {"room.cursor::far", N_("Cursor to the Next Slice or Wall"), "Page_Up", KEYS_ON_CANVAS},
    {"room.cursor::near", N_("Cursor to the Previous Slice or Wall"), "Page_Down", KEYS_ON_CANVAS},
    {"room.apply(false)", N_("Use the Tool at the Cursor"), "Return|KP_Enter", KEYS_ON_CANVAS},
    {"room.apply(true)", N_("Use the Tool With Shift"), "<Shift>Return", KEYS_ON_CANVAS},
    {"room.cancel", N_("Cancel, Deselect or Stop"), "Escape"},

    {"room.select-all", N_("Select All"), "<Control>a"},
    {"room.cut", N_("Cut"), "<Control>x"},
    {"room.copy", N_("Copy"), "<Control>c"},
    {"room.paste", N_("Paste"), "<Control>v"},
    {"room.paste-room", N_("Paste as a New Room"), "<Control><Shift>v"},
    {"room.clear", N_("Erase the Selection"), "Delete|BackSpace", KEYS_ON_CANVAS},
    {"room.move::left", N_("Move the Selection Left"), "<Control>Left", KEYS_ON_CANVAS},
    {"room.move::right", N_("Move the Selection Right"), "<Control>Right", KEYS_ON_CANVAS},
    {"room.move::top", N_("Move the Selection Up"), "<Control>Up", KEYS_ON_CANVAS},
    {"room.move::bottom", N_("Move the Selection Down"), "<Control>Down", KEYS_ON_CANVAS},
    {"room.move::far", N_("Move the Selection Away"), "<Control>Page_Up", KEYS_ON_CANVAS},
    {"room.move::near", N_("Move the Selection Nearer"), "<Control>Page_Down", KEYS_ON_CANVAS},
    {"room.rotate(0)", N_("Rotate About X"), "x"},
    {"room.rotate(1)", N_("Rotate About Y"), "y"},
    {"room.rotate(2)", N_("Rotate About Z"), "z"},
    {"room.flip(0)", N_("Flip Left and Right"), "<Shift>x"},
    {"room.flip(1)", N_("Flip Top and Bottom"), "<Shift>y"},
    {"room.flip(2)", N_("Flip Near and Far"), "<Shift>z"},

    {"room.reset-view", N_("Reset the View"), "<Control>0"},
    {"room.zoom(1)", N_("Zoom In"), "plus|equal|KP_Add"},
    {"room.zoom(-1)", N_("Zoom Out"), "minus|KP_Subtract"},
    {"room.orbit::left", N_("Orbit Left"), "<Alt>Left", KEYS_ON_CANVAS},
    {"room.orbit::right", N_("Orbit Right"), "<Alt>Right", KEYS_ON_CANVAS},
    {"room.orbit::top", N_("Orbit Up"), "<Alt>Up", KEYS_ON_CANVAS},
    {"room.orbit::bottom", N_("Orbit Down"), "<Alt>Down", KEYS_ON_CANVAS},
    {"room.look::near", N_("Look From the Front"), "<Alt>1"},
    {"room.look::far", N_("Look From Behind"), "<Alt>2"},
    {"room.look::left", N_("Look From the Left"), "<Alt>3"},
    {"room.look::right", N_("Look From the Right"), "<Alt>4"},
    {"room.look::top", N_("Look From Above"), "<Alt>5"},
    {"room.look::bottom", N_("Look From Below"), "<Alt>6"},
    {"room.cut-away(1)", N_("Cut Away a Layer"), "bracketright|k"},
    {"room.cut-away(-1)", N_("Bring Back a Layer"), "bracketleft|<Shift>k"},
    {"room.path", N_("Show the Ball’s Path")},

    {"room.pause", N_("Pause"), "p"},
    {"room.step", N_("Single Step"), "period"},
    {"room.slow", N_("Slow Motion"), "comma"},
    {"room.restart", N_("Restart"), "<Shift>F5"},
    {"room.music", N_("Music")},
    {"room.effects", N_("Sound Effects")},
    {"room.add-sprites", N_("Edit the Game’s Sprites")},

    {"room.watch", N_("Watch the Replay"), "<Control>F5"},
    {"room.keep-replay", N_("Keep Replay")},
    {"room.save-gif", N_("Save Replay as GIF")},
    {"room.heat::visits", N_("Heat Map: Where the Ball Goes")},
    {"room.heat::last-bricks", N_("Heat Map: Which Bricks Fall Last")},
    {"room.heat::losses", N_("Heat Map: Where Balls Are Lost")},
    {"room.heat::none", N_("No Heat Map")},
    {"room.chart", N_("Difficulty of All Rooms")},
    {"room.generate", N_("Generate Rooms")},
    {0},
};

const Command room_steering_keys[] = {
    {"room.steer::left", NULL, "Left", KEYS_ON_CANVAS},
    {"room.steer::right", NULL, "Right", KEYS_ON_CANVAS},
    {"room.steer::top", NULL, "Up", KEYS_ON_CANVAS},
    {"room.steer::bottom", NULL, "Down", KEYS_ON_CANVAS},
    {"room.steer::far", NULL, "Page_Up", KEYS_ON_CANVAS},
    {"room.steer::near", NULL, "Page_Down", KEYS_ON_CANVAS},
    {0},
};

Wall wall_from_variant(GVariant *name)
{
    return (Wall)action_word_index(
        name, (const char *const[]){"left", "right", "top", "bottom", "near", "far", NULL});
}
