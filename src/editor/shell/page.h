/* The editor for one kind of asset, which fills the window beside the list. The window makes a page
 * when its kind is first shown, and keeps it.
 *
 * "status-changed": its status texts or its playing are different. */
#pragma once

#include <adwaita.h>

#include "analysis/check.h"
#include "editor/shell/document.h"
#include "editor/widgets/commands.h"

#define GRAVEDIT_TYPE_PAGE page_get_type()
G_DECLARE_DERIVABLE_TYPE(Page, page, GRAVEDIT, PAGE, AdwBin)

struct _PageClass {
    AdwBinClass parent;
    const Command *commands; /* installed for the page, and offered by the command search */

    /* Once, when page_document() can be used. */
    void (*attach)(Page *self);
    /* After every change to the document while one of the page's assets is shown; and with NULL
     * when another page takes over. */
    void (*show)(Page *self, const Asset *asset);
    /* The rest may be NULL. */
    void (*reveal)(Page *self, const Place *place);
    void (*play)(Page *self, bool playing); /* it answers with page_set_playing() */
};

typedef struct {
    char *place; /* what is under the pointer */
    char *hint;  /* what a click will do */
    char *facts; /* sizes and costs */
    bool is_playing;
} PageStatus;

Page *page_new(GType type, Document *document);
Document *page_document(Page *self);
const PageStatus *page_status(Page *self);

/* For pages. Any text may be NULL. */
void page_set_status(Page *self, const char *place, const char *hint, const char *facts);
void page_set_playing(Page *self, bool playing);
