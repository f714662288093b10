/* Undo and redo. A step is a named snapshot, so no edit needs an inverse. */
#pragma once

#include "project/project.h"

enum { HISTORY_MEMORY_CAP = 512 << 20 };

/* Commits that follow one another with the same gesture make one step. */
typedef unsigned Gesture;
#define GESTURE_NONE ((Gesture)0)

typedef struct {
    const char *name; /* for the user; it must outlive the history */
    Gesture gesture;
} Change;

typedef struct History History;

/* The oldest steps are forgotten once the rest weigh more than `memory_cap`. */
History *history_new(const Project *project, size_t memory_cap);
void history_free(History *history);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(History, history_free)

const Project *history_project(const History *history);
Gesture history_new_gesture(History *history);

/* Makes `project` current, and returns false if it already is. A gesture that has come back to
 * where it began leaves no step. */
bool history_commit(History *history, const Project *project, Change change);

/* Replaces the current snapshot without making a step. */
void history_amend(History *history, const Project *project);

/* The change that would be taken back or made again, or NULL. */
const Change *history_next_undo(const History *history);
const Change *history_next_redo(const History *history);

/* Both do nothing if there is no such step. */
void history_undo(History *history);
void history_redo(History *history);
