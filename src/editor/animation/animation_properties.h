/* The fields of the chosen steps, of the stage and of the chosen band. */
#pragma once

#include <adwaita.h>

#include "editor/animation/animation_session.h"

#define GRAVEDIT_TYPE_ANIMATION_PROPERTIES animation_properties_get_type()
G_DECLARE_FINAL_TYPE(AnimationProperties, animation_properties, GRAVEDIT, ANIMATION_PROPERTIES,
                     AdwBin)

/* Borrows the session. */
void animation_properties_attach(AnimationProperties *self, AnimationSession *session);

/* `field` is as the project file names it. */
void animation_properties_focus(AnimationProperties *self, const char *field);
