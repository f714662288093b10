#include <glib/gi18n.h>

#include "editor/animation/animation_actions.h"
#include "editor/animation/animation_page.h"
#include "editor/shell/main_window.h"
#include "editor/widgets/dialogs.h"
#include "project/animation/sequence.h"

static int last_chosen(const AnimationSession *session)
{
    int position = session->asset->step_count - 1;
    while (position > 0 && !session->chosen.has[position])
        position--;
    return position;
}

/* Commits an edit that has moved the choice, and shows its first step; or tells why not. */
static void finish(void *page, AnimationAsset *draft, const char *name, const GError *error)
{
    AnimationSession *session = animation_page_session(page);
    if (error) {
        toast(page, "%s", error->message);
        asset_unref(&draft->asset);
        return;
    }
    animation_session_commit(session, draft, name, NULL);
    animation_session_show_chosen(session);
}

static void on_choose_all(GSimpleAction *action, GVariant *parameter, void *page)
{
    AnimationSession *session = animation_page_session(page);
    step_set_choose(&session->chosen, 0, session->asset->step_count - 1);
    document_end_gesture(session->document);
    animation_session_changed(session);
}

static void on_extend(GSimpleAction *action, GVariant *way, void *page)
{
    AnimationSession *session = animation_page_session(page);
    const int first = animation_session_first_chosen(session);
    const int end = (first < session->anchor ? first : last_chosen(session));
    step_set_choose(&session->chosen, session->anchor,
                    CLAMP(end + g_variant_get_int32(way), 0, session->asset->step_count - 1));
    document_end_gesture(session->document);
    animation_session_changed(session);
}

static void on_add(GSimpleAction *action, GVariant *frame, void *page)
{
    AnimationSession *session = animation_page_session(page);
    const Step step = {session->reel->sprite->frames[g_variant_get_int32(frame)].id,
                       session->asset->steps[last_chosen(session)].ticks};
    AnimationAsset *draft = animation_session_draft(session);
    g_autoptr(GError) error = NULL;
    steps_insert(draft, &session->chosen, &step, 1, &error);
    finish(page, draft, _("Add Step"), error);
}

static void on_duplicate(GSimpleAction *action, GVariant *parameter, void *page)
{
    AnimationSession *session = animation_page_session(page);
    AnimationAsset *draft = animation_session_draft(session);
    g_autoptr(GError) error = NULL;
    steps_duplicate(draft, &session->chosen, &error);
    finish(page, draft, _("Duplicate Steps"), error);
}

static void on_delete(GSimpleAction *action, GVariant *parameter, void *page)
{
    AnimationSession *session = animation_page_session(page);
    AnimationAsset *draft = animation_session_draft(session);
    g_autoptr(GError) error = NULL;
    session->anchor = animation_session_first_chosen(session);
    steps_delete(draft, &session->chosen, &error);
    finish(page, draft, _("Delete Steps"), error);
}

/* The clipboard carries the typed form, with every length written out. */
static void on_copy(GSimpleAction *action, GVariant *parameter, void *page)
{
    AnimationSession *session = animation_page_session(page);
    AnimationAsset *part = animation_session_draft(session);
    steps_keep(part, &session->chosen);
    g_autofree char *text = sequence_write(part, session->reel->sprite, 0);
    gdk_clipboard_set_text(gtk_widget_get_clipboard(page), text);
    asset_unref(&part->asset);
}

static void on_cut(GSimpleAction *action, GVariant *parameter, void *page)
{
    on_copy(action, parameter, page);
    on_delete(action, parameter, page);
}

static void on_pasted(GObject *clipboard, GAsyncResult *result, void *data)
{
    g_autoptr(AnimationPage) page = data;
    g_autofree char *text = gdk_clipboard_read_text_finish(GDK_CLIPBOARD(clipboard), result, NULL);
    if (!text || !gtk_widget_get_mapped(GTK_WIDGET(page)))
        return;
    AnimationSession *session = animation_page_session(page);
    AnimationAsset *part = animation_session_draft(session);
    AnimationAsset *draft = animation_session_draft(session);
    g_autoptr(GError) error = NULL;
    if (sequence_read(part, session->reel->sprite, text, sequence_usual_ticks(draft), &error))
        steps_insert(draft, &session->chosen, part->steps, part->step_count, &error);
    asset_unref(&part->asset);
    finish(page, draft, _("Paste Steps"), error);
}

static void on_paste(GSimpleAction *action, GVariant *parameter, void *page)
{
    gdk_clipboard_read_text_async(gtk_widget_get_clipboard(page), NULL, on_pasted,
                                  g_object_ref(page));
}

static void on_flip(GSimpleAction *action, GVariant *parameter, void *page)
{
    AnimationSession *session = animation_page_session(page);
    const Step first = session->asset->steps[animation_session_first_chosen(session)];
    animation_session_set_field(session, STEP_FLIP, !first.flipped, NULL);
}

/* One step has no order, so then it is the whole table's. */
static void on_reverse(GSimpleAction *action, GVariant *parameter, void *page)
{
    AnimationSession *session = animation_page_session(page);
    AnimationAsset *draft = animation_session_draft(session);
    if (step_set_count(&session->chosen) == 1)
        step_set_choose(&session->chosen, 0, draft->step_count - 1);
    steps_reverse(draft, &session->chosen);
    finish(page, draft, _("Reverse Steps"), NULL);
}

static void on_shift(GSimpleAction *action, GVariant *way, void *page)
{
    AnimationSession *session = animation_page_session(page);
    AnimationAsset *draft = animation_session_draft(session);
    const int gap = g_variant_get_int32(way) < 0 ? animation_session_first_chosen(session) - 1
                                                 : last_chosen(session) + 2;
    steps_move(draft, &session->chosen, CLAMP(gap, 0, draft->step_count));
    finish(page, draft, _("Reorder Steps"), NULL);
}

static void on_nudge(GSimpleAction *action, GVariant *id, void *page)
{
    static const char *const ids[] = {"shorter", "longer", "left", "right", "up", "down", NULL};
    static const StepField fields[] = {STEP_TICKS, STEP_X, STEP_Y};
    AnimationSession *session = animation_page_session(page);
    const int index = action_word_index(id, ids);
    const StepField *field = &fields[index / 2];
    AnimationAsset *draft = animation_session_draft(session);
    steps_add(draft, &session->chosen, *field, index % 2 ? 1 : -1, session->reel->sprite);
    animation_session_commit(session, draft,
                             *field == STEP_TICKS ? _("Change Length") : _("Change Move"), field);
}

static void on_draw(GSimpleAction *action, GVariant *parameter, void *page)
{
    const AnimationSession *session = animation_page_session(page);
    const Step step = session->reel->animation.steps[animation_session_first_chosen(session)];
    main_window_reveal(GRAVEDIT_MAIN_WINDOW(gtk_widget_get_root(page)), session->asset->sprite,
                       &(Place){PLACE_FRAME, .frame = step.frame});
}

void step_actions_add(GActionMap *actions, GtkWidget *page)
{
    static const GActionEntry entries[] = {
        {"choose-all", on_choose_all},
        {"extend", on_extend, "i"},
        {"add", on_add, "i"},
        {"duplicate", on_duplicate},
        {"delete", on_delete},
        {"cut", on_cut},
        {"copy", on_copy},
        {"paste", on_paste},
        {"flip", on_flip},
        {"reverse", on_reverse},
        {"shift", on_shift, "i"},
        {"nudge", on_nudge, "s"},
        {"draw", on_draw},
    };
    g_action_map_add_action_entries(actions, entries, G_N_ELEMENTS(entries), page);
}
