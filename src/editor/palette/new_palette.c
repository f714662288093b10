#include <glib/gi18n.h>

#include "editor/palette/palette_page.h"
#include "editor/widgets/dialogs.h"
#include "project/palette/palette_asset.h"

/* The Spectrum's colours are fixed, so its place in the list is free for Gravitoid's. */
enum { GRAVITOID = TARGET_ZX };

static void on_chosen(int choice, void *document)
{
    const Project *project = document_project(document);
    const PaletteAsset *existing = project_gravitoid_palette(project);
    if (choice == GRAVITOID && existing) {
        document_select(document, existing->asset.id);
        return;
    }
    Asset *palette = choice == GRAVITOID
                         ? &palette_asset_new_gravitoid()->asset
                         : &palette_asset_new_for(_("Palette"), (Target)choice)->asset;
    g_autofree char *name = project_unused_name(project, ASSET_PALETTE, palette->name);
    asset_set_name(palette, name);
    document_add(document, palette, _("New Palette"));
}

void palette_page_add_palette(Document *document, GtkWidget *near)
{
    const char *labels[TARGET_COUNT + 1] = {[GRAVITOID] = _("Gravitoid’s Rooms")};
    for (Target target = TARGET_ST; target < TARGET_COUNT; target++)
        labels[target] = _(target_limits(target)->name);
    dialog_choose(near, _("New Palette"), _("What are its colours for?"), labels, on_chosen,
                  document);
}
