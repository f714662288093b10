/* Projects for the ST's tests: a sprite "hero" and its animation, over a backdrop of noise. */
#pragma once

#include "formats/export.h"
#include "project/animation/reel.h"

/* The frames are round, with holes, and each is a little smaller than the one before. All sixteen
 * colours differ. */
Project *stage_new(int width, int height, int frames);

SpriteAsset *stage_edit_sprite(Project *project);
AnimationAsset *stage_edit(Project *project);

/* Here a step's frame is a position, from 0. */
void stage_set_steps(Project *project, const Step *steps, int count);
void stage_set_bands(Project *project, const Band *bands, int count);
Reel *stage_reel(const Project *project);

/* Of the animation, and not yet run. `routine` may be NULL. */
Export *stage_export(const Project *project, const char *format, const char *path,
                     const char *routine);

/* Runs the export, which has to succeed, and writes its files. */
void stage_write(Export *export);
