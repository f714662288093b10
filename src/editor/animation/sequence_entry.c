#include "editor/animation/sequence_entry.h"

#include <glib/gi18n.h>

#include "editor/widgets/rows.h"
#include "project/animation/sequence.h"

struct _SequenceEntry {
    AdwBin parent;
    AnimationSession *session;
    int usual_ticks;
    bool is_updating;
    bool is_committing;

    GtkEditable *sequence;
    GtkLabel *note;
};

G_DEFINE_FINAL_TYPE(SequenceEntry, sequence_entry, ADW_TYPE_BIN)

static void show_note(SequenceEntry *self, const GError *error)
{
    g_autofree char *usual =
        g_strdup_printf(ngettext("%d tick a step, unless marked", "%d ticks a step, unless marked",
                                 (gulong)self->usual_ticks),
                        self->usual_ticks);
    label_update(self->note, error ? error->message : usual);
    gtk_widget_set_tooltip_text(GTK_WIDGET(self->note), error ? error->message : NULL);
    if (error)
        gtk_widget_add_css_class(GTK_WIDGET(self), "error");
    else
        gtk_widget_remove_css_class(GTK_WIDGET(self), "error");
}

/* What is being typed is left as it is. */
static void show_table(SequenceEntry *self)
{
    const AnimationSession *session = self->session;
    if (self->is_committing)
        return;
    self->usual_ticks = sequence_usual_ticks(session->asset);
    g_autofree char *text =
        sequence_write(session->asset, session->reel->sprite, self->usual_ticks);
    self->is_updating = true;
    if (!g_str_equal(text, gtk_editable_get_text(self->sequence)))
        gtk_editable_set_text(self->sequence, text);
    self->is_updating = false;
    show_note(self, NULL);
}

static void on_typed(SequenceEntry *self)
{
    if (self->is_updating)
        return;
    AnimationAsset *draft = animation_session_draft(self->session);
    g_autoptr(GError) error = NULL;
    sequence_read(draft, self->session->reel->sprite, gtk_editable_get_text(self->sequence),
                  self->usual_ticks, &error);
    self->is_committing = true;
    animation_session_commit(self->session, draft, _("Type Sequence"), self);
    self->is_committing = false;
    show_note(self, error);
}

static void on_entered(SequenceEntry *self)
{
    if (gtk_widget_has_css_class(GTK_WIDGET(self), "error"))
        return;
    document_end_gesture(self->session->document);
    show_table(self);
    gtk_widget_child_focus(gtk_widget_get_parent(GTK_WIDGET(self)), GTK_DIR_TAB_FORWARD);
}

static void sequence_entry_class_init(SequenceEntryClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_template_from_resource(widget, UI_PATH "animation/sequence_entry.ui");
    gtk_widget_class_bind_template_child(widget, SequenceEntry, sequence);
    gtk_widget_class_bind_template_child(widget, SequenceEntry, note);
    gtk_widget_class_bind_template_callback(widget, on_typed);
    gtk_widget_class_bind_template_callback(widget, on_entered);
}

static void sequence_entry_init(SequenceEntry *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

void sequence_entry_attach(SequenceEntry *self, AnimationSession *session)
{
    self->session = session;
    animation_session_connect(session, "changed", G_CALLBACK(show_table), self);
}
