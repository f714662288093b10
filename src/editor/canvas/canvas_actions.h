/* The "canvas." actions: tools, pen, zoom, grids, selection and clipboard. */
#pragma once

#include <glib/gi18n.h>

#include "editor/canvas/pixel_canvas.h"
#include "editor/widgets/commands.h"

/* Gives them to `page`, which holds the canvas, and keeps their states up to date. The page owns
 * the map. */
GActionMap *canvas_actions_install(PixelCanvas *canvas, GtkWidget *page);

/* For the page's table. The keys are Aseprite's. */
/* clang-format off */
#define CANVAS_COMMANDS                                                                            \
    {"canvas.tool::pencil", N_("Pencil"), "b"},                                                    \
    {"canvas.tool::eraser", N_("Eraser"), "e"},                                                    \
    {"canvas.tool::line", N_("Line"), "l"},                                                        \
    {"canvas.tool::rectangle", N_("Rectangle"), "u"},                                              \
    {"canvas.tool::ellipse", N_("Ellipse"), "<Shift>u"},                                           \
    {"canvas.tool::fill", N_("Fill"), "g"},                                                        \
    {"canvas.tool::replace", N_("Replace Colour"), "<Shift>r"},                                    \
    {"canvas.tool::picker", N_("Pick a Colour"), "i"},                                             \
    {"canvas.tool::select", N_("Select and Move"), "m"},                                           \
    {"canvas.tool::lasso", N_("Lasso"), "q"},                                                      \
    {"canvas.tool::wand", N_("Magic Wand"), "w"},                                                  \
    {"canvas.grow-pen(1)", N_("Larger Brush"), "plus|equal|KP_Add"},                               \
    {"canvas.grow-pen(-1)", N_("Smaller Brush"), "minus|KP_Subtract"},                             \
    {"canvas.square", N_("Square Brush")},                                                         \
    {"canvas.pixel-perfect", N_("Pixel-Perfect Strokes"), "p"},                                    \
    {"canvas.filled", N_("Filled Shapes"), "<Shift>f"},                                            \
    {"canvas.mirror-across", N_("Mirror Left and Right"), "<Shift>m"},                             \
    {"canvas.mirror-down", N_("Mirror Top and Bottom"), "<Alt>m"},                                 \
    {"canvas.zoom(1)", N_("Zoom In"), "<Control>plus|<Control>equal"},                             \
    {"canvas.zoom(-1)", N_("Zoom Out"), "<Control>minus"},                                         \
    {"canvas.fit", N_("Zoom to Fit"), "<Control>0"},                                               \
    {"canvas.zoom-to(1)", N_("Real Size"), "1"},                                                   \
    {"canvas.zoom-to(2)", N_("Zoom to 200%"), "2"},                                                \
    {"canvas.zoom-to(4)", N_("Zoom to 400%"), "3"},                                                \
    {"canvas.zoom-to(8)", N_("Zoom to 800%"), "4"},                                                \
    {"canvas.zoom-to(16)", N_("Zoom to 1600%"), "5"},                                              \
    {"canvas.zoom-to(32)", N_("Zoom to 3200%"), "6"},                                              \
    {"canvas.pixel-grid", N_("Pixel Grid"), "<Control>quotedbl"},                                  \
    {"canvas.cell-grid", N_("Cell Grid"), "<Control>apostrophe"},                                  \
    {"canvas.select-all", N_("Select All"), "<Control>a"},                                         \
    {"canvas.deselect", N_("Deselect"), "<Control>d|<Control><Shift>a", KEYS_ON_CANVAS},           \
    {"canvas.invert", N_("Invert the Selection"), "<Control><Shift>i"},                            \
    {"canvas.clear", N_("Clear the Selection"), "Delete|BackSpace", KEYS_ON_CANVAS},               \
    {"canvas.fill", N_("Fill the Selection"), "f"},                                                \
    {"canvas.use-as-brush", N_("Use as Brush"), "<Control>b"},                                     \
    {"canvas.cancel", N_("Cancel the Stroke, Move or Brush"), "Escape", KEYS_ON_CANVAS},           \
    {"canvas.cut", N_("Cut"), "<Control>x"},                                                       \
    {"canvas.copy", N_("Copy"), "<Control>c"},                                                     \
    {"canvas.paste", N_("Paste"), "<Control>v"}
/* clang-format on */
