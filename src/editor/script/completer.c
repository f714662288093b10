#include "editor/script/completer.h"

#include "compile/script/hints.h"

enum { MOST_PROPOSALS = 200 };

G_DECLARE_FINAL_TYPE(Proposal, proposal, GRAVEDIT, PROPOSAL, GObject)
G_DECLARE_FINAL_TYPE(Completer, completer, GRAVEDIT, COMPLETER, GObject)

struct _Proposal {
    GObject parent;
    Suggestion suggestion;
    guint rank; /* the best is lowest */
};

G_DEFINE_FINAL_TYPE_WITH_CODE(Proposal, proposal, G_TYPE_OBJECT,
                              G_IMPLEMENT_INTERFACE(GTK_SOURCE_TYPE_COMPLETION_PROPOSAL, NULL))

static void proposal_finalize(GObject *object)
{
    g_free(GRAVEDIT_PROPOSAL(object)->suggestion.text);
    G_OBJECT_CLASS(proposal_parent_class)->finalize(object);
}

static void proposal_class_init(ProposalClass *class)
{
    G_OBJECT_CLASS(class)->finalize = proposal_finalize;
}

static void proposal_init(Proposal *self)
{
}

struct _Completer {
    GObject parent;
    Compilation *const *compilation;
};

static int compare_ranks(const void *a, const void *b, void *unused)
{
    const Proposal *first = a;
    const Proposal *second = b;
    if (first->rank != second->rank)
        return first->rank < second->rank ? -1 : 1;
    return g_utf8_collate(first->suggestion.text, second->suggestion.text);
}

/* Any word of a name may be begun with. One that has been typed out needs no completing, and a list
 * that stayed open would take the Enter that ends the line. */
static void refilter(GtkSourceCompletionProvider *provider, GtkSourceCompletionContext *context,
                     GListModel *model)
{
    GtkTextIter start, word, end;
    gtk_source_completion_context_get_bounds(context, &word, &end);
    gtk_text_buffer_get_start_iter(gtk_text_iter_get_buffer(&word), &start);
    g_autofree char *before = gtk_text_iter_get_slice(&start, &word);
    g_autofree char *typed = gtk_text_iter_get_slice(&word, &end);
    g_autoptr(GArray) suggestions =
        script_suggest(*GRAVEDIT_COMPLETER(provider)->compilation, before, (int)strlen(before));

    GListStore *store = G_LIST_STORE(model);
    g_list_store_remove_all(store);
    for (guint index = 0; index < suggestions->len; index++) {
        Suggestion *suggestion = &g_array_index(suggestions, Suggestion, index);
        if (g_str_equal(suggestion->text, typed)) {
            g_list_store_remove_all(store);
            return;
        }
        if (!g_str_match_string(typed, suggestion->text, true) ||
            g_list_model_get_n_items(model) == MOST_PROPOSALS)
            continue;
        g_autoptr(GObject) object = g_object_new(proposal_get_type(), NULL);
        Proposal *proposal = GRAVEDIT_PROPOSAL(object);
        proposal->rank = !g_str_has_prefix(suggestion->text, typed);
        proposal->suggestion = *suggestion;
        proposal->suggestion.text = g_strdup(suggestion->text);
        g_list_store_insert_sorted(store, proposal, compare_ranks, NULL);
    }
}

static GListModel *populate(GtkSourceCompletionProvider *provider,
                            GtkSourceCompletionContext *context, GError **error)
{
    GListModel *model = G_LIST_MODEL(g_list_store_new(proposal_get_type()));
    refilter(provider, context, model);
    return model;
}

static gboolean is_trigger(GtkSourceCompletionProvider *provider, const GtkTextIter *iter,
                           gunichar character)
{
    return character == '.' || character == '{';
}

static void display(GtkSourceCompletionProvider *provider, GtkSourceCompletionContext *context,
                    GtkSourceCompletionProposal *proposal, GtkSourceCompletionCell *cell)
{
    const Suggestion *suggestion = &GRAVEDIT_PROPOSAL(proposal)->suggestion;
    const GtkSourceCompletionColumn column = gtk_source_completion_cell_get_column(cell);
    gtk_source_completion_cell_set_text(
        cell, column == GTK_SOURCE_COMPLETION_COLUMN_TYPED_TEXT ? suggestion->text
              : column == GTK_SOURCE_COMPLETION_COLUMN_AFTER    ? suggestion->detail
              : column == GTK_SOURCE_COMPLETION_COLUMN_COMMENT  ? suggestion->help
                                                                : NULL);
}

static void activate(GtkSourceCompletionProvider *provider, GtkSourceCompletionContext *context,
                     GtkSourceCompletionProposal *proposal)
{
    GtkTextIter start, end;
    gtk_source_completion_context_get_bounds(context, &start, &end);
    GtkTextBuffer *buffer = gtk_text_iter_get_buffer(&start);
    gtk_text_buffer_begin_user_action(buffer);
    gtk_text_buffer_delete(buffer, &start, &end);
    gtk_text_buffer_insert(buffer, &start, GRAVEDIT_PROPOSAL(proposal)->suggestion.text, -1);
    gtk_text_buffer_end_user_action(buffer);
}

static void provider_init(GtkSourceCompletionProviderInterface *interface)
{
    interface->populate = populate;
    interface->refilter = refilter;
    interface->is_trigger = is_trigger;
    interface->display = display;
    interface->activate = activate;
}

G_DEFINE_FINAL_TYPE_WITH_CODE(Completer, completer, G_TYPE_OBJECT,
                              G_IMPLEMENT_INTERFACE(GTK_SOURCE_TYPE_COMPLETION_PROVIDER,
                                                    provider_init))

static void completer_class_init(CompleterClass *class)
{
}

static void completer_init(Completer *self)
{
}

GtkSourceCompletionProvider *completer_new(Compilation *const *compilation)
{
    Completer *self = g_object_new(completer_get_type(), NULL);
    self->compilation = compilation;
    return GTK_SOURCE_COMPLETION_PROVIDER(self);
}
