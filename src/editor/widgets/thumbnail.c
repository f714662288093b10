#include "editor/widgets/thumbnail.h"

#include "editor/widgets/paint.h"

void thumbnail_paint(GtkWidget *widget, cairo_t *cr, const Project *project, const Asset *asset)
{
    const int density = gtk_widget_get_scale_factor(widget);
    g_autoptr(Rendering) picture =
        asset_class(asset->kind)
            ->render(asset, project, gtk_widget_get_width(widget) * density,
                     gtk_widget_get_height(widget) * density);
    paint_rendering(cr, picture,
                    paint_fit(widget, picture->surface.width, picture->surface.height));
}
