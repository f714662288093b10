#include "editor/shell/asset_row.h"

#include <glib/gi18n.h>

#include "editor/room/autoplay/autoplayer.h"
#include "editor/room/autoplay/badge.h"
#include "editor/widgets/thumbnail.h"
#include "project/room/room_asset.h"

struct _AssetRow {
    GtkListBoxRow parent;
    Document *document; /* the window's */
    const Asset *asset;
    int position;
    Fingerprint room;
    const Verdict *verdict; /* that the badge shows */
    bool is_unpainted;      /* for having been out of sight */

    GtkDrawingArea *thumbnail;
    GtkInscription *name;
    GtkInscription *summary;
    GtkSwitch *exported;
    GtkWidget *badge;
    GtkImage *badge_icon;
    GtkInscription *badge_text;
};

G_DEFINE_FINAL_TYPE(AssetRow, asset_row, GTK_TYPE_LIST_BOX_ROW)

static bool is_draft(const Asset *asset)
{
    return asset->kind == ASSET_ROOM && ((const RoomAsset *)asset)->draft;
}

static void draw(GtkDrawingArea *area, cairo_t *cr, int width, int height, void *data)
{
    AssetRow *self = data;
    thumbnail_paint(GTK_WIDGET(area), cr, document_project(self->document), self->asset);
}

static void show_badge(AssetRow *self)
{
    self->verdict = autoplayer_verdict(autoplayer_of(self->document), self->room);
    g_autofree char *text = badge_text(self->verdict);
    badge_show_icon(self->badge_icon, self->verdict);
    gtk_inscription_set_text(self->badge_text, text);
    /* Setting a tooltip asks the display where the pointer is. */
    const char *explanation = badge_explanation(self->verdict);
    if (g_strcmp0(explanation, gtk_widget_get_tooltip_text(self->badge)) != 0)
        gtk_widget_set_tooltip_text(self->badge, explanation);
}

static void on_found(AssetRow *self, Autoplayer *autoplayer)
{
    if (autoplayer_verdict(autoplayer, self->room) != self->verdict)
        show_badge(self);
}

static void on_switched(AssetRow *self)
{
    const bool draft = !gtk_switch_get_active(self->exported);
    if (draft == is_draft(self->asset))
        return;
    g_autoptr(Project) project = project_copy(document_project(self->document));
    RoomAsset *room = project_edit(project, self->asset->id);
    room->draft = draft;
    document_commit(self->document, project, draft ? _("Make Draft") : _("Include in Export"));
}

static GdkContentProvider *on_drag_prepare(GtkDragSource *source, double x, double y,
                                           AssetRow *self)
{
    g_autoptr(GdkPaintable) look = gtk_widget_paintable_new(GTK_WIDGET(self));
    gtk_drag_source_set_icon(source, look, (int)x, (int)y);
    return gdk_content_provider_new_typed(GRAVEDIT_TYPE_ASSET_ROW, self);
}

static gboolean on_drop(GtkDropTarget *target, const GValue *value, double x, double y,
                        AssetRow *self)
{
    const AssetRow *dragged = g_value_get_object(value);
    if (dragged->document != self->document || dragged->asset->kind != self->asset->kind)
        return false;
    const AssetId id = dragged->asset->id;
    g_autoptr(Project) project = project_copy(document_project(self->document));
    project_move(project, id, self->position);
    document_commit(self->document, project, _("Reorder"));
    document_select(self->document, id);
    return true;
}

static bool is_in_sight(GtkWidget *row)
{
    GtkWidget *viewport = gtk_widget_get_ancestor(row, GTK_TYPE_VIEWPORT);
    graphene_rect_t bounds;
    return gtk_widget_compute_bounds(row, viewport, &bounds) &&
           bounds.origin.y + bounds.size.height > 0 &&
           bounds.origin.y < (float)gtk_widget_get_height(viewport);
}

