#include "editor/sprite/convert_dialog.h"

#include <glib/gi18n.h>

#include "editor/sprite/controls.h"
#include "editor/widgets/paint.h"
#include "engine/sprite/attributes.h"
#include "project/sprite/convert.h"
#include "project/sprite/flatten.h"

struct _ConvertDialog {
    AdwWindow parent;
    SpriteSession *session;
    Project *result;
    const Plane *clashes;

    GtkDrawingArea *before, *after;
    AdwComboRow *machine;
    GtkSwitch *dither;
    GtkLabel *loss;
    GtkWidget *change_button;
};

G_DEFINE_FINAL_TYPE(ConvertDialog, convert_dialog, ADW_TYPE_WINDOW)

static void draw(GtkDrawingArea *area, cairo_t *cr, int width, int height, void *data)
{
    ConvertDialog *self = data;
    const Project *project = area == self->after ? self->result : self->session->project;
    const SpriteAsset *sprite = project_find_sprite(project, self->session->sprite->asset.id);
    const Frame *frame = &sprite->frames[MIN(self->session->frame, sprite->frame_count - 1)];
    const Palette colours = sprite_colours(sprite, project);
    g_autoptr(Rendering) picture = frame_render(sprite, frame, &colours);
    Viewport viewport = {.picture = {frame->width, frame->height}, .canvas = {width, height}};
    viewport_fit(&viewport);
    canvas_paint_scene(cr, &(CanvasScene){picture}, &viewport,
                       gtk_widget_get_scale_factor(GTK_WIDGET(area)));
    if (self->clashes && area == self->before)
        canvas_paint_clashes(cr, &viewport, self->clashes);
}

static char *describe(ConversionLoss loss, Target target, const Frame *frame)
{
    const TargetLimits *limits = target_limits(target);
    GString *text = g_string_new(NULL);
    if (loss.changed == 0)
        g_string_append(text, _("Every pixel keeps its colour."));
    else
        g_string_append_printf(text,
                               ngettext("%zu pixel of %zu changes colour.",
                                        "%zu pixels of %zu change colour.", loss.changed),
                               loss.changed, loss.pixels);
    if (loss.clashes > 0)
        g_string_append_printf(
            text,
            ngettext(" %d cell, outlined in red, cannot hold all its colours.",
                     " %d cells, outlined in red, cannot hold all their colours.",
                     (gulong)loss.clashes),
            loss.clashes);
    if (limits->width && (frame->width > limits->width || frame->height > limits->height))
        g_string_append_printf(text, _(" The frame is larger than the screen’s %d×%d."),
                               limits->width, limits->height);
    return g_string_free(text, false);
}

static void convert(ConvertDialog *self)
{
    const SpriteSession *session = self->session;
    if (!session)
        return;
    const Frame *frame = sprite_session_frame(session);
    const Target target = (Target)adw_combo_row_get_selected(self->machine);
    g_clear_pointer(&self->result, project_unref);
    self->result = project_copy(session->project);
    const ConversionLoss loss = project_convert_sprite(self->result, session->sprite->asset.id,
                                                       target, gtk_switch_get_active(self->dither));
    plane_replace(&self->clashes,
                  loss.clashes > 0 ? frame_find_clashes(session->sprite, frame, &session->colours)
                                   : NULL);

    g_autofree char *text = describe(loss, target, frame);
    gtk_label_set_text(self->loss, text);
    gtk_widget_set_sensitive(GTK_WIDGET(self->dither), target == TARGET_ST || target == TARGET_STE);
    gtk_widget_set_sensitive(self->change_button, target != session->sprite->target);
    gtk_widget_queue_draw(GTK_WIDGET(self->before));
    gtk_widget_queue_draw(GTK_WIDGET(self->after));
}

static void on_change(ConvertDialog *self)
{
    document_commit(self->session->document, self->result, _("Change the Machine"));
    gtk_window_destroy(GTK_WINDOW(self));
}

static void finalize(GObject *object)
{
    ConvertDialog *self = GRAVEDIT_CONVERT_DIALOG(object);
    project_unref(self->result);
    plane_unref(self->clashes);
    G_OBJECT_CLASS(convert_dialog_parent_class)->finalize(object);
}

static void convert_dialog_class_init(ConvertDialogClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = finalize;
    gtk_widget_class_set_template_from_resource(widget, UI_PATH "sprite/convert_dialog.ui");
    gtk_widget_class_bind_template_child(widget, ConvertDialog, before);
    gtk_widget_class_bind_template_child(widget, ConvertDialog, after);
    gtk_widget_class_bind_template_child(widget, ConvertDialog, machine);
    gtk_widget_class_bind_template_child(widget, ConvertDialog, dither);
    gtk_widget_class_bind_template_child(widget, ConvertDialog, loss);
    gtk_widget_class_bind_template_child(widget, ConvertDialog, change_button);
    gtk_widget_class_bind_template_callback(widget, convert);
    gtk_widget_class_bind_template_callback(widget, on_change);
    gtk_widget_class_add_binding_action(widget, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void convert_dialog_init(ConvertDialog *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    combo_row_list_targets(self->machine);
    gtk_drawing_area_set_draw_func(self->before, draw, self, NULL);
    gtk_drawing_area_set_draw_func(self->after, draw, self, NULL);
}

void convert_dialog_show(SpriteSession *session)
{
    ConvertDialog *self = g_object_new(GRAVEDIT_TYPE_CONVERT_DIALOG, "transient-for",
                                       gtk_widget_get_root(GTK_WIDGET(session->canvas)), NULL);
    adw_combo_row_set_selected(self->machine, session->sprite->target);
    self->session = session;
    sprite_session_play(session, false);
    /* A linked file may change the project while the dialog is up. */
    sprite_session_watch(session, G_CALLBACK(convert), self);
    convert(self);
    gtk_window_present(GTK_WINDOW(self));
}
