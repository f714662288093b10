/* What the files of the script page share. */
#pragma once

#include "editor/script/script_page.h"
#include "editor/script/script_view.h"
#include "editor/script/story_view.h"
#include "editor/script/watch_grid.h"

struct _ScriptPage {
    Page parent;
    GSimpleActionGroup *actions;
    GtkSourceSearchContext *search;

    const Project *played; /* the snapshot that is playing, or NULL */
    AssetId first_scene;   /* that it was started from, if it was */
    bool is_recording;

    ScriptView *source;
    GtkSearchEntry *search_entry;
    GtkMenuButton *outline_button;
    GtkPopover *rename_popover;
    GtkEditable *rename_entry;
    GtkWidget *listing_pane;
    GtkTextBuffer *listing;
    GtkWidget *play_pane;
    StoryView *game;
    WatchGrid *watch;
};

/* script_page.c */
void script_page_update(ScriptPage *self);

/* script_actions.c */
extern const Command script_commands[];
void script_actions_add(ScriptPage *self);

/* script_playing.c */
void script_playing_start(ScriptPage *self, AssetId first_scene, bool records);
void script_playing_stop(ScriptPage *self);

/* The same, and then back to the scene that it was started from. */
void script_playing_finish(ScriptPage *self);

/* Catches up with the story after its ticks. */
void script_playing_follow(ScriptPage *self);
