/* Bringing a file into a project. */
#pragma once

#include "formats/format.h"

struct Import {
    /* What to read. */
    char *path;
    GBytes *bytes;
    const Format *format;
    Settings *settings;
    AssetId subject;    /* the asset that the user named to receive it, if any */
    char *project_path; /* from whose folder a link leads; NULL if the project has no file */

    /* What came of it. */
    const Project *base; /* the project that it was run on */
    Project *project;
    AssetId first;      /* the asset to show */
    GPtrArray *notes;   /* sentences about what was changed on the way */
    GPtrArray *clashes; /* for each frame of `first`, a Plane of the Spectrum cells that lost a
                         * colour; empty if none did */
};

/* Reads the file and, unless `format` is given, finds out what it is. */
Import *import_open(const char *path, const Format *format, GError **error);
Import *import_new(const char *path, GBytes *bytes, const Format *format);

/* The same request, not yet run. */
Import *import_copy(const Import *import);
void import_free(Import *import);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Import, import_free)

/* Leaves in `import->project` a copy of `project` with the file's content added. It can be run
 * again with other settings. An error names the file. */
bool import_run(Import *import, const Project *project, GError **error);

/* For formats. Takes the asset, and returns its id. Where names do not repeat, it replaces the
 * asset of that name and keeps that one's id. */
AssetId import_add(Import *import, Asset *asset);
void import_note(Import *import, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* For formats: --name, or else the file's stem. */
extern const Option option_name;
char *import_name(const Import *import);
