#pragma once

#include "analysis/check.h"
#include "project/scene/scene_asset.h"

/* Can every hotspot be clicked, reached and left by? */
extern const Check hotspot_without_area_check;
extern const Check start_blocked_check;
extern const Check approach_check;
extern const Check hotspot_cut_off_check;
extern const Check exit_to_nowhere_check;

/* Can its pictures be shown as they are? */
extern const Check art_not_shown_check;
extern const Check range_overfull_check;
extern const Check too_many_colours_check;

/* Does it suit the Spectrum's location table? */
extern const Check hotspot_on_floor_check;
extern const Check hotspot_number_check;
extern const Check long_way_check;

static inline const SceneAsset *checking_scene(const Checking *checking)
{
    return (const SceneAsset *)checking->asset;
}

static inline Place place_of_hotspot(int number)
{
    return (Place){PLACE_HOTSPOT, .number = number};
}
