/* The 16-bit ids that a project has given to what its scripts name. Saved games hold these, so an
 * entry stays after its owner is deleted.
 *
 * A *key* says what an id is for, such as "variable coins". A new id is drawn from a random stream
 * that its key seeds, so that undoing, or doing the same on two branches, gives the same id. */
#pragma once

#include "engine/script/instruction.h"
#include "project/project.h"

/* A project has one at most. */
extern const AssetClass ledger_asset_class;

/* The project's ids, to look up and add to. Where an id or a key stands twice, the first counts. */
typedef struct Ledger Ledger;

Ledger *ledger_open(const Project *project);
void ledger_free(Ledger *ledger);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Ledger, ledger_free)

/* Gives one out if the key has none. 0 if none is left. */
ScriptId ledger_id(Ledger *ledger, const char *key);

/* Hands the old key's id to the new key, which loses any that it had. */
void ledger_rename(Ledger *ledger, const char *old_key, const char *new_key);
bool ledger_has(const Ledger *ledger, const char *key);

/* A sentence for each key that had another's id, as happens when branches are merged. Such a key
 * has been given a new one. */
const GPtrArray *ledger_collisions(const Ledger *ledger);

/* Makes these the project's ids. False if they were already. */
bool ledger_store(const Ledger *ledger, Project *project);

/* Gives the project the very ids that `other` has. */
void project_take_ids(Project *project, const Project *other);
