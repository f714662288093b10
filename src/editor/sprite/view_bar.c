#include "editor/sprite/view_bar.h"

#include <glib/gi18n.h>

#include "editor/sprite/controls.h"
#include "editor/widgets/rows.h"
#include "project/sprite/mask.h"

struct _ViewBar {
    AdwBin parent;
    SpriteSession *session;
    bool is_updating;

    GtkLabel *legend, *warning;
    GtkWidget *fix, *half_mask, *backdrop_box;
    GtkDropDown *backdrops;
};

G_DEFINE_FINAL_TYPE(ViewBar, view_bar, ADW_TYPE_BIN)

static void append_key(GString *markup, MaskPair pair, const char *meaning)
{
    g_autofree char *text =
        g_markup_printf_escaped("<span background='#%06X'>\u2003</span> %s\u2003",
                                rgb_word(pair_colours.colours[pair]) & 0xFFFFFF, meaning);
    g_string_append(markup, text);
}

static void show_legend(ViewBar *self)
{
    const SpriteView view = self->session->viewing.view;
    const bool is_zx = self->session->sprite->target == TARGET_ZX;
    g_autoptr(GString) markup = g_string_new(NULL);
    if (view == SPRITE_VIEW_MASK) {
        append_key(markup, PAIR_COVERS, _("Covers the background"));
        append_key(markup, PAIR_DRAWS, _("Keeps it"));
    } else if (view == SPRITE_VIEW_PAIRS) {
        append_key(markup, PAIR_COVERS, is_zx ? _("Paper") : _("Colour 0"));
        append_key(markup, PAIR_DRAWS, is_zx ? _("Ink") : _("Drawn"));
        append_key(markup, PAIR_KEEPS, _("See-through"));
        append_key(markup, PAIR_MIXES, is_zx ? _("ORed ink") : _("Outside the mask"));
    } else if (view == SPRITE_VIEW_PIXELS) {
        const SpriteSession *session = self->session;
        g_autofree char *name =
            g_markup_escape_text(session->sprite->layers[session->layer].name, -1);
        g_string_printf(markup, _("Drawing on “%s”"), name);
    }
    if (!g_str_equal(gtk_label_get_label(self->legend), markup->str))
        gtk_label_set_markup(self->legend, markup->str);
    gtk_widget_set_visible(GTK_WIDGET(self->legend), markup->len > 0);
}

/* The sprites that could be the background. */
static GPtrArray *find_pictures(const SpriteSession *session)
{
    GPtrArray *pictures = g_ptr_array_new();
    for (int position = 0; position < project_count(session->project, ASSET_SPRITE); position++) {
        const SpriteAsset *other = project_sprite(session->project, position);
        if (sprite_can_stand_on(session->sprite, other))
            g_ptr_array_add(pictures, (void *)other);
    }
    return pictures;
}

static void show_backdrops(ViewBar *self)
{
    const Viewing *viewing = &self->session->viewing;
    g_autoptr(GPtrArray) pictures = find_pictures(self->session);
    g_autofree const char **names = g_new0(const char *, BACKDROP_PICTURE + pictures->len + 1);
    names[BACKDROP_CHECKS] = _("Checks");
    names[BACKDROP_STRIPES] = _("Stripes");
    names[BACKDROP_PLAIN] = _("Plain");
    guint selected = viewing->backdrop;
    for (guint index = 0; index < pictures->len; index++) {
        names[BACKDROP_PICTURE + index] = ((const Asset *)pictures->pdata[index])->name;
        if (viewing->backdrop == BACKDROP_PICTURE && pictures->pdata[index] == viewing->picture)
            selected += index;
    }
    self->is_updating = true;
    choices_show(self->backdrops, names, selected);
    self->is_updating = false;
}

static void on_backdrop_chosen(ViewBar *self)
{
    SpriteSession *session = self->session;
    if (!session || self->is_updating)
        return;
    const guint row = gtk_drop_down_get_selected(self->backdrops);
    g_autoptr(GPtrArray) pictures = find_pictures(session);
    session->viewing.backdrop = (Backdrop)MIN(row, BACKDROP_PICTURE);
    session->viewing.offset = (Point){0};
    if (row >= BACKDROP_PICTURE)
        session->backdrop = ((const Asset *)pictures->pdata[row - BACKDROP_PICTURE])->id;
    sprite_session_changed(session);
}

static void show_warning(ViewBar *self)
{
    const SpriteSession *session = self->session;
    g_autoptr(Plane) stray_marks =
        frame_find_strays(session->sprite, sprite_session_frame(session));
    const size_t strays = plane_count_set(stray_marks);
    const size_t clashes = plane_count_set(session->clashes);
    g_autofree char *text = NULL;
    if (strays > 0)
        text = g_strdup_printf(
            ngettext("%zu pixel is outside the mask", "%zu pixels are outside the mask", strays),
            strays);
    else if (clashes > 0)
        text = g_strdup_printf(
            ngettext("%zu cell cannot hold all its colours, and will be as shown",
                     "%zu cells cannot hold all their colours, and will be as shown", clashes),
            clashes);
    label_update(self->warning, text);
    gtk_widget_set_visible(self->fix, strays > 0);
}

static void update(ViewBar *self)
{
    const SpriteSession *session = self->session;
    const SpriteView view = session->viewing.view;
    const Frame *frame = sprite_session_frame(session);
    const bool is_zx = session->sprite->target == TARGET_ZX;
    show_legend(self);
    show_warning(self);
    if (view == SPRITE_VIEW_RESULT)
        show_backdrops(self);
    gtk_widget_set_visible(self->backdrop_box, view == SPRITE_VIEW_RESULT);
    gtk_widget_set_visible(self->half_mask,
                           session->viewing.half_mask || (is_zx && view != SPRITE_VIEW_PIXELS));
    /* It is there whenever a warning could come, so that the canvas keeps its size in a stroke. */
    const bool may_warn = is_zx ? frame->attributes : frame->mask;
    gtk_widget_set_visible(GTK_WIDGET(self),
                           view != SPRITE_VIEW_PIXELS || session->viewing.half_mask || may_warn);
}

static void view_bar_class_init(ViewBarClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_template_from_resource(widget, UI_PATH "sprite/view_bar.ui");
    gtk_widget_class_bind_template_child(widget, ViewBar, legend);
    gtk_widget_class_bind_template_child(widget, ViewBar, warning);
    gtk_widget_class_bind_template_child(widget, ViewBar, fix);
    gtk_widget_class_bind_template_child(widget, ViewBar, half_mask);
    gtk_widget_class_bind_template_child(widget, ViewBar, backdrop_box);
    gtk_widget_class_bind_template_child(widget, ViewBar, backdrops);
    gtk_widget_class_bind_template_callback(widget, on_backdrop_chosen);
}

static void view_bar_init(ViewBar *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    choices_ellipsize(self->backdrops);
}

void view_bar_attach(ViewBar *self, SpriteSession *session)
{
    self->session = session;
    sprite_session_watch(session, G_CALLBACK(update), self);
}
