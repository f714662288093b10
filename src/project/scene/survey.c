#include "project/scene/survey.h"

#include <assert.h>

SceneSurvey *survey_new(const SceneAsset *scene)
{
    SceneSurvey *survey = g_new(SceneSurvey, 1);
    *survey = (SceneSurvey){scene, scene_ground(scene), .start = scene->start};
    survey->hotspots = map_region_bounds(scene->maps[MAP_CLICK]);
    survey->reach = wave_spread(&survey->ground, survey->start);
    survey->has_floor = wave_nearest(survey->reach, &survey->start);
    if (wave_steps(survey->reach, survey->start) == WAVE_CUT_OFF) {
        wave_free(survey->reach);
        survey->reach = wave_spread(&survey->ground, survey->start);
    }
    return survey;
}

void survey_free(SceneSurvey *survey)
{
    wave_free(survey->reach);
    g_free(survey);
}

Rect survey_hotspot_area(const SceneSurvey *survey, int number)
{
    const CellMap map = scene_map(survey->scene, MAP_CLICK);
    return cell_map_area(&map, survey->hotspots.of[number]);
}

Point survey_foot(const SceneSurvey *survey, int number)
{
    const Rect area = survey_hotspot_area(survey, number);
    return ground_place_at(&survey->ground, (Point){area.x + area.width / 2, area.y + area.height});
}

Point survey_approach(const SceneSurvey *survey, int number)
{
    const Region *hotspot = &survey->scene->hotspots[number];
    if (hotspot->has_approach)
        return hotspot->approach;
    Point place = survey_foot(survey, number);
    return survey->hotspots.of[number].width > 0 && wave_nearest(survey->reach, &place)
               ? place
               : survey->start;
}

Point survey_entry(const SceneSurvey *survey, AssetId from, const Region *exit)
{
    if (scene_region(survey->scene, MAP_CLICK, exit->entry))
        return survey_approach(survey, exit->entry);
    for (int number = 1; number <= SCENE_MAX_HOTSPOTS; number++) {
        if (survey->scene->hotspots[number].exit == from)
            return survey_approach(survey, number);
    }
    return survey->start;
}

Plane *survey_footing(const SceneSurvey *survey)
{
    static_assert((int)FOOTING_NARROW == WALK_FLOOR, "floor starts as narrow");
    const Ground *ground = &survey->ground;
    Plane *footing = plane_copy(survey->scene->maps[MAP_WALK]);
    Surface cells = plane_surface(footing);
    for (Footing wanted = FOOTING_CUT_OFF; wanted <= FOOTING_REACHED; wanted++) {
        for (Point at = {0}; at.y < cells.height; at.y++) {
            for (at.x = 0; at.x < cells.width; at.x++) {
                if (wave_steps(survey->reach, at) >= (wanted == FOOTING_REACHED ? 0 : WAVE_CUT_OFF))
                    surface_fill(&cells, (Rect){at.x, at.y, ground->width, ground->height},
                                 (uint8_t)wanted);
            }
        }
    }
    return footing;
}

char *way_commands(const Wave *wave, Point from)
{
    if (wave_steps(wave, from) < 0)
        return NULL;
    GString *text = g_string_new(NULL);
    for (Leg leg = wave_leg(wave, from); leg.steps > 0; leg = wave_leg(wave, from)) {
        g_string_append_printf(text, "%c,%d,", heading_letter(leg.heading), leg.steps);
        from = heading_move(leg.heading, from, leg.steps);
    }
    return g_string_free(g_string_append(text, "ff"), false);
}