/* GTK would paint every row of the list, however far it is scrolled away. */
static void snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    AssetRow *self = GRAVEDIT_ASSET_ROW(widget);
    self->is_unpainted = !is_in_sight(widget);
    if (!self->is_unpainted)
        GTK_WIDGET_CLASS(asset_row_parent_class)->snapshot(widget, snapshot);
}

static void dispose(GObject *object)
{
    gtk_widget_dispose_template(GTK_WIDGET(object), GRAVEDIT_TYPE_ASSET_ROW);
    G_OBJECT_CLASS(asset_row_parent_class)->dispose(object);
}

static void finalize(GObject *object)
{
    g_clear_pointer(&GRAVEDIT_ASSET_ROW(object)->asset, asset_unref);
    G_OBJECT_CLASS(asset_row_parent_class)->finalize(object);
}

static void asset_row_class_init(AssetRowClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = dispose;
    G_OBJECT_CLASS(class)->finalize = finalize;
    widget->snapshot = snapshot;
    gtk_widget_class_set_template_from_resource(widget, UI_PATH "shell/asset_row.ui");
    gtk_widget_class_bind_template_child(widget, AssetRow, thumbnail);
    gtk_widget_class_bind_template_child(widget, AssetRow, name);
    gtk_widget_class_bind_template_child(widget, AssetRow, summary);
    gtk_widget_class_bind_template_child(widget, AssetRow, exported);
    gtk_widget_class_bind_template_child(widget, AssetRow, badge);
    gtk_widget_class_bind_template_child(widget, AssetRow, badge_icon);
    gtk_widget_class_bind_template_child(widget, AssetRow, badge_text);
    gtk_widget_class_bind_template_callback(widget, on_switched);
    gtk_widget_class_bind_template_callback(widget, on_drag_prepare);
    gtk_widget_class_bind_template_callback(widget, on_drop);
}

static void asset_row_init(AssetRow *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    gtk_drawing_area_set_draw_func(self->thumbnail, draw, self, NULL);
}

AssetRow *asset_row_new(Document *document)
{
    AssetRow *self = g_object_new(GRAVEDIT_TYPE_ASSET_ROW, NULL);
    self->document = document;
    autoplayer_connect(autoplayer_of(document), G_CALLBACK(on_found), self);
    return self;
}

void asset_row_show(AssetRow *self, const Asset *asset, int position)
{
    if (asset == self->asset && position == self->position)
        return;
    asset_ref(asset);
    g_clear_pointer(&self->asset, asset_unref);
    self->asset = asset;
    self->position = position;

    const AssetClass *class = asset_class(asset->kind);
    const char *name = *asset->name ? asset->name : _("Untitled");
    g_autofree char *summary = class->summarise(asset);
    g_autofree char *numbered = g_strdup_printf(_("#%d · %s"), position + 1, summary);
    gtk_inscription_set_text(self->name, name);
    gtk_inscription_set_text(self->summary, class->names_repeat ? numbered : summary);
    gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
    gtk_widget_set_visible(GTK_WIDGET(self->exported), asset->kind == ASSET_ROOM);
    gtk_switch_set_active(self->exported, !is_draft(asset));
    gtk_widget_set_opacity(GTK_WIDGET(self->thumbnail), is_draft(asset) ? 0.4 : 1);
    gtk_widget_set_visible(self->badge, asset->kind == ASSET_ROOM);
    if (asset->kind == ASSET_ROOM) {
        self->room = room_fingerprint(&((const RoomAsset *)asset)->room);
        show_badge(self);
    }
    asset_row_redraw(self);
}

const Asset *asset_row_asset(AssetRow *self)
{
    return self->asset;
}

void asset_row_redraw(AssetRow *self)
{
    gtk_widget_queue_draw(GTK_WIDGET(self->thumbnail));
}

void asset_row_catch_up(AssetRow *self)
{
    if (self->is_unpainted && is_in_sight(GTK_WIDGET(self)))
        gtk_widget_queue_draw(GTK_WIDGET(self));
}
