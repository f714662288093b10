/* What is kept from one run to the next, in the user's data folder. */
#pragma once

#include "engine/pack/scores_file.h"

typedef enum { SWITCH_MUSIC, SWITCH_EFFECTS, SWITCH_FULL_SCREEN, SWITCH_SHARP } Switch;
enum { SWITCH_COUNT = SWITCH_SHARP + 1 };

typedef struct {
    bool is_on[SWITCH_COUNT];
} Switches;

Switches shelf_load_switches(void);
void shelf_store_switches(const Switches *switches);

/* Each set of rooms has a table of its own. False if the file was damaged or tampered with; the
 * table then has what was sound. */
bool shelf_load_scores(Scores *scores, uint64_t key);
bool shelf_store_scores(const Scores *scores);

/* Any other file, by its name. The first is as file_load_whole(). */
void *shelf_load(const char *name, size_t *size);
bool shelf_store(const char *name, const void *data, size_t size);
