#include "editor/sprite/attribute_panel.h"

#include "editor/widgets/swatches.h"
#include "engine/sprite/attributes.h"

struct _AttributePanel {
    AdwBin parent;
    SpriteSession *session;
    bool is_updating;

    GtkWidget *parts;
    Swatches *inks, *papers;
    GtkSwitch *bright, *flash;
    GtkCheckButton *sets_ink, *sets_paper, *sets_bright, *sets_flash, *sets_pixels;
};

G_DEFINE_FINAL_TYPE(AttributePanel, attribute_panel, ADW_TYPE_BIN)

static void update(AttributePanel *self)
{
    const SpriteSession *session = self->session;
    const SpriteInk ink = session->ink;
    gtk_widget_set_visible(GTK_WIDGET(self), session->sprite->target == TARGET_ZX);
    if (session->is_committing)
        return;
    gtk_widget_set_visible(self->parts, sprite_session_frame(session)->attributes != NULL);

    Palette hues = zx_palette();
    if (ink.attribute & ATTRIBUTE_BRIGHT)
        memcpy(hues.colours, hues.colours + ZX_BRIGHT, ZX_BRIGHT * sizeof(Rgb));
    swatches_show(self->inks, &hues, ZX_BRIGHT, ZX_BRIGHT,
                  attribute_ink(ink.attribute) % ZX_BRIGHT);
    swatches_show(self->papers, &hues, ZX_BRIGHT, ZX_BRIGHT,
                  attribute_paper(ink.attribute) % ZX_BRIGHT);
    self->is_updating = true;
    gtk_switch_set_active(self->bright, (ink.attribute & ATTRIBUTE_BRIGHT) != 0);
    gtk_switch_set_active(self->flash, (ink.attribute & ATTRIBUTE_FLASH) != 0);
    gtk_check_button_set_active(self->sets_ink, !(ink.kept & ATTRIBUTE_INK));
    gtk_check_button_set_active(self->sets_paper, !(ink.kept & ATTRIBUTE_PAPER));
    gtk_check_button_set_active(self->sets_bright, !(ink.kept & ATTRIBUTE_BRIGHT));
    gtk_check_button_set_active(self->sets_flash, !(ink.kept & ATTRIBUTE_FLASH));
    gtk_check_button_set_active(self->sets_pixels, !ink.keeps_pixels);
    self->is_updating = false;
}

/* Whoever chooses a value means it to be drawn. */
static void choose(AttributePanel *self, uint8_t field, uint8_t value)
{
    if (self->is_updating)
        return;
    SpriteInk *ink = &self->session->ink;
    ink->attribute = (ink->attribute & ~field) | (value & field);
    ink->kept &= ~field;
    sprite_session_changed(self->session);
}

static void on_hue_chosen(AttributePanel *self, int hue, Swatches *row)
{
    choose(self, row == self->inks ? ATTRIBUTE_INK : ATTRIBUTE_PAPER,
           attribute_make(hue, hue, false, false));
}

static void on_switched(AttributePanel *self, GParamSpec *property, GtkSwitch *which)
{
    choose(self, which == self->bright ? ATTRIBUTE_BRIGHT : ATTRIBUTE_FLASH,
           gtk_switch_get_active(which) ? UINT8_MAX : 0);
}

static uint8_t kept_unless(GtkCheckButton *button, uint8_t field)
{
    return gtk_check_button_get_active(button) ? 0 : field;
}

static void on_ticked(AttributePanel *self)
{
    if (self->is_updating)
        return;
    SpriteInk *ink = &self->session->ink;
    ink->kept = kept_unless(self->sets_ink, ATTRIBUTE_INK) |
                kept_unless(self->sets_paper, ATTRIBUTE_PAPER) |
                kept_unless(self->sets_bright, ATTRIBUTE_BRIGHT) |
                kept_unless(self->sets_flash, ATTRIBUTE_FLASH);
    ink->keeps_pixels = !gtk_check_button_get_active(self->sets_pixels);
}

static void attribute_panel_class_init(AttributePanelClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    g_type_ensure(GRAVEDIT_TYPE_SWATCHES);
    gtk_widget_class_set_template_from_resource(widget, UI_PATH "sprite/attribute_panel.ui");
    gtk_widget_class_bind_template_child(widget, AttributePanel, parts);
    gtk_widget_class_bind_template_child(widget, AttributePanel, inks);
    gtk_widget_class_bind_template_child(widget, AttributePanel, papers);
    gtk_widget_class_bind_template_child(widget, AttributePanel, bright);
    gtk_widget_class_bind_template_child(widget, AttributePanel, flash);
    gtk_widget_class_bind_template_child(widget, AttributePanel, sets_ink);
    gtk_widget_class_bind_template_child(widget, AttributePanel, sets_paper);
    gtk_widget_class_bind_template_child(widget, AttributePanel, sets_bright);
    gtk_widget_class_bind_template_child(widget, AttributePanel, sets_flash);
    gtk_widget_class_bind_template_child(widget, AttributePanel, sets_pixels);
    gtk_widget_class_bind_template_callback(widget, on_hue_chosen);
    gtk_widget_class_bind_template_callback(widget, on_switched);
    gtk_widget_class_bind_template_callback(widget, on_ticked);
}

static void attribute_panel_init(AttributePanel *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

void attribute_panel_attach(AttributePanel *self, SpriteSession *session)
{
    self->session = session;
    sprite_session_watch(session, G_CALLBACK(update), self);
}
