#include "editor/script/script_view.h"

#include <adwaita.h>
#include <glib/gi18n.h>

#include "editor/script/completer.h"

enum { COMPILE_DELAY_MS = 250, UNDO_PAUSE = G_USEC_PER_SEC };

#define MARK_ERROR "error"
#define MARK_WARNING "warning"
#define MARK_RUNNING "running"

struct _ScriptView {
    GtkSourceView parent;
    Document *document;
    GtkTextBuffer *buffer;
    const ScriptAsset *script; /* as the buffer has it */
    GHashTable *cursors;       /* where each script was left, by its id */
    bool is_syncing;
    gint64 typed_at;

    Compilation *compilation;
    guint compile_timer;
    int running_line;
};

G_DEFINE_FINAL_TYPE(ScriptView, script_view, GTK_SOURCE_TYPE_VIEW)

static guint settled_signal;

static GtkTextIter iter_at(const ScriptView *self, int line, int column)
{
    GtkTextIter iter;
    gtk_text_buffer_get_iter_at_line_offset(self->buffer, &iter, line - 1, column - 1);
    return iter;
}

GtkTextIter script_view_cursor(ScriptView *self)
{
    GtkTextIter iter;
    gtk_text_buffer_get_iter_at_mark(self->buffer, &iter, gtk_text_buffer_get_insert(self->buffer));
    return iter;
}

static void show_cursor(ScriptView *self)
{
    const GtkTextIter cursor = script_view_cursor(self);
    /* Before its first layout the view stands at the top, and would scroll by a guess. */
    if (gtk_widget_get_height(GTK_WIDGET(self)) > 0 || !gtk_text_iter_is_start(&cursor))
        gtk_text_view_scroll_to_mark(GTK_TEXT_VIEW(self), gtk_text_buffer_get_insert(self->buffer),
                                     0.2, false, 0, 0);
}

void script_view_go_to(ScriptView *self, int line, int column)
{
    const GtkTextIter iter = iter_at(self, line, column);
    gtk_text_buffer_place_cursor(self->buffer, &iter);
    show_cursor(self);
}

/* Marks */

static void remove_marks(const ScriptView *self, const char *category)
{
    GtkTextIter start, end;
    gtk_text_buffer_get_bounds(self->buffer, &start, &end);
    gtk_source_buffer_remove_source_marks(GTK_SOURCE_BUFFER(self->buffer), &start, &end, category);
    if (gtk_text_tag_table_lookup(gtk_text_buffer_get_tag_table(self->buffer), category))
        gtk_text_buffer_remove_tag_by_name(self->buffer, category, &start, &end);
}

static GtkSourceMark *add_mark(const ScriptView *self, const char *category, int line)
{
    const GtkTextIter iter = iter_at(self, line, 1);
    return gtk_source_buffer_create_source_mark(GTK_SOURCE_BUFFER(self->buffer), NULL, category,
                                                &iter);
}

static bool is_shown(const ScriptView *self, const Diagnostic *diagnostic)
{
    return self->script && diagnostic->excerpt.script->asset.id == self->script->asset.id;
}

static void mark_diagnostics(const ScriptView *self)
{
    remove_marks(self, MARK_ERROR);
    remove_marks(self, MARK_WARNING);
    const GArray *diagnostics = self->compilation->diagnostics;
    for (guint index = 0; index < diagnostics->len; index++) {
        const Diagnostic *diagnostic = &g_array_index(diagnostics, Diagnostic, index);
        const Excerpt excerpt = diagnostic->excerpt;
        const char *category = diagnostic->is_error ? MARK_ERROR : MARK_WARNING;
        if (!is_shown(self, diagnostic))
            continue;
        /* What is missing at the end of a line is marked on its last character. */
        const GtkTextIter start =
            iter_at(self, excerpt.line, MAX(excerpt.column - !excerpt.length, 1));
        const GtkTextIter end = iter_at(self, excerpt.line, excerpt.column + excerpt.length);
        gtk_text_buffer_apply_tag_by_name(self->buffer, category, &start, &end);
        g_object_set_data_full(G_OBJECT(add_mark(self, category, excerpt.line)), "message",
                               g_strdup(diagnostic->message), g_free);
    }
}

const Diagnostic *script_view_diagnostic(ScriptView *self, int line)
{
    const GArray *diagnostics = self->compilation->diagnostics;
    for (guint index = 0; index < diagnostics->len; index++) {
        const Diagnostic *diagnostic = &g_array_index(diagnostics, Diagnostic, index);
        if (is_shown(self, diagnostic) && diagnostic->excerpt.line == line)
            return diagnostic;
    }
    return NULL;
}

void script_view_set_running_line(ScriptView *self, int line)
{
    if (line == self->running_line)
        return;
    self->running_line = line;
    remove_marks(self, MARK_RUNNING);
    GtkSourceMark *mark = line ? add_mark(self, MARK_RUNNING, line) : NULL;
    if (mark && !gtk_widget_has_focus(GTK_WIDGET(self)))
        gtk_text_view_scroll_to_mark(GTK_TEXT_VIEW(self), GTK_TEXT_MARK(mark), 0.25, false, 0, 0);
}

