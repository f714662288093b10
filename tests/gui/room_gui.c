#include "room_gui.h"

#include "editor/room/room_grids.h"
#include "editor/room/room_page.h"
#include "editor/room/room_view.h"

RoomSession *gui_session(MainWindow *window)
{
    return room_page_session(GRAVEDIT_ROOM_PAGE(main_window_page(window)));
}

const Room *gui_room(MainWindow *window)
{
    return &((const RoomAsset *)document_asset(main_window_document(window)))->room;
}

Vec2 gui_face_point(MainWindow *window, Cell cell, Wall face)
{
    const Camera camera = room_view_camera(gui_find_id(window, "view"));
    Vec3 point = cell_centre(cell);
    point.along[wall_axis(face)] += wall_sign(face) * CELL_UNITS / 2.0;
    return camera_project(&camera, point);
}

void gui_click_face(MainWindow *window, Cell cell, Wall face)
{
    gui_click_at(gui_find_id(window, "view"), gui_face_point(window, cell, face), GUI_LEFT);
}

Vec2 gui_spot_point(MainWindow *window, Spot spot)
{
    const Rect square = room_grids_square(gui_find_id(window, "grids"), spot);
    return (Vec2){square.x + square.width / 2.0, square.y + square.height / 2.0};
}

void gui_click_spot(MainWindow *window, Spot spot, int button)
{
    gui_click_at(gui_find_id(window, "grids"), gui_spot_point(window, spot), button);
}

void gui_drag_cells(MainWindow *window, Cell from, Cell to)
{
    gui_drag(gui_find_id(window, "grids"), gui_spot_point(window, (Spot){from, WALL_NONE}),
             gui_spot_point(window, (Spot){to, WALL_NONE}), GUI_LEFT);
}

MainWindow *gui_open_empty_room(void)
{
    MainWindow *window = gui_open_template("empty");
    gui_click(gui_find_action(window, "win.add::rooms"));
    gui_settle();
    return window;
}
