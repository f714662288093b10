/* The table as text to type in. Whatever reads as a table takes effect at once. */
#pragma once

#include <adwaita.h>

#include "editor/animation/animation_session.h"

#define GRAVEDIT_TYPE_SEQUENCE_ENTRY sequence_entry_get_type()
G_DECLARE_FINAL_TYPE(SequenceEntry, sequence_entry, GRAVEDIT, SEQUENCE_ENTRY, AdwBin)

/* Borrows the session. */
void sequence_entry_attach(SequenceEntry *self, AnimationSession *session);
