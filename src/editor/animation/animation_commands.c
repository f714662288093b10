#include <glib/gi18n.h>

#include "editor/animation/animation_actions.h"

const Command animation_commands[] = {
    {"animation.play", N_("Play or Stop the Animation"), "Return|KP_Enter", KEYS_ON_CANVAS},
    {"animation.stop", N_("Stop the Animation"), "Escape"},
    {"animation.rewind", N_("Back to the Start"), "Home", KEYS_ON_CANVAS},
    {"animation.step(-1)", N_("Previous Step"), "Left|comma", KEYS_ON_CANVAS},
    {"animation.step(1)", N_("Next Step"), "Right|period", KEYS_ON_CANVAS},
    {"animation.onion-skin", N_("Onion Skin"), "F3"},
    {"animation.repeat::once", N_("Play Once")},
    {"animation.repeat::loop", N_("Loop")},
    {"animation.repeat::ping-pong", N_("Ping-Pong")},

    {"animation.tool::start", N_("Place the Start"), "s"},
    {"animation.tool::move", N_("Drag the Step’s Move"), "m"},
    {"animation.tool::bands", N_("Draw Scrolling Bands"), "b"},
    {"animation.remove-band", N_("Remove the Band")},
    {"view.zoom(1)", N_("Zoom In"), "plus|equal|KP_Add"},
    {"view.zoom(-1)", N_("Zoom Out"), "minus|KP_Subtract"},
    {"view.zoom(0)", N_("Show the Whole Stage"), "<Control>0"},

    {"animation.choose-all", N_("Select All Steps"), "<Control>a"},
    {"animation.extend(-1)", N_("Select the Previous Step Too"), "<Shift>Left", KEYS_ON_CANVAS},
    {"animation.extend(1)", N_("Select the Next Step Too"), "<Shift>Right", KEYS_ON_CANVAS},
    {"animation.duplicate", N_("Duplicate Steps"), "d|Insert"},
    {"animation.delete", N_("Delete Steps"), "Delete|BackSpace", KEYS_ON_CANVAS},
    {"animation.cut", N_("Cut Steps"), "<Control>x"},
    {"animation.copy", N_("Copy Steps"), "<Control>c"},
    {"animation.paste", N_("Paste Steps"), "<Control>v"},
    {"animation.flip", N_("Flip Steps"), "f"},
    {"animation.reverse", N_("Reverse the Order of Steps"), "r"},
    {"animation.shift(-1)", N_("Move Steps Earlier"), "<Alt>Left", KEYS_ON_CANVAS},
    {"animation.shift(1)", N_("Move Steps Later"), "<Alt>Right", KEYS_ON_CANVAS},
    {"animation.nudge::longer", N_("Lengthen Steps"), "Up", KEYS_ON_CANVAS},
    {"animation.nudge::shorter", N_("Shorten Steps"), "Down", KEYS_ON_CANVAS},
    {"animation.nudge::left", N_("Move a Pixel Left"), "<Control>Left", KEYS_ON_CANVAS},
    {"animation.nudge::right", N_("Move a Pixel Right"), "<Control>Right", KEYS_ON_CANVAS},
    {"animation.nudge::up", N_("Move a Pixel Up"), "<Control>Up", KEYS_ON_CANVAS},
    {"animation.nudge::down", N_("Move a Pixel Down"), "<Control>Down", KEYS_ON_CANVAS},
    {"animation.draw", N_("Draw on This Frame"), "e"},
    {0},
};
