/* The panel beside a sound: its encoding and rate, each with the size that it gives, and its trim
 * in figures. It edits the document's sound. */
#pragma once

#include <adwaita.h>

#include "editor/shell/document.h"
#include "project/sound/sound_asset.h"

#define GRAVEDIT_TYPE_SOUND_PROPERTIES sound_properties_get_type()
G_DECLARE_FINAL_TYPE(SoundProperties, sound_properties, GRAVEDIT, SOUND_PROPERTIES, AdwBin)

/* The document's asset is a sound. */
void sound_properties_show(SoundProperties *self, Document *document);

/* At the rate that the user last wanted, or the nearest that it allows. */
void sound_properties_set_encoding(SoundProperties *self, SoundEncoding encoding);

/* One undo step for as long as `source` is the same. The end is kept after the start. */
void sound_properties_trim(SoundProperties *self, Stretch kept, const void *source);
