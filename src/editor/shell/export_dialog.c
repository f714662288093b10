#include "editor/shell/export_dialog.h"

#include <glib/gi18n.h>

#include "editor/widgets/dialogs.h"
#include "editor/widgets/option_rows.h"
#include "editor/widgets/rows.h"
#include "formats/picture/picture_formats.h"
#include "formats/scene/scene_formats.h"
#include "formats/st_code/st_code.h"
#include "formats/zx_code/zx_code.h"
#include "project/animation/animation_asset.h"
#include "project/scene/scene_asset.h"

enum { PREVIEW_LINES = 9, PREVIEW_BYTES_PER_LINE = 16 };

struct _ExportDialog {
    AdwWindow parent;
    Document *document;
    ExportChosen chosen;
    void *data;
    GPtrArray *formats;
    Settings *settings;

    GtkDropDown *format_menu;
    GtkDropDown *ending_menu;
    GtkWidget *ending_row;
    GtkListBox *options;
    GtkWidget *export_button;
    GtkLabel *size;
    GtkLabel *notes;
    GtkLabel *preview;
};

G_DEFINE_FINAL_TYPE(ExportDialog, export_dialog, ADW_TYPE_WINDOW)

static const Format *chosen_format(ExportDialog *self)
{
    return self->formats->pdata[gtk_drop_down_get_selected(self->format_menu)];
}

static Export *make_export(ExportDialog *self)
{
    const Format *format = chosen_format(self);
    const Asset *asset = document_asset(self->document);
    const guint ending = gtk_drop_down_get_selected(self->ending_menu);
    const char *stem =
        format->holds_many || !*asset->name ? asset_class(asset->kind)->key : asset->name;
    g_autofree char *name = g_strconcat(stem, format->endings[ending], NULL);
    Export *export = export_new(document_project(self->document), name, format,
                                format->holds_many ? ASSET_NONE : asset->id);
    g_tree_unref(export->settings);
    export->settings = settings_copy(self->settings);
    return export;
}

static char *first_lines(GBytes *bytes)
{
    size_t size = 0;
    const char *data = g_bytes_get_data(bytes, &size);
    const char *end = data + size;
    const bool is_text = g_utf8_validate_len(data, size, NULL) && memchr(data, '\n', size);
    GString *text = g_string_new(NULL);
    for (int line = 0; line < PREVIEW_LINES && data < end; line++) {
        const char *newline = is_text ? memchr(data, '\n', (size_t)(end - data)) : NULL;
        const char *next = newline ? newline + 1 : end;
        if (is_text) {
            g_string_append_len(text, data, (newline ? newline : end) - data);
        } else {
            next = data + MIN(end - data, PREVIEW_BYTES_PER_LINE);
            for (; data < next; data++)
                g_string_append_printf(text, "%02X ", (uint8_t)*data);
        }
        g_string_append_c(text, '\n');
        data = next;
    }
    return g_strchomp(g_string_free(text, false));
}

static void show_result(void *data)
{
    ExportDialog *self = data;
    g_autoptr(Export) export = make_export(self);
    g_autoptr(GError) error = NULL;
    const bool works = export_run(export, &error);
    GBytes *bytes = works ? g_array_index(export->outputs, Output, 0).bytes : NULL;
    g_autofree char *size =
        works ? g_format_size_full(g_bytes_get_size(bytes), G_FORMAT_SIZE_LONG_FORMAT) : NULL;
    g_autofree char *lines = works ? first_lines(bytes) : NULL;
    g_autofree char *notes = notes_join(export->notes, "\n");
    g_autofree char *reworded =
        option_rows_reword(chosen_format(self)->export_options, works ? notes : error->message);

    gtk_label_set_text(self->size, size);
    gtk_label_set_text(self->preview, lines);
    gtk_label_set_text(self->notes, reworded);
    gtk_widget_set_visible(GTK_WIDGET(self->notes), !works || *notes);
    gtk_widget_set_visible(GTK_WIDGET(self->preview), works);
    gtk_widget_set_sensitive(self->export_button, works);
}

static void on_format_chosen(ExportDialog *self)
{
    const Format *format = chosen_format(self);
    list_box_clear(self->options);
    g_tree_remove_all(self->settings);
    option_rows_append(self->options, format->export_options, self->settings, show_result, self);
    gtk_widget_set_visible(GTK_WIDGET(self->options), format->export_options != NULL);

    g_autoptr(GtkStringList) endings = gtk_string_list_new(format->endings);
    g_signal_handlers_block_by_func(self->ending_menu, show_result, self);
    gtk_drop_down_set_model(self->ending_menu, G_LIST_MODEL(endings));
    g_signal_handlers_unblock_by_func(self->ending_menu, show_result, self);
    gtk_widget_set_visible(self->ending_row, format->endings[1] != NULL);
    show_result(self);
}

