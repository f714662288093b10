/* A small stage for the sprite editor, on which the animation runs while its frames are drawn.
 *
 * "playing-changed": it has started or stopped. */
#pragma once

#include <adwaita.h>

#include "editor/shell/document.h"

#define GRAVEDIT_TYPE_STAGE_PREVIEW stage_preview_get_type()
G_DECLARE_FINAL_TYPE(StagePreview, stage_preview, GRAVEDIT, STAGE_PREVIEW, AdwBin)

void stage_preview_attach(StagePreview *self, Document *document);

/* After every change to the document. It offers the animations that have that sprite as their
 * figure or backdrop, and is visible only if there are any. */
void stage_preview_show(StagePreview *self, AssetId sprite);

bool stage_preview_is_playing(StagePreview *self);

/* False if there is nothing to play. */
bool stage_preview_play(StagePreview *self, bool playing);