int script_view_running_line(ScriptView *self)
{
    return self->running_line;
}

/* Compiling */

const Compilation *script_view_compilation(ScriptView *self)
{
    return self->compilation;
}

const Compilation *script_view_compile(ScriptView *self)
{
    const Project *project = document_project(self->document);
    g_clear_handle_id(&self->compile_timer, g_source_remove);
    if (!self->compilation || self->compilation->project != project) {
        g_clear_pointer(&self->compilation, compilation_free);
        self->compilation = scripts_compile(project);
    }
    mark_diagnostics(self);
    g_signal_emit(self, settled_signal, 0);
    return self->compilation;
}

static void on_typing_paused(void *data)
{
    ScriptView *self = data;
    self->compile_timer = 0;
    script_view_compile(self);
}

/* Between the buffer and the document */

static char *buffer_text(const ScriptView *self)
{
    GtkTextIter start, end;
    gtk_text_buffer_get_bounds(self->buffer, &start, &end);
    return gtk_text_iter_get_text(&start, &end);
}

/* A pause, or a new line, begins another undo step. */
static void on_typed(ScriptView *self)
{
    g_autofree char *text = self->is_syncing || !self->script ? NULL : buffer_text(self);
    if (!text || g_str_equal(text, self->script->text))
        return;
    const GtkTextIter cursor = script_view_cursor(self);
    if (g_get_monotonic_time() - self->typed_at > UNDO_PAUSE)
        document_end_gesture(self->document);
    self->typed_at = gtk_text_iter_starts_line(&cursor) ? 0 : g_get_monotonic_time();

    g_autoptr(Project) project = project_copy(document_project(self->document));
    script_set_text(project_edit(project, self->script->asset.id), text);
    document_commit_gesture(self->document, project, _("Typing"), self);
}

/* Replaces only what differs, and leaves the cursor there. */
static void catch_up(ScriptView *self, const char *old, const char *text)
{
    size_t head = 0;
    size_t old_end = strlen(old);
    size_t end = strlen(text);
    while (old[head] == text[head])
        head++;
    while ((text[head] & 0xC0) == 0x80)
        head--;
    for (; old_end > head && end > head && old[old_end - 1] == text[end - 1]; end--)
        old_end--;
    for (; (text[end] & 0xC0) == 0x80; end++)
        old_end++;

    GtkTextIter from, to;
    gtk_text_buffer_get_iter_at_offset(self->buffer, &from, (int)g_utf8_strlen(old, (gssize)head));
    gtk_text_buffer_get_iter_at_offset(self->buffer, &to, (int)g_utf8_strlen(old, (gssize)old_end));
    gtk_text_buffer_delete(self->buffer, &from, &to);
    gtk_text_buffer_insert(self->buffer, &from, text + head, (int)(end - head));
    gtk_text_buffer_place_cursor(self->buffer, &from);
    show_cursor(self);
}

static void switch_script(ScriptView *self, const ScriptAsset *script)
{
    GtkTextIter cursor = script_view_cursor(self);
    if (self->script)
        g_hash_table_insert(self->cursors, g_memdup2(&self->script->asset.id, sizeof(AssetId)),
                            GINT_TO_POINTER(gtk_text_iter_get_offset(&cursor)));
    script_view_set_running_line(self, 0);
    gtk_text_buffer_set_text(self->buffer, script->text, -1);
    gtk_text_buffer_get_iter_at_offset(
        self->buffer, &cursor,
        GPOINTER_TO_INT(g_hash_table_lookup(self->cursors, &script->asset.id)));
    gtk_text_buffer_place_cursor(self->buffer, &cursor);
    show_cursor(self);
}

void script_view_show(ScriptView *self, const ScriptAsset *script)
{
    const bool is_another = !self->script || self->script->asset.id != script->asset.id;
    GtkSourceCompletion *completion = gtk_source_view_get_completion(GTK_SOURCE_VIEW(self));
    g_autofree char *text = buffer_text(self);
    if (is_another || !g_str_equal(text, script->text)) {
        self->is_syncing = true;
        gtk_source_completion_block_interactive(completion);
        if (is_another)
            switch_script(self, script);
        else
            catch_up(self, text, script->text);
        gtk_source_completion_unblock_interactive(completion);
        self->is_syncing = false;
    }
    asset_ref(&script->asset);
    if (self->script)
        asset_unref(&self->script->asset);
    self->script = script;

    g_clear_handle_id(&self->compile_timer, g_source_remove);
    if (is_another)
        script_view_compile(self);
    else
        self->compile_timer = g_timeout_add_once(COMPILE_DELAY_MS, on_typing_paused, self);
}

/* Setting up */

