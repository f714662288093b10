/* The projects that are built into the programs: templates to start from, and examples. */
#pragma once

#include "project/project.h"

typedef struct {
    const char *id;
    const char *name;    /* untranslated */
    const char *summary; /* untranslated */
    bool is_example;
} Template;

/* They end in one without an id. The first is the default. */
extern const Template templates[];

/* A usage error lists the ids that there are. */
const Template *template_find(const char *id, GError **error);
Project *template_open(const Template *chosen);
