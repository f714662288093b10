#include "editor/sprite/palette_panel.h"

#include <glib/gi18n.h>

#include "editor/sprite/controls.h"
#include "editor/widgets/rows.h"
#include "editor/widgets/swatches.h"

struct _PalettePanel {
    AdwBin parent;
    SpriteSession *session;
    bool is_updating;

    GtkDropDown *palettes;
    Swatches *swatches;
    GtkLabel *colour;
};

G_DEFINE_FINAL_TYPE(PalettePanel, palette_panel, ADW_TYPE_BIN)

enum { FEW_COLOURS = 32, LARGE_SWATCH = 28, SMALL_SWATCH = 12 };

static void show_palettes(PalettePanel *self)
{
    const Project *project = self->session->project;
    const PaletteAsset *own = project_find_palette(project, self->session->sprite->palette);
    const int count = project_count(project, ASSET_PALETTE);
    g_autofree const char **names = g_new0(const char *, (size_t)count + 2);
    for (int position = 0; position < count; position++)
        names[position] = project_palette(project, position)->asset.name;
    names[count] = own ? NULL : _("Missing");
    choices_show(self->palettes, names,
                 (guint)(own ? project_position(project, &own->asset) : count));
}

static void update(PalettePanel *self)
{
    const SpriteSession *session = self->session;
    gtk_widget_set_visible(GTK_WIDGET(self), session->sprite->target != TARGET_ZX);
    if (session->is_committing)
        return;
    self->is_updating = true;
    show_palettes(self);
    self->is_updating = false;

    const bool has_few = session->colour_count <= FEW_COLOURS;
    const int columns = has_few ? 8 : 16;
    const int rows = (session->colour_count + columns - 1) / columns;
    gtk_drawing_area_set_content_height(GTK_DRAWING_AREA(self->swatches),
                                        rows * (has_few ? LARGE_SWATCH : SMALL_SWATCH));
    swatches_show(self->swatches, &session->colours, session->colour_count, columns,
                  session->ink.index);
    swatches_mark(self->swatches, session->sprite->transparent);

    const Rgb colour = session->colours.colours[session->ink.index];
    g_autofree char *text = g_strdup_printf("%d · #%02X%02X%02X", session->ink.index, colour.red,
                                            colour.green, colour.blue);
    label_update(self->colour, text);
}

static void on_palette_chosen(PalettePanel *self)
{
    SpriteSession *session = self->session;
    if (!session || self->is_updating)
        return;
    const PaletteAsset *palette =
        project_palette(session->project, (int)gtk_drop_down_get_selected(self->palettes));
    if (!palette)
        return;
    if (session->former_palette == ASSET_NONE)
        session->former_palette = session->sprite->palette;
    SpriteEdit edit = sprite_session_edit(session);
    edit.sprite->palette = palette->asset.id;
    sprite_session_commit(session, &edit, _("Change Palette"), NULL);
}

static void on_colour_chosen(PalettePanel *self, int index)
{
    self->session->ink.index = (uint8_t)index;
    sprite_session_changed(self->session);
}

static void palette_panel_class_init(PalettePanelClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    g_type_ensure(GRAVEDIT_TYPE_SWATCHES);
    gtk_widget_class_set_template_from_resource(widget, UI_PATH "sprite/palette_panel.ui");
    gtk_widget_class_bind_template_child(widget, PalettePanel, palettes);
    gtk_widget_class_bind_template_child(widget, PalettePanel, swatches);
    gtk_widget_class_bind_template_child(widget, PalettePanel, colour);
    gtk_widget_class_bind_template_callback(widget, on_palette_chosen);
    gtk_widget_class_bind_template_callback(widget, on_colour_chosen);
}

static void palette_panel_init(PalettePanel *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    choices_ellipsize(self->palettes);
}

void palette_panel_attach(PalettePanel *self, SpriteSession *session)
{
    self->session = session;
    sprite_session_watch(session, G_CALLBACK(update), self);
}
