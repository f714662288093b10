/* Where the designer looks at a room from, and how much of it is cut away. */
#pragma once

#include "analysis/autoplay/survey.h"
#include "engine/room/view/camera.h"

typedef struct {
    double yaw, pitch, zoom;
    Vec2 pan;
    Wall cut_side;
    int cut_depth;
    bool shows_path;
    bool shows_heat;
    Heat heat;
} Viewpoint;

void viewpoint_reset(Viewpoint *viewpoint);
void viewpoint_orbit(Viewpoint *viewpoint, double yaw, double pitch);

/* `about` stays where it is: a place measured from the picture's centre, in its shorter sides. */
void viewpoint_zoom(Viewpoint *viewpoint, double notches, Vec2 about);
Camera viewpoint_camera(const Viewpoint *viewpoint, int width, int height);

/* Looks in through that wall, straight on. */
void viewpoint_face(Viewpoint *viewpoint, Wall wall);

/* Hides so many layers. A new cut starts from the side that faces the eye, and stays on it. */
void viewpoint_cut(Viewpoint *viewpoint, int depth);

/* The cells that the cutaway leaves. */
CellBox viewpoint_visible(const Viewpoint *viewpoint);
