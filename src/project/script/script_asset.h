/* A script: its source, whether or not that compiles. */
#pragma once

#include "project/project.h"

enum { SCRIPT_MAX_SIZE = 8 << 20 };

#define MAIN_SCRIPT_NAME "main"

typedef struct {
    Asset asset;
    char *text; /* UTF-8, with a line feed after each line but the last */
} ScriptAsset;

extern const AssetClass script_asset_class;

/* Both take any line endings. */
ScriptAsset *script_asset_new(const char *name, const char *text);
void script_set_text(ScriptAsset *script, const char *text);

/* They give NULL if there is no such script. The game starts with “main”, or with its only one. */
const ScriptAsset *project_script(const Project *project, int position);
const ScriptAsset *project_find_script(const Project *project, AssetId id);
const ScriptAsset *project_main_script(const Project *project);
