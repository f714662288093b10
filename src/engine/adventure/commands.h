/* What the scripts' commands do. */
#pragma once

#include "engine/adventure/story.h"

/* Carries out `strand->command`, after which the strand may be waiting. */
void command_carry_out(Story *story, Strand *strand);

/* Ends the strand's wait, and takes its text off the screen. */
void strand_resume(Story *story, Strand *strand);

/* How many characters of its text a speaking strand has got through. */
int strand_typed(const Story *story, const Strand *strand);