static void on_export(ExportDialog *self)
{
    Export *export = make_export(self);
    const ExportChosen chosen = self->chosen;
    void *data = self->data;
    gtk_window_destroy(GTK_WINDOW(self));
    chosen(export, data);
}

static void finalize(GObject *object)
{
    ExportDialog *self = GRAVEDIT_EXPORT_DIALOG(object);
    g_object_unref(self->document);
    g_ptr_array_unref(self->formats);
    g_tree_unref(self->settings);
    G_OBJECT_CLASS(export_dialog_parent_class)->finalize(object);
}

static void export_dialog_class_init(ExportDialogClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = finalize;
    gtk_widget_class_set_template_from_resource(widget, UI_PATH "shell/export_dialog.ui");
    gtk_widget_class_bind_template_child(widget, ExportDialog, format_menu);
    gtk_widget_class_bind_template_child(widget, ExportDialog, ending_menu);
    gtk_widget_class_bind_template_child(widget, ExportDialog, ending_row);
    gtk_widget_class_bind_template_child(widget, ExportDialog, options);
    gtk_widget_class_bind_template_child(widget, ExportDialog, export_button);
    gtk_widget_class_bind_template_child(widget, ExportDialog, size);
    gtk_widget_class_bind_template_child(widget, ExportDialog, notes);
    gtk_widget_class_bind_template_child(widget, ExportDialog, preview);
    gtk_widget_class_bind_template_callback(widget, on_export);
    gtk_widget_class_add_binding_action(widget, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void export_dialog_init(ExportDialog *self)
{
    self->formats = g_ptr_array_new();
    self->settings = settings_new();
    gtk_widget_init_template(GTK_WIDGET(self));
}

/* What a game for the asset's machine is likeliest to want; NULL where nothing stands out. */
static const Format *usual_format(const Project *project, const Asset *asset)
{
    static const Format *const usual[ASSET_KIND_COUNT][TARGET_COUNT] = {
        [ASSET_SPRITE] = {[TARGET_ZX] = &zx_masked_format,
                          [TARGET_ST] = &st_masked_format,
                          [TARGET_STE] = &st_masked_format},
        [ASSET_ANIMATION] =
            {[TARGET_ZX] = &tap_format, [TARGET_ST] = &prg_format, [TARGET_STE] = &prg_format},
        [ASSET_SCENE] = {[TARGET_ZX] = &zx_location_format, [TARGET_VGA] = &click_map_format},
    };
    if (asset->kind == ASSET_SCENE)
        return usual[ASSET_SCENE][((const SceneAsset *)asset)->target];
    const AnimationAsset *animation = project_find_animation(project, asset->id);
    const SpriteAsset *sprite =
        project_find_sprite(project, animation ? animation->sprite : asset->id);
    return sprite ? usual[asset->kind][sprite->target] : NULL;
}

void export_dialog_open(GtkWindow *parent, Document *document, ExportChosen chosen, void *data)
{
    ExportDialog *self = g_object_new(GRAVEDIT_TYPE_EXPORT_DIALOG, "transient-for", parent, NULL);
    self->document = g_object_ref(document);
    self->chosen = chosen;
    self->data = data;

    g_autoptr(GtkStringList) names = gtk_string_list_new(NULL);
    for (const Format *const *format = formats; *format; format++) {
        if ((*format)->write && (*format)->kinds & KIND_BIT(document_asset(document)->kind)) {
            g_ptr_array_add(self->formats, (void *)*format);
            gtk_string_list_append(names, _((*format)->name));
        }
    }
    gtk_drop_down_set_model(self->format_menu, G_LIST_MODEL(names));
    guint usual = 0;
    if (g_ptr_array_find(self->formats,
                         usual_format(document_project(document), document_asset(document)),
                         &usual))
        gtk_drop_down_set_selected(self->format_menu, usual);
    g_signal_connect_swapped(self->format_menu, "notify::selected", G_CALLBACK(on_format_chosen),
                             self);
    g_signal_connect_swapped(self->ending_menu, "notify::selected", G_CALLBACK(show_result), self);
    on_format_chosen(self);
    gtk_window_present(GTK_WINDOW(self));
}
