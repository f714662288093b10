/* What is known of a document's rooms, and the thread that finds it out: first for the room being
 * shown, then for the rest, and once for each version of a room. It never changes the project.
 *
 * "found": there is a new verdict or survey. */
#pragma once

#include "analysis/autoplay/survey.h"
#include "analysis/autoplay/verdict.h"
#include "editor/shell/document.h"

#define GRAVEDIT_TYPE_AUTOPLAYER autoplayer_get_type()
G_DECLARE_FINAL_TYPE(Autoplayer, autoplayer, GRAVEDIT, AUTOPLAYER, GObject)

/* The document owns it, and it sets to work when it is first asked for. */
Autoplayer *autoplayer_of(Document *document);

/* Calls `handler` with `widget` at "found", for as long as both live. */
void autoplayer_connect(Autoplayer *self, GCallback handler, void *widget);

/* NULL until they are known. They last until the next "found". */
const Verdict *autoplayer_verdict(Autoplayer *self, Fingerprint room);
const Survey *autoplayer_survey(Autoplayer *self, Fingerprint room);

/* Surveys take longer than verdicts, so only the room being shown gets one unless this is on. */
void autoplayer_survey_all(Autoplayer *self, bool all);

/* Makes a win of so many steps, by somebody else, the room's verdict. */
void autoplayer_witness(Autoplayer *self, const RoomAsset *asset, const Replay *win,
                        uint32_t steps);

/* True when there is nothing left to find out. */
bool autoplayer_is_idle(Autoplayer *self);