static void on_cursor_moved(ScriptView *self)
{
    if (self->compilation && !self->is_syncing)
        g_signal_emit(self, settled_signal, 0);
}

static void follow_style(ScriptView *self)
{
    const bool is_dark = adw_style_manager_get_dark(adw_style_manager_get_default());
    gtk_source_buffer_set_style_scheme(
        GTK_SOURCE_BUFFER(self->buffer),
        gtk_source_style_scheme_manager_get_scheme(gtk_source_style_scheme_manager_get_default(),
                                                   is_dark ? "Adwaita-dark" : "Adwaita"));
}

static char *on_mark_tooltip(GtkSourceMarkAttributes *attributes, GtkSourceMark *mark)
{
    return g_strdup(g_object_get_data(G_OBJECT(mark), "message"));
}

static void define_mark(ScriptView *self, const char *category, const char *icon, GdkRGBA colour)
{
    g_autoptr(GtkSourceMarkAttributes) attributes = gtk_source_mark_attributes_new();
    const bool is_running = g_str_equal(category, MARK_RUNNING);
    if (!is_running)
        gtk_text_buffer_create_tag(self->buffer, category, "underline", PANGO_UNDERLINE_ERROR,
                                   "underline-rgba", &colour, NULL);
    colour.alpha = is_running ? 0.3F : 0.12F;
    gtk_source_mark_attributes_set_background(attributes, &colour);
    gtk_source_mark_attributes_set_icon_name(attributes, icon);
    g_signal_connect(attributes, "query-tooltip-text", G_CALLBACK(on_mark_tooltip), NULL);
    gtk_source_view_set_mark_attributes(GTK_SOURCE_VIEW(self), category, attributes, is_running);
}

static GtkSourceLanguage *script_language(void)
{
    static GtkSourceLanguageManager *manager;
    if (!manager) {
        manager = gtk_source_language_manager_new();
        gtk_source_language_manager_prepend_search_path(manager, "resource://" UI_PATH "script");
    }
    return gtk_source_language_manager_get_language(manager, "gravedit-script");
}

void script_view_attach(ScriptView *self, Document *document)
{
    self->document = document;
    self->buffer = gtk_text_view_get_buffer(GTK_TEXT_VIEW(self));
    gtk_text_buffer_set_enable_undo(self->buffer, false);
    gtk_source_buffer_set_language(GTK_SOURCE_BUFFER(self->buffer), script_language());
    follow_style(self);
    define_mark(self, MARK_ERROR, "dialog-error-symbolic", (GdkRGBA){0.88F, 0.11F, 0.14F, 1});
    define_mark(self, MARK_WARNING, "dialog-warning-symbolic", (GdkRGBA){0.9F, 0.65F, 0.04F, 1});
    define_mark(self, MARK_RUNNING, "media-playback-start-symbolic",
                (GdkRGBA){0.18F, 0.76F, 0.49F, 1});

    GtkSourceCompletion *completion = gtk_source_view_get_completion(GTK_SOURCE_VIEW(self));
    g_autoptr(GtkSourceCompletionProvider) completer = completer_new(&self->compilation);
    gtk_source_completion_add_provider(completion, completer);
    g_object_set(completion, "select-on-show", true, "show-icons", false, NULL);

    g_signal_connect_object(adw_style_manager_get_default(), "notify::dark",
                            G_CALLBACK(follow_style), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(self->buffer, "end-user-action", G_CALLBACK(on_typed), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(self->buffer, "notify::cursor-position", G_CALLBACK(on_cursor_moved),
                            self, G_CONNECT_SWAPPED);
}

/* The completion can keep the view alive after its window, and so after its document. */
static void unroot(GtkWidget *widget)
{
    ScriptView *self = GRAVEDIT_SCRIPT_VIEW(widget);
    g_clear_handle_id(&self->compile_timer, g_source_remove);
    self->is_syncing = true;
    GTK_WIDGET_CLASS(script_view_parent_class)->unroot(widget);
}

static void finalize(GObject *object)
{
    ScriptView *self = GRAVEDIT_SCRIPT_VIEW(object);
    g_clear_pointer(&self->compilation, compilation_free);
    if (self->script)
        asset_unref(&self->script->asset);
    g_hash_table_unref(self->cursors);
    G_OBJECT_CLASS(script_view_parent_class)->finalize(object);
}

/* The library starts only here, so a window that shows no script does not wait for it. */
static void script_view_class_init(ScriptViewClass *class)
{
    gtk_source_init();
    GTK_WIDGET_CLASS(class)->unroot = unroot;
    G_OBJECT_CLASS(class)->finalize = finalize;
    settled_signal = g_signal_new("settled", GRAVEDIT_TYPE_SCRIPT_VIEW, G_SIGNAL_RUN_LAST, 0, NULL,
                                  NULL, NULL, G_TYPE_NONE, 0);
}

static void script_view_init(ScriptView *self)
{
    self->cursors = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL);
}
