/* What follows from a scene's maps: where the hero can go, and where it meets each hotspot. */
#pragma once

#include "project/scene/regions.h"

/* The Russian article's limits: on the numbers in its table, and on the ways that it finds. */
enum { LOCATION_MAX_HOTSPOT = 0x4F, WAY_STEPS_OF_ARTICLE = 45 };

/* It borrows the scene. */
typedef struct {
    const SceneAsset *scene;
    Ground ground;
    bool has_floor; /* on which the footprint fits */
    Point start;    /* the scene's own, or the nearest place that fits */
    Wave *reach;    /* to that start */
    RegionBounds hotspots;
} SceneSurvey;

SceneSurvey *survey_new(const SceneAsset *scene);
void survey_free(SceneSurvey *survey);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SceneSurvey, survey_free)

/* On the screen; empty if it has no area. */
Rect survey_hotspot_area(const SceneSurvey *survey, int number);

/* The place just below the hotspot's middle, whatever is there. */
Point survey_foot(const SceneSurvey *survey, int number);

/* The hotspot's own approach point, or else the place nearest its foot that can be reached. */
Point survey_approach(const SceneSurvey *survey, int number);

/* Where the hero appears in the surveyed scene, having come by that exit of the scene `from`. */
Point survey_entry(const SceneSurvey *survey, AssetId from, const Region *exit);

typedef enum { FOOTING_NONE, FOOTING_NARROW, FOOTING_CUT_OFF, FOOTING_REACHED } Footing;

/* For each cell of the walk map, the best that any footprint over it can say. */
Plane *survey_footing(const SceneSurvey *survey);

/* The way to the wave's goal as "L,10,U,2,R,3,ff", or NULL if there is none. */
char *way_commands(const Wave *wave, Point from);
