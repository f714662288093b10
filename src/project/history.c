#include "project/history.h"

typedef struct {
    const Project *project; /* after the change */
    Change change;
    size_t weight;
} Step;

struct History {
    GQueue past; /* its tail is the present, and its head cannot be undone */
    GQueue future;
    size_t weight;
    size_t memory_cap;
    Gesture last_gesture;
};

static Step *present(const History *history)
{
    return history->past.tail->data;
}

static void push(History *history, const Project *project, Change change, size_t weight)
{
    const Step step = {project_ref(project), change, weight};
    g_queue_push_tail(&history->past, g_memdup2(&step, sizeof step));
    history->weight += weight;
}

static void forget(History *history, Step *step)
{
    history->weight -= step->weight;
    project_unref(step->project);
    g_free(step);
}

static void forget_all(History *history, GQueue *steps)
{
    while (!g_queue_is_empty(steps))
        forget(history, g_queue_pop_head(steps));
}

History *history_new(const Project *project, size_t memory_cap)
{
    History *history = g_new0(History, 1);
    history->memory_cap = memory_cap;
    push(history, project, (Change){0}, 0);
    return history;
}

void history_free(History *history)
{
    forget_all(history, &history->past);
    forget_all(history, &history->future);
    g_free(history);
}

const Project *history_project(const History *history)
{
    return present(history)->project;
}

Gesture history_new_gesture(History *history)
{
    return ++history->last_gesture;
}

bool history_commit(History *history, const Project *project, Change change)
{
    if (project_equal(project, history_project(history)))
        return false;
    forget_all(history, &history->future);

    const Change *last = history_next_undo(history);
    if (last && change.gesture != GESTURE_NONE && change.gesture == last->gesture) {
        forget(history, g_queue_pop_tail(&history->past));
        if (project_equal(project, history_project(history)))
            return true;
    }

    /* What a step costs is what it alone keeps alive: the part of the past that it replaced. */
    push(history, project, change, sizeof(Step) + project_weigh(history_project(history), project));
    while (history->weight > history->memory_cap && history->past.length > 2)
        forget(history, g_queue_pop_head(&history->past));
    return true;
}

void history_amend(History *history, const Project *project)
{
    const Project *old = history_project(history);
    present(history)->project = project_ref(project);
    project_unref(old);
}

const Change *history_next_undo(const History *history)
{
    return history->past.length > 1 ? &present(history)->change : NULL;
}

const Change *history_next_redo(const History *history)
{
    return history->future.head ? &((Step *)history->future.head->data)->change : NULL;
}

void history_undo(History *history)
{
    if (!history_next_undo(history))
        return;
    present(history)->change.gesture = GESTURE_NONE;
    g_queue_push_head(&history->future, g_queue_pop_tail(&history->past));
}

void history_redo(History *history)
{
    if (history_next_redo(history))
        g_queue_push_tail(&history->past, g_queue_pop_head(&history->future));
}
