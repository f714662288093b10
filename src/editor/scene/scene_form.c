#include "editor/scene/scene_form.h"

#include <glib/gi18n.h>

typedef struct {
    const FormField *field;
    SceneSession *session;
    bool is_updating;
} Tie;

#define TIE_KEY "gravedit-tie"

static Tie *tie_of(void *widget)
{
    return g_object_get_data(widget, TIE_KEY);
}

/* NULL if nothing of that kind is chosen. */
static void *find_value(const Tie *tie, SceneAsset *scene)
{
    const SceneSession *session = tie->session;
    const int item = session->chosen[session->layer];
    void *owner = tie->field->owner == OF_SCENE ? scene : NULL;
    if (tie->field->owner == OF_REGION && scene_session_region(session))
        owner = scene_edit_region(scene, (MapKind)session->layer, item);
    if (tie->field->owner == OF_ACTOR && scene_session_actor(session))
        owner = &scene->actors[item];
    return owner ? G_STRUCT_MEMBER_P(owner, (glong)tie->field->offset) : NULL;
}

static void store(void *widget, const void *value, size_t size)
{
    const Tie *tie = tie_of(widget);
    if (tie->is_updating || !find_value(tie, (SceneAsset *)tie->session->scene))
        return;
    const SceneEdit edit = scene_session_edit(tie->session);
    memcpy(find_value(tie, edit.scene), value, size);
    scene_session_commit(tie->session, edit, _(tie->field->change),
                         GTK_IS_SPIN_BUTTON(widget) ? widget : NULL);
}

static void on_spun(GtkSpinButton *spin)
{
    store(spin, &(int){gtk_spin_button_get_value_as_int(spin)}, sizeof(int));
}

static void on_toggled(GtkCheckButton *check)
{
    store(check, &(bool){gtk_check_button_get_active(check)}, sizeof(bool));
}

static void on_chosen(AssetChooser *chooser, AssetId id)
{
    store(chooser, &id, sizeof id);
}

static void update(void *widget)
{
    Tie *tie = tie_of(widget);
    const void *value = find_value(tie, (SceneAsset *)tie->session->scene);
    gtk_widget_set_sensitive(widget, value != NULL);
    if (!value)
        return;
    tie->is_updating = true;
    if (GTK_IS_CHECK_BUTTON(widget))
        gtk_check_button_set_active(widget, *(const bool *)value);
    else if (GRAVEDIT_IS_ASSET_CHOOSER(widget))
        asset_chooser_show(widget, *(const AssetId *)value);
    else if (gtk_spin_button_get_value_as_int(widget) != *(const int *)value)
        gtk_spin_button_set_value(widget, *(const int *)value);
    tie->is_updating = false;
}

void scene_form_declare(GtkWidgetClass *class, const FormField *fields)
{
    for (const FormField *field = fields; field->id; field++)
        gtk_widget_class_bind_template_child_full(class, field->id, false, 0);
}

void scene_form_attach(GtkWidget *form, const FormField *fields, SceneSession *session)
{
    for (const FormField *field = fields; field->id; field++) {
        GObject *widget = gtk_widget_get_template_child(form, G_OBJECT_TYPE(form), field->id);
        const Tie tie = {field, session};
        g_object_set_data_full(widget, TIE_KEY, g_memdup2(&tie, sizeof tie), g_free);
        if (GTK_IS_CHECK_BUTTON(widget)) {
            g_signal_connect(widget, "toggled", G_CALLBACK(on_toggled), NULL);
        } else if (GRAVEDIT_IS_ASSET_CHOOSER(widget)) {
            asset_chooser_attach(GRAVEDIT_ASSET_CHOOSER(widget), session, field->offer);
            g_signal_connect(widget, "chosen", G_CALLBACK(on_chosen), NULL);
        } else {
            g_signal_connect(widget, "value-changed", G_CALLBACK(on_spun), NULL);
        }
        scene_session_watch(session, G_CALLBACK(update), widget);
    }
}
