/* An export that the project remembers. Its name is its path, from the project's folder. */
#pragma once

#include "project/project.h"
#include "project/settings.h"

typedef struct {
    Asset asset;
    char *format;    /* a format's id */
    AssetId subject; /* ASSET_NONE for all that the format can hold */
    Settings *settings;
    bool on_save; /* the editor writes it whenever the project is saved */
} ExportAsset;

extern const AssetClass export_asset_class;

const ExportAsset *project_export(const Project *project, int position);

/* Replaces any export to the same path. */
void project_remember_export(Project *project, const char *path, const char *format,
                             AssetId subject, const Settings *settings);
