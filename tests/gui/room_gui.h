/* Pointing at things in the room editor. */
#pragma once

#include "editor/room/room_session.h"
#include "gui.h"

RoomSession *gui_session(MainWindow *window);
const Room *gui_room(MainWindow *window);

/* Where the 3D view shows the middle of that face of the cell. */
Vec2 gui_face_point(MainWindow *window, Cell cell, Wall face);
void gui_click_face(MainWindow *window, Cell cell, Wall face);

/* Where the grids show the spot. */
Vec2 gui_spot_point(MainWindow *window, Spot spot);
void gui_click_spot(MainWindow *window, Spot spot, int button);
void gui_drag_cells(MainWindow *window, Cell from, Cell to);

/* A new project with one empty room. */
MainWindow *gui_open_empty_room(void);
