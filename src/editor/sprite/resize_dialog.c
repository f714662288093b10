#include "editor/sprite/resize_dialog.h"

#include <glib/gi18n.h>

#include "editor/sprite/controls.h"
#include "project/sprite/frames.h"

struct _ResizeDialog {
    AdwWindow parent;
    SpriteSession *session;

    GtkSpinButton *width, *height;
    GtkSwitch *scales, *every_frame;
    AdwComboRow *across, *down; /* the rows of each are the start, the middle and the end */
};

G_DEFINE_FINAL_TYPE(ResizeDialog, resize_dialog, ADW_TYPE_WINDOW)

static Reshape reshape_for(ResizeDialog *self, const Frame *frame)
{
    Rect area = {0, 0, gtk_spin_button_get_value_as_int(self->width),
                 gtk_spin_button_get_value_as_int(self->height)};
    area.x = (frame->width - area.width) * (int)adw_combo_row_get_selected(self->across) / 2;
    area.y = (frame->height - area.height) * (int)adw_combo_row_get_selected(self->down) / 2;
    return (Reshape){gtk_switch_get_active(self->scales) ? RESHAPE_SCALE : RESHAPE_CROP, area};
}

static void on_resize(ResizeDialog *self)
{
    gtk_spin_button_update(self->width);
    gtk_spin_button_update(self->height);
    SpriteEdit edit = sprite_session_edit(self->session);
    SpriteAsset *sprite = edit.sprite;
    const bool is_every = gtk_switch_get_active(self->every_frame);
    Frame *first = &sprite->frames[is_every ? 0 : self->session->frame];
    const int count = is_every ? sprite->frame_count : 1;
    const Rect size = reshape_for(self, first).area;
    if (sprite_check_size(size.width, size.height, count, sprite->layer_count, &edit.error)) {
        for (Frame *frame = first; frame < first + count; frame++)
            frame_reshape(sprite, frame, reshape_for(self, frame));
        sprite_check_limits(sprite, &edit.error);
    }
    sprite_session_commit(self->session, &edit, _("Resize"), NULL);
    gtk_window_destroy(GTK_WINDOW(self));
}

static void resize_dialog_class_init(ResizeDialogClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_template_from_resource(widget, UI_PATH "sprite/resize_dialog.ui");
    gtk_widget_class_bind_template_child(widget, ResizeDialog, width);
    gtk_widget_class_bind_template_child(widget, ResizeDialog, height);
    gtk_widget_class_bind_template_child(widget, ResizeDialog, scales);
    gtk_widget_class_bind_template_child(widget, ResizeDialog, every_frame);
    gtk_widget_class_bind_template_child(widget, ResizeDialog, across);
    gtk_widget_class_bind_template_child(widget, ResizeDialog, down);
    gtk_widget_class_bind_template_callback(widget, on_resize);
    gtk_widget_class_add_binding_action(widget, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void resize_dialog_init(ResizeDialog *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    spin_button_activate_default(self->width);
    spin_button_activate_default(self->height);
}

void resize_dialog_show(SpriteSession *session)
{
    const Frame *frame = sprite_session_frame(session);
    const TargetLimits *limits = target_limits(session->sprite->target);
    ResizeDialog *self = g_object_new(GRAVEDIT_TYPE_RESIZE_DIALOG, "transient-for",
                                      gtk_widget_get_root(GTK_WIDGET(session->canvas)), NULL);
    self->session = session;
    sprite_session_play(session, false);
    gtk_spin_button_set_range(self->width, 1,
                              limits->width ? MAX(limits->width, frame->width) : PLANE_MAX_SIDE);
    gtk_spin_button_set_range(self->height, 1,
                              limits->height ? MAX(limits->height, frame->height) : PLANE_MAX_SIDE);
    gtk_spin_button_set_value(self->width, frame->width);
    gtk_spin_button_set_value(self->height, frame->height);
    gtk_widget_grab_focus(GTK_WIDGET(self->width));
    gtk_window_present(GTK_WINDOW(self));
}
