#include "editor/shell/page.h"

typedef struct {
    Document *document;
    PageStatus status;
} PagePrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE(Page, page, ADW_TYPE_BIN)

static guint status_signal;

static void finalize(GObject *object)
{
    PagePrivate *private = page_get_instance_private(GRAVEDIT_PAGE(object));
    g_clear_object(&private->document);
    g_free(private->status.place);
    g_free(private->status.hint);
    g_free(private->status.facts);
    G_OBJECT_CLASS(page_parent_class)->finalize(object);
}

static void page_class_init(PageClass *class)
{
    G_OBJECT_CLASS(class)->finalize = finalize;
    status_signal = g_signal_new("status-changed", GRAVEDIT_TYPE_PAGE, G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
}

static void page_init(Page *self)
{
}

Page *page_new(GType type, Document *document)
{
    Page *self = g_object_new(type, NULL);
    PagePrivate *private = page_get_instance_private(self);
    private->document = g_object_ref(document);
    GRAVEDIT_PAGE_GET_CLASS(self)->attach(self);
    commands_install(GRAVEDIT_PAGE_GET_CLASS(self)->commands, GTK_WIDGET(self));
    return self;
}

Document *page_document(Page *self)
{
    const PagePrivate *private = page_get_instance_private(self);
    return private->document;
}

const PageStatus *page_status(Page *self)
{
    const PagePrivate *private = page_get_instance_private(self);
    return &private->status;
}

static void set_text(char **slot, const char *text)
{
    g_free(*slot);
    *slot = g_strdup(text);
}

void page_set_status(Page *self, const char *place, const char *hint, const char *facts)
{
    PagePrivate *private = page_get_instance_private(self);
    set_text(&private->status.place, place);
    set_text(&private->status.hint, hint);
    set_text(&private->status.facts, facts);
    g_signal_emit(self, status_signal, 0);
}

void page_set_playing(Page *self, bool playing)
{
    PagePrivate *private = page_get_instance_private(self);
    private->status.is_playing = playing;
    g_signal_emit(self, status_signal, 0);
}
