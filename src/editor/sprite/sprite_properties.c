#include "editor/sprite/sprite_properties.h"

#include <glib/gi18n.h>

#include "editor/widgets/rows.h"
#include "project/sprite/layers.h"
#include "project/sprite/mask.h"

struct _SpriteProperties {
    AdwBin parent;
    SpriteSession *session;
    bool is_updating;

    GtkLabel *machine, *size;
    GtkDropDown *mask;
    GtkWidget *outline_label, *shape_options;
    GtkAdjustment *outline, *anchor_x, *anchor_y;
    GtkCheckButton *fill_holes;
};

G_DEFINE_FINAL_TYPE(SpriteProperties, sprite_properties, ADW_TYPE_BIN)

/* The list has the modes, after a row for MASK_FROM_INDEX with no transparent index. */
enum { ROW_NO_MASK, ROW_FIRST_MODE };

static void update(SpriteProperties *self)
{
    const SpriteAsset *sprite = self->session->sprite;
    const Frame *frame = sprite_session_frame(self->session);
    const MaskRule rule = sprite->mask;
    const bool has_none =
        rule.mode == MASK_FROM_INDEX && sprite->transparent == NO_TRANSPARENT_INDEX;
    g_autofree char *size = g_strdup_printf("%d × %d", frame->width, frame->height);
    label_update(self->machine, _(target_limits(sprite->target)->name));
    label_update(self->size, size);
    gtk_widget_set_visible(self->outline_label, rule.mode == MASK_FROM_SHAPE);
    gtk_widget_set_visible(self->shape_options, rule.mode == MASK_FROM_SHAPE);

    self->is_updating = true;
    gtk_drop_down_set_selected(self->mask, has_none ? ROW_NO_MASK : ROW_FIRST_MODE + rule.mode);
    gtk_adjustment_set_value(self->outline, rule.outline);
    gtk_check_button_set_active(self->fill_holes, rule.fill_holes);
    gtk_adjustment_set_value(self->anchor_x, frame->anchor.x);
    gtk_adjustment_set_value(self->anchor_y, frame->anchor.y);
    self->is_updating = false;
}

static void on_mask_chosen(SpriteProperties *self)
{
    if (!self->session || self->is_updating)
        return;
    const guint row = gtk_drop_down_get_selected(self->mask);
    SpriteEdit edit = sprite_session_edit(self->session);
    MaskRule rule = edit.sprite->mask;
    rule.mode = row == ROW_NO_MASK ? MASK_FROM_INDEX : (MaskMode)(row - ROW_FIRST_MODE);
    if (rule.mode == MASK_FROM_SHAPE && rule.outline == 0 && !rule.fill_holes)
        rule.outline = 1;
    sprite_set_mask_rule(edit.sprite, rule);
    if (rule.mode == MASK_FROM_INDEX)
        sprite_set_transparent(edit.sprite, row == ROW_NO_MASK ? NO_TRANSPARENT_INDEX
                                                               : sprite_blank(edit.sprite));
    sprite_session_commit(self->session, &edit, _("Change Mask"), NULL);
}

static void on_shape_changed(SpriteProperties *self)
{
    if (self->is_updating)
        return;
    SpriteEdit edit = sprite_session_edit(self->session);
    edit.sprite->mask.outline = (int)gtk_adjustment_get_value(self->outline);
    edit.sprite->mask.fill_holes = gtk_check_button_get_active(self->fill_holes);
    sprite_session_commit(self->session, &edit, _("Change Mask"), self->outline);
}

static void on_anchor_changed(SpriteProperties *self)
{
    if (self->is_updating)
        return;
    SpriteEdit edit = sprite_session_edit(self->session);
    edit.sprite->frames[self->session->frame].anchor =
        (Point){(int)gtk_adjustment_get_value(self->anchor_x),
                (int)gtk_adjustment_get_value(self->anchor_y)};
    sprite_session_commit(self->session, &edit, _("Move Anchor"), self->anchor_x);
}

static void sprite_properties_class_init(SpritePropertiesClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_template_from_resource(widget, UI_PATH "sprite/sprite_properties.ui");
    gtk_widget_class_bind_template_child(widget, SpriteProperties, machine);
    gtk_widget_class_bind_template_child(widget, SpriteProperties, size);
    gtk_widget_class_bind_template_child(widget, SpriteProperties, mask);
    gtk_widget_class_bind_template_child(widget, SpriteProperties, outline_label);
    gtk_widget_class_bind_template_child(widget, SpriteProperties, shape_options);
    gtk_widget_class_bind_template_child(widget, SpriteProperties, outline);
    gtk_widget_class_bind_template_child(widget, SpriteProperties, fill_holes);
    gtk_widget_class_bind_template_child(widget, SpriteProperties, anchor_x);
    gtk_widget_class_bind_template_child(widget, SpriteProperties, anchor_y);
    gtk_widget_class_bind_template_callback(widget, on_mask_chosen);
    gtk_widget_class_bind_template_callback(widget, on_shape_changed);
    gtk_widget_class_bind_template_callback(widget, on_anchor_changed);
}

static void sprite_properties_init(SpriteProperties *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

void sprite_properties_attach(SpriteProperties *self, SpriteSession *session)
{
    self->session = session;
    sprite_session_watch(session, G_CALLBACK(update), self);
}
