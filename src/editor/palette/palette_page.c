#include "editor/palette/palette_page.h"

#include <glib/gi18n.h>

#include "editor/palette/colour_mixer.h"
#include "editor/palette/palette_grid.h"
#include "editor/widgets/dialogs.h"
#include "editor/widgets/rows.h"
#include "editor/widgets/thumbnail.h"
#include "project/palette/palette_edit.h"
#include "project/references.h"

struct _PalettePage {
    Page parent;
    AssetId shown;
    size_t uses[PALETTE_SIZE];
    bool is_recolouring; /* which leaves `uses` as they are */
    bool is_updating;

    PaletteGrid *grid;
    ColourMixer *mixer;
    GtkDrawingArea *preview;
    GtkLabel *user;
    GtkLabel *heading;
    GtkSpinButton *count;
    GtkWidget *layout;
    GtkWidget *locked;
};

G_DEFINE_FINAL_TYPE(PalettePage, palette_page, GRAVEDIT_TYPE_PAGE)

static const Command commands[] = {
    {"palette.ramp", N_("Make a Ramp Between the Ends of the Selection"), "r"},
    {"palette.sort", N_("Sort From Dark to Light")},
    {"palette.move(-1)", N_("Move the Colours Back"), "<Control>Left", KEYS_ON_CANVAS},
    {"palette.move(1)", N_("Move the Colours On"), "<Control>Right", KEYS_ON_CANVAS},
    {0},
};

static Document *document_of(PalettePage *self)
{
    return page_document(GRAVEDIT_PAGE(self));
}

static const PaletteAsset *palette_of(PalettePage *self)
{
    return project_find_palette(document_project(document_of(self)), self->shown);
}

/* Something to see the colours in. */
static const Asset *first_user(PalettePage *self)
{
    const Project *project = document_project(document_of(self));
    const Asset *room = palette_of(self)->gravitoid ? project_nth(project, ASSET_ROOM, 0) : NULL;
    return room ? room : project_first_to_need(project, self->shown);
}

static void draw_preview(GtkDrawingArea *area, cairo_t *cr, int width, int height, void *self)
{
    if (palette_of(self) && first_user(self))
        thumbnail_paint(GTK_WIDGET(area), cr, document_project(document_of(self)),
                        first_user(self));
}

static void on_selected(PalettePage *self)
{
    const PaletteAsset *palette = palette_of(self);
    const int index = palette_grid_selection(self->grid).current;
    const size_t uses = self->uses[index];
    g_autofree char *heading = g_strdup_printf(_("Colour %d"), index);
    g_autofree char *place = g_strdup_printf(
        ngettext("Colour %d · %zu pixel", "Colour %d · %zu pixels", uses), index, uses);
    g_autofree char *facts =
        g_strdup_printf(_("%s · %d bits a channel"), _(target_limits(palette->target)->name),
                        target_limits(palette->target)->channel_bits);
    label_update(self->heading, heading);
    colour_mixer_show(self->mixer, palette->target, palette->palette.colours[index]);
    page_set_status(
        GRAVEDIT_PAGE(self), place,
        palette->gravitoid
            ? _("Drag to select a run of colours")
            : _("Drag to select · Drag the selection to reorder · Pictures stay as they are"),
        facts);
}

static void on_mixed(PalettePage *self)
{
    g_autoptr(Project) project = project_copy(document_project(document_of(self)));
    palette_set_colour(project_edit(project, self->shown),
                       palette_grid_selection(self->grid).current,
                       colour_mixer_colour(self->mixer));
    self->is_recolouring = true;
    document_commit_gesture(document_of(self), project, _("Change Colour"), self->mixer);
    self->is_recolouring = false;
}

static void on_ramp(GtkWidget *widget, const char *action, GVariant *parameter)
{
    PalettePage *self = GRAVEDIT_PALETTE_PAGE(widget);
    const ColourRun run = palette_grid_selection(self->grid);
    if (run.last - run.first < 2) {
        toast(widget, _("Select three colours or more; the ramp runs from the first to the last"));
        return;
    }
    g_autoptr(Project) project = project_copy(document_project(document_of(self)));
    palette_make_ramp(project_edit(project, self->shown), run.first, run.last);
    document_commit(document_of(self), project, _("Make Ramp"));
}

static void reorder(PalettePage *self, const uint8_t *places)
{
    g_autoptr(Project) project = project_copy(document_project(document_of(self)));
    g_autoptr(GError) error = NULL;
    if (!project_reorder_palette(project, self->shown, places, &error)) {
        dialog_tell(GTK_WIDGET(self), _("Could Not Reorder the Colours"), error->message);
        return;
    }
    document_commit(document_of(self), project, _("Reorder Colours"));
    const ColourRun run = palette_grid_selection(self->grid);
    palette_grid_select(self->grid, places[run.first + run.last - run.current],
                        places[run.current]);
}

