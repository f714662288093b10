/* Ties a template's widgets to the fields of the scene, or of the region or actor that is chosen. A
 * spin button is an int, a check button a bool, and an asset chooser an AssetId. */
#pragma once

#include "editor/scene/asset_chooser.h"

typedef enum { OF_SCENE, OF_REGION, OF_ACTOR } FieldOwner;

typedef struct {
    const char *id;     /* in the template */
    const char *change; /* untranslated */
    FieldOwner owner;
    size_t offset;
    Offer offer;
} FormField;

#define SCENE_FIELD(member) OF_SCENE, offsetof(SceneAsset, member)
#define REGION_FIELD(member) OF_REGION, offsetof(Region, member)
#define ACTOR_FIELD(member) OF_ACTOR, offsetof(SceneActor, member)

/* A table ends in a field without an id. */
void scene_form_declare(GtkWidgetClass *class, const FormField *fields);
void scene_form_attach(GtkWidget *form, const FormField *fields, SceneSession *session);
