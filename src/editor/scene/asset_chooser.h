/* A button that offers, as pictures, the assets that the scene could use for something.
 *
 * "chosen" (AssetId): the user has chosen one, or none. */
#pragma once

#include <adwaita.h>

#include "editor/scene/scene_session.h"

#define GRAVEDIT_TYPE_ASSET_CHOOSER asset_chooser_get_type()
G_DECLARE_FINAL_TYPE(AssetChooser, asset_chooser, GRAVEDIT, ASSET_CHOOSER, AdwBin)

typedef enum {
    OFFER_ART,      /* sprites and animations */
    OFFER_POSES,    /* the same, with a picture on the button in place of a name */
    OFFER_NEW_PROP, /* the same from a plus sign, and without "None" */
    OFFER_PICTURES, /* sprites alone */
    OFFER_EXITS,
    OFFER_INTERFACES,
} Offer;

void asset_chooser_attach(AssetChooser *self, SceneSession *session, Offer offer);
void asset_chooser_show(AssetChooser *self, AssetId id);
