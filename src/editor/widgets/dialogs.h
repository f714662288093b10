/* Toasts, messages and file dialogs: the parts of the toolkit that change most between versions.
 * `near` is any widget of the window that they belong to. All text is plain, never markup. */
#pragma once

#include <adwaita.h>
#include <stdbool.h>

void toast(GtkWidget *near, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* With a button that activates `action`, a detailed name. */
void toast_with_action(GtkWidget *near, const char *text, const char *label, const char *action);

void dialog_tell(GtkWidget *near, const char *heading, const char *body);

/* Notes are worded to follow a file's name; here each begins with a capital. None is empty. */
char *notes_join(const GPtrArray *notes, const char *between);

/* Tells the sentences, if there are any. */
void dialog_tell_notes(GtkWidget *near, const char *heading, const GPtrArray *notes);
void dialog_about(GtkWidget *near);

/* In the program that the user has for it. */
void dialog_show_file(GtkWidget *near, const char *path);

/* True while a message or a question waits for the user. */
bool dialog_is_open(GtkWidget *near);

typedef enum { ANSWER_CANCEL, ANSWER_DESTRUCTIVE, ANSWER_SAFE } Answer;
typedef void (*Answered)(Answer answer, void *data);

/* Either label may be NULL, for no such button. */
typedef struct {
    const char *heading;
    const char *body;
    const char *destructive;
    const char *safe;
} Question;

/* Calls `answered` exactly once. */
void dialog_ask(GtkWidget *near, Question question, Answered answered, void *data);

/* A button for each of `labels`, which end in NULL. `chosen` is not called if the user cancels. */
void dialog_choose(GtkWidget *near, const char *heading, const char *body,
                   const char *const *labels, void (*chosen)(int choice, void *data), void *data);

/* `path` is NULL if the user cancels. */
typedef void (*PathChosen)(const char *path, void *data);

/* The first takes the filters. Both call `chosen` exactly once. `folder` may be NULL. */
void dialog_open(GtkWidget *near, const char *title, GListStore *filters, PathChosen chosen,
                 void *data);
void dialog_save(GtkWidget *near, const char *title, const char *folder, const char *name,
                 PathChosen chosen, void *data);
