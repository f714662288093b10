/* A project replaces the game's sprites with sprites of certain names: one for each ArtSheet, with
 * a frame for each of its places. */
#pragma once

#include "engine/room/art/art.h"
#include "project/sprite/sprite_asset.h"

const char *game_sprite_name(ArtSheet sheet);

/* NULL if the project leaves that sheet as it is built in. */
const SpriteAsset *project_game_sprite(const Project *project, ArtSheet sheet);
bool project_has_game_sprites(const Project *project);

/* Adds a sprite that the project lacks, with the first so many of the sheet's pictures in `art`;
 * and Gravitoid's palette, if need be. */
void project_add_game_sprite(Project *project, ArtSheet sheet, const Art *art, int frames);

/* Adds all that it lacks, as they are built in. */
void project_add_game_sprites(Project *project);

/* The project's replacements, ready for the engine. */
typedef struct {
    Art art;
    GPtrArray *pictures; /* that the art borrows */
    GError *error;       /* about the first frame that did not fit and was left out, or NULL */
} GameArt;

GameArt *game_art_new(const Project *project);
void game_art_free(GameArt *art);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GameArt, game_art_free)
