/* Sprites that follow the file they came from. */
#pragma once

#include "formats/import.h"
#include "project/sprite/sprite_asset.h"

extern const Option option_link;

/* The file that the sprite follows, for a project kept in `project_path`, which may be NULL. A
 * project may come from anybody: ask before reading one that is not path_is_within_project(). */
char *link_file(const SpriteAsset *sprite, const char *project_path);

/* Imports a linked sprite's file again, and gives the import, with its project and notes. The
 * sprite keeps its name and machine, and such anchors and masks as the file does not have. */
Import *link_refresh(const Project *project, const char *project_path, const SpriteAsset *sprite,
                     GError **error);

/* For import_sprite(): acts on --link. */
void link_imported_sprite(const Import *import, SpriteAsset *sprite);
