/* MagicaVoxel's files, as models. In them x runs right, y away and z up. */
#pragma once

#include "engine/gfx/surface.h"
#include "engine/room/room.h"
#include "formats/bytes.h"
#include "project/error.h"

/* As the file has it. Colour 0 is never used. */
typedef struct {
    uint8_t along[AXIS_COUNT];
    uint8_t colour;
} Voxel;

typedef struct {
    char *name; /* or NULL */
    int size[AXIS_COUNT];
    GArray *voxels;
} VoxModel;

typedef struct {
    GArray *models;
    Palette palette;
} VoxFile;

VoxFile *vox_file_new(void);
void vox_file_free(VoxFile *file);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(VoxFile, vox_file_free)

/* A cube without voxels, lent until the next is added. */
VoxModel *vox_file_add_model(VoxFile *file, int side);

/* Each model once, wherever and however often the scene shows it. */
VoxFile *vox_read(GBytes *bytes, GError **error);

/* The models stand side by side in the scene. */
GBytes *vox_write(const VoxFile *file);
