/* From a project to a game that runs. The editor and gravtool play the very bytes that an export
 * would hold, so there is one way for a game to behave. */
#pragma once

#include "compile/script/compilation.h"
#include "engine/adventure/story.h"

/* A bundle that owns its bytes. */
typedef struct {
    Bundle bundle;
    GBytes *bytes;
} Shipment;

/* From a .gravgame, or a file of bytecode. */
Shipment *shipment_read(GBytes *bytes, GError **error);

/* The project's adventure, without its rooms. It fails if the scripts have errors. */
Shipment *shipment_make(const Project *project, GError **error);
void shipment_free(Shipment *shipment);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Shipment, shipment_free)

/* False, with the script, the line and the cause, if it has failed. */
bool story_check(const Story *story, GError **error);
