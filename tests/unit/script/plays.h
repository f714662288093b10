/* Running scripts in tests. */
#pragma once

#include "formats/script/bundling.h"
#include "formats/script/walkthrough.h"

/* A game, with what it has written and saved. */
typedef struct {
    Shipment *shipment;
    Story *story;
    GString *output; /* a line for each text; then any error, after "! " */
    GBytes *saved;
} Run;

static inline void run_clear(Run *run)
{
    g_clear_pointer(&run->shipment, shipment_free);
    g_clear_pointer(&run->saved, g_bytes_unref);
    g_free(run->story);
    if (run->output)
        g_string_free(run->output, true);
    *run = (Run){0};
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Run, run_clear)

static inline void run_on_write(void *run, const char *speaker, const char *text)
{
    g_string_append_printf(((Run *)run)->output, "%s\n", text);
}

static inline bool run_on_save(void *data, const uint8_t *bytes, size_t size)
{
    Run *run = data;
    g_clear_pointer(&run->saved, g_bytes_unref);
    run->saved = g_bytes_new(bytes, size);
    return true;
}

static inline const uint8_t *run_on_load(void *data, size_t *size)
{
    Run *run = data;
    return run->saved ? g_bytes_get_data(run->saved, size) : NULL;
}

static inline void set_script(Project *project, const char *name, const char *text)
{
    ScriptAsset *script = script_asset_new(name, text);
    const Asset *old = project_find_name(project, ASSET_SCRIPT, name);
    script->asset.id = old ? old->id : script->asset.id;
    project_put(project, &script->asset);
}

static inline Project *project_of_script(const char *text)
{
    Project *project = project_new();
    set_script(project, MAIN_SCRIPT_NAME, text);
    return project;
}

/* Plays the project from its start, with the run's saved game, and gives the output. */
static inline const char *run_project(Run *run, const Project *project, const char *events)
{
    GBytes *saved = g_steal_pointer(&run->saved);
    run_clear(run);
    g_autoptr(GError) error = NULL;
    *run = (Run){shipment_make(project, &error), g_new(Story, 1), g_string_new(NULL), saved};
    g_autoptr(GBytes) text = g_bytes_new(events, strlen(events));
    g_autoptr(GArray) cues = error ? NULL : walkthrough_read(text, &run->shipment->bundle, &error);
    const Host host = {run, run_on_write, NULL, run_on_save, run_on_load};
    if (!cues || !walkthrough_play(cues, run->story, &run->shipment->bundle, host, &error))
        g_string_append_printf(run->output, "! %s", error->message);
    return run->output->str;
}

static inline char *output_of(const char *script, const char *events)
{
    g_autoptr(Project) project = project_of_script(script);
    g_auto(Run) run = {0};
    return g_strdup(run_project(&run, project, events));
}

#define assert_matches(text, pattern)                                                              \
    do {                                                                                           \
        const char *const found_ = (text);                                                         \
        if (!g_pattern_match_simple(pattern, found_))                                              \
            g_assert_cmpstr(found_, ==, pattern);                                                  \
    } while (0)

#define assert_output(script, events, pattern)                                                     \
    do {                                                                                           \
        g_autofree char *output_ = output_of(script, events);                                      \
        assert_matches(output_, pattern);                                                          \
    } while (0)
