/* The art and the scenes of a .gravgame. */
#pragma once

#include "engine/pack/wire.h"
#include "engine/scene/scene.h"

/* Every scene must be loaded. Reading refuses what the engine could not draw or walk on safely. */
void scenery_transfer(Wire *wire, Adventure *adventure);
