/* Turning assets into files. Every file of an export is made in memory before any is written. */
#pragma once

#include "formats/format.h"
#include "project/export_asset.h"

typedef struct {
    char *path;
    GBytes *bytes;
} Output;

struct Export {
    /* What to write. */
    const Project *project;
    char *path;
    const Format *format;
    const Asset *subject; /* for a format that holds many, NULL means all */
    Settings *settings;

    /* What came of it. */
    GArray *outputs;  /* of Output; the first is `path` itself, the rest go beside it */
    GPtrArray *notes; /* sentences about what the format could not hold */
};

/* Without a subject, a format that holds one asset takes the project's only one. */
Export *export_new(const Project *project, const char *path, const Format *format, AssetId subject);

/* The export that the project in the file `project_path` remembers. */
Export *export_recall(const Project *project, const char *project_path,
                      const ExportAsset *remembered, GError **error);
void export_free(Export *export);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Export, export_free)

/* Fills `outputs`. It can be run again with other settings. An error names the file. */
bool export_run(Export *export, GError **error);

/* Fails if an output cannot be written, or would replace the file `source`, which may be NULL. */
bool export_can_write(const Export *export, const char *source, GError **error);

/* True if every output lands within the folder of the project in the file `source`. A project may
 * come from anybody, so what it remembers goes elsewhere only if the user agrees. */
bool export_stays_within(const Export *export, const char *source);

/* Writes the outputs, if export_can_write(). */
bool export_write(const Export *export, const char *source, GError **error);

/* Has `project`, which is kept in the file `project_path`, remember the export. While the project
 * has no file, that is NULL and the export's path is kept as it is. */
void export_remember(const Export *export, Project *project, const char *project_path);

/* For formats. Both take the bytes; the second puts them in a file with another ending. */
void export_put(Export *export, GBytes *bytes);
void export_put_beside(Export *export, const char *ending, GBytes *bytes);
void export_note(Export *export, const char *format, ...) G_GNUC_PRINTF(2, 3);
