/* Edits of a scene's sizes, its background and its actors. */
#pragma once

#include "project/scene/scene_asset.h"

/* A scene that is ready to join the project: it takes its sizes, ranges, hero and interface from
 * the project's last scene for that machine. */
SceneAsset *scene_new_for(const Project *project, const char *name, Target target, SceneKind kind);

/* An interface for the part of that scene's screen that its picture leaves free. */
SceneAsset *scene_new_interface(const SceneAsset *host, const char *name);

/* Sizes out of range become the nearest within it. The maps, the start and the approach points stay
 * where they are on the screen, as nearly as the new cells allow. */
void scene_set_layout(SceneAsset *scene, SceneLayout layout);

/* Changes between the Spectrum and VGA, with that machine's preset. Any other machine is VGA. */
void scene_set_target(SceneAsset *scene, Target target);

/* If it is an interface, gives it to every scene that it suits and that has none. */
void project_offer_interface(Project *project, const SceneAsset *interface);

/* The layout with a picture of that size, and as much room around it as before. */
SceneLayout layout_around_picture(SceneLayout layout, int width, int height);

/* Where the background's corner goes: in the picture's, unless it is as tall as the screen. */
Point scene_background_corner(const SceneAsset *scene, const Frame *frame);

/* One that no sprite has. */
char *scene_background_name(const SceneAsset *scene, const Project *project);

/* Gives the scene a new, blank sprite to draw on. */
void project_add_background(Project *project, AssetId id);

/* Puts a sprite or an animation in that place, where the last one was; or frees it, for NULL. */
void scene_set_actor(SceneAsset *scene, int place, const Asset *art);

/* The first place that no prop has, or -1. */
int scene_free_prop(const SceneAsset *scene);

/* False, with nothing changed, if the name is empty or another actor has it. */
bool scene_rename_actor(SceneAsset *scene, int place, const char *name);
