#include "editor/canvas/canvas_clipboard.h"

#include <glib/gi18n.h>

#include "editor/widgets/dialogs.h"

/* On the clipboard's content, for as long as that is ours. */
#define CLIP_KEY "gravedit-clip"

static void clip_free(void *clip)
{
    clip_clear(clip);
    g_free(clip);
}

void canvas_copy(PixelCanvas *canvas)
{
    const Clip clip = easel_copy(&canvas->easel);
    const Plane *pixels = clip.pixels;
    g_autoptr(GBytes) bytes =
        g_bytes_new_take(clip_to_rgba(&clip), plane_size(pixels) * sizeof(Rgba));
    g_autoptr(GdkTexture) texture =
        gdk_memory_texture_new(pixels->width, pixels->height, GDK_MEMORY_R8G8B8A8, bytes,
                               (size_t)pixels->width * sizeof(Rgba));
    g_autoptr(GdkContentProvider) content =
        gdk_content_provider_new_typed(GDK_TYPE_TEXTURE, texture);
    g_object_set_data_full(G_OBJECT(content), CLIP_KEY, g_memdup2(&clip, sizeof clip), clip_free);
    gdk_clipboard_set_content(gtk_widget_get_clipboard(GTK_WIDGET(canvas)), content);
}

/* From cairo's words, whose channels have been multiplied by their alpha. */
static Rgba rgba_from(uint32_t word)
{
    const uint32_t alpha = word >> 24;
    if (alpha == 0)
        return (Rgba){0};
    return (Rgba){(uint8_t)((word >> 16 & 0xFF) * 255 / alpha),
                  (uint8_t)((word >> 8 & 0xFF) * 255 / alpha),
                  (uint8_t)((word & 0xFF) * 255 / alpha), (uint8_t)alpha};
}

static Clip clip_from_texture(GdkTexture *texture, int width, int height)
{
    const size_t size = (size_t)width * (size_t)height;
    g_autofree uint32_t *words = g_new(uint32_t, size);
    g_autofree Rgba *pixels = g_new(Rgba, size);
    gdk_texture_download(texture, (guchar *)words, (size_t)width * sizeof *words);
    for (size_t at = 0; at < size; at++)
        pixels[at] = rgba_from(words[at]);
    return clip_from_rgba(pixels, width, height);
}

static void paste(PixelCanvas *canvas, const Clip *clip)
{
    const Point room = canvas->viewport.picture;
    if (clip->pixels->width > room.x || clip->pixels->height > room.y)
        toast(GTK_WIDGET(canvas), _("The pasted picture is %d×%d, so only part of it fits"),
              clip->pixels->width, clip->pixels->height);
    easel_paste(&canvas->easel, clip);
    gtk_widget_grab_focus(GTK_WIDGET(canvas));
    pixel_canvas_changed(canvas);
}

static void on_read(GObject *clipboard, GAsyncResult *result, void *data)
{
    g_autoptr(PixelCanvas) canvas = data;
    g_autoptr(GdkTexture) texture =
        gdk_clipboard_read_texture_finish(GDK_CLIPBOARD(clipboard), result, NULL);
    if (!gtk_widget_get_mapped(data))
        return;
    if (!texture) {
        toast(data, _("The clipboard holds no picture"));
        return;
    }
    const int width = gdk_texture_get_width(texture);
    const int height = gdk_texture_get_height(texture);
    if (width > PLANE_MAX_SIDE || height > PLANE_MAX_SIDE) {
        toast(data, _("A picture can be up to %d pixels a side"), PLANE_MAX_SIDE);
        return;
    }
    g_auto(Clip) clip = clip_from_texture(texture, width, height);
    paste(canvas, &clip);
}

void canvas_paste(PixelCanvas *canvas)
{
    GdkClipboard *clipboard = gtk_widget_get_clipboard(GTK_WIDGET(canvas));
    GdkContentProvider *ours = gdk_clipboard_get_content(clipboard);
    const Clip *clip = ours ? g_object_get_data(G_OBJECT(ours), CLIP_KEY) : NULL;
    if (clip)
        paste(canvas, clip);
    else
        gdk_clipboard_read_texture_async(clipboard, NULL, on_read, g_object_ref(canvas));
}
