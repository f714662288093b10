/* What the commands share: opening their input, and finding the asset that is meant. */
#pragma once

#include "cli/command.h"

extern const Option option_input_format;
extern const Option option_asset;
extern const Option option_room;
extern const Option option_json;

/* Adds the file to a copy of `project`, as the arguments say, and prints any notes. The result is
 * for the file `project_path`, or else for `writing`, the format that any other options are for. */
Project *input_import(const Arguments *arguments, const char *path, const Project *project,
                      AssetId subject, const char *project_path, const Format *writing,
                      GError **error);

/* A project, or any other file as if imported into an empty one. */
Project *input_open(const Arguments *arguments, const char *path, const Format *writing,
                    GError **error);

/* The asset that --room or --asset names, best of all one of `kinds`; or ASSET_NONE. */
bool input_find_subject(const Arguments *arguments, const Project *project, unsigned kinds,
                        AssetId *subject, GError **error);

/* On standard error. */
void print_notes(const char *path, const GPtrArray *notes);
void print_json(json_object *object);