static void on_dropped(PalettePage *self, int start)
{
    const ColourRun run = palette_grid_selection(self->grid);
    const int length = run.last - run.first + 1;
    uint8_t places[PALETTE_SIZE];
    places_for_move(run.first, length, CLAMP(start, 0, palette_of(self)->count - length), places);
    reorder(self, places);
}

static void on_move(GtkWidget *widget, const char *action, GVariant *distance)
{
    PalettePage *self = GRAVEDIT_PALETTE_PAGE(widget);
    on_dropped(self, palette_grid_selection(self->grid).first + g_variant_get_int32(distance));
}

static void on_sort(GtkWidget *widget, const char *action, GVariant *parameter)
{
    PalettePage *self = GRAVEDIT_PALETTE_PAGE(widget);
    uint8_t places[PALETTE_SIZE];
    places_for_sorting(palette_of(self), places);
    reorder(self, places);
}

static void on_count_changed(PalettePage *self)
{
    if (self->is_updating || !palette_of(self))
        return;
    g_autoptr(Project) project = project_copy(document_project(document_of(self)));
    g_autoptr(GError) error = NULL;
    if (project_resize_palette(project, self->shown, gtk_spin_button_get_value_as_int(self->count),
                               &error)) {
        document_commit_gesture(document_of(self), project, _("Change Number of Colours"),
                                self->count);
    } else {
        gtk_spin_button_set_value(self->count, palette_of(self)->count);
        toast(GTK_WIDGET(self), "%s", error->message);
    }
}

static void show(Page *page, const Asset *asset)
{
    PalettePage *self = GRAVEDIT_PALETTE_PAGE(page);
    if (!asset)
        return;
    const PaletteAsset *palette = (const PaletteAsset *)asset;
    const Project *project = document_project(page_document(page));
    self->shown = asset->id;
    if (!self->is_recolouring) {
        memset(self->uses, 0, sizeof self->uses);
        project_count_colours(project, asset->id, self->uses);
    }
    palette_grid_show(self->grid, palette,
                      project_first_to_need(project, asset->id) ? self->uses : NULL);

    const Asset *user = first_user(self);
    label_update(self->user, user ? user->name : _("No sprite uses it yet"));
    gtk_widget_queue_draw(GTK_WIDGET(self->preview));
    self->is_updating = true;
    gtk_spin_button_set_range(self->count, 1,
                              MAX(target_limits(palette->target)->colours, palette->count));
    gtk_spin_button_set_value(self->count, palette->count);
    self->is_updating = false;
    gtk_widget_set_visible(self->layout, !palette->gravitoid);
    gtk_widget_set_visible(self->locked, palette->gravitoid);
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "palette.move", !palette->gravitoid);
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "palette.sort", !palette->gravitoid);
}

static void attach(Page *page)
{
    PalettePage *self = GRAVEDIT_PALETTE_PAGE(page);
    gtk_drawing_area_set_draw_func(self->preview, draw_preview, self, NULL);
    commands_install_on_canvas(commands, GTK_WIDGET(self->grid));
}

static gboolean grab_focus(GtkWidget *widget)
{
    return gtk_widget_grab_focus(GTK_WIDGET(GRAVEDIT_PALETTE_PAGE(widget)->grid));
}

static void palette_page_class_init(PalettePageClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    PageClass *page = GRAVEDIT_PAGE_CLASS(class);
    widget->grab_focus = grab_focus;
    page->commands = commands;
    page->attach = attach;
    page->show = show;
    gtk_widget_class_install_action(widget, "palette.ramp", NULL, on_ramp);
    gtk_widget_class_install_action(widget, "palette.sort", NULL, on_sort);
    gtk_widget_class_install_action(widget, "palette.move", "i", on_move);

    g_type_ensure(GRAVEDIT_TYPE_COLOUR_MIXER);
    g_type_ensure(GRAVEDIT_TYPE_PALETTE_GRID);
    gtk_widget_class_set_template_from_resource(widget, UI_PATH "palette/palette_page.ui");
    gtk_widget_class_bind_template_child(widget, PalettePage, grid);
    gtk_widget_class_bind_template_child(widget, PalettePage, mixer);
    gtk_widget_class_bind_template_child(widget, PalettePage, preview);
    gtk_widget_class_bind_template_child(widget, PalettePage, user);
    gtk_widget_class_bind_template_child(widget, PalettePage, heading);
    gtk_widget_class_bind_template_child(widget, PalettePage, count);
    gtk_widget_class_bind_template_child(widget, PalettePage, layout);
    gtk_widget_class_bind_template_child(widget, PalettePage, locked);
    gtk_widget_class_bind_template_callback(widget, on_selected);
    gtk_widget_class_bind_template_callback(widget, on_dropped);
    gtk_widget_class_bind_template_callback(widget, on_mixed);
    gtk_widget_class_bind_template_callback(widget, on_count_changed);
}

static void palette_page_init(PalettePage *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
