/* The palette budget: how a scene's 256 colours are shared out, and what each range is asked to
 * hold. The Spectrum has no such thing. */
#pragma once

#include "project/scene/scene_asset.h"

typedef struct {
    int needed;                /* colours, not counting those that it shares */
    bool shares[PALETTE_SIZE]; /* for each of the interface's, whether it uses that too */
} RangeUse;

typedef struct {
    PalettePlan plan;
    RangeUse uses[RANGE_COUNT];
} PaletteBudget;

/* A picture's colours, and how many pixels have each. */
typedef struct {
    Colouring *colouring;
    const size_t *counts;
} Tally;

/* An interface decides the size of its own range. Where the shares come to more than there is, the
 * later ones get less. */
PalettePlan scene_plan(const SceneAsset *scene, const Project *project);

/* Changes the pictures' colours until `size` indices hold all that the interface lacks: not at all
 * if they fit, and otherwise by libimagequant. The first alone gives way if the rest need at most
 * half, so that a hero looks the same before any background. `interface` may be NULL. */
RangeUse range_fit(const Tally *pictures, int count, int size, const Colouring *interface);

/* The colours of an interface with those pictures, which have been fitted, in their order on the
 * screen. Black and white fill any room; with no pictures, sixteen common colours do. */
Colouring interface_colours(const Tally *pictures, int count, int size);

static inline bool range_is_overfull(const PaletteBudget *budget, PaletteRange range)
{
    return budget->uses[range].needed > budget->plan.sizes[range];
}

int range_shared_count(const RangeUse *use);

/* "Character 2", translated. */
char *range_name(PaletteRange range);

/* Finds shares under which no range is overfull, and that are near the present ones. False if the
 * scene has too many colours for any. */
bool budget_plan_again(const PaletteBudget *budget, const SceneAsset *scene, PaletteShares *shares);

/* The interface's share goes to the scene's interface, if it has one. */
void project_set_shares(Project *project, AssetId id, PaletteShares shares);
