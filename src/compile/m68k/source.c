#include "compile/m68k/source.h"

#include <gio/gio.h>
#include <stdbool.h>

enum { TAB_WIDTH = 8, EQUATE_COLUMN = 24, COMMENT_COLUMN = 48 };

/* Generated from asm/. */
GResource *m68k_get_resource(void);

void source_include(GString *source, const char *name)
{
    g_autofree char *path = g_strconcat("/m68k/", name, NULL);
    g_autoptr(GBytes) text = g_resource_lookup_data(m68k_get_resource(), path, 0, NULL);
    g_assert(text);
    g_string_append(source, g_bytes_get_data(text, NULL));
}

void source_constant(GString *source, const char *name, int value, const char *comment)
{
    g_string_append_printf(source, "@%s\tequ\t%d%s%s\n", name, value, comment ? "\t; " : "",
                           comment ? comment : "");
}

/* Where the tab at `tab` should lead to at least. */
static int tab_goal(const char *tab)
{
    if (tab[1] == ';')
        return COMMENT_COLUMN;
    return strncmp(tab, "\tequ\t", strlen("\tequ\t")) == 0 ? EQUATE_COLUMN : 0;
}

char *source_finish(const GString *source, const char *label)
{
    GString *text = g_string_sized_new(2 * source->len);
    int column = 0;
    for (const char *at = source->str; *at; at++) {
        if (*at == '@') {
            g_string_append_c(g_string_append(text, label), '_');
            column += (int)strlen(label) + 1;
        } else if (*at == '\t') {
            do {
                g_string_append_c(text, '\t');
                column += TAB_WIDTH - column % TAB_WIDTH;
            } while (column < tab_goal(at));
        } else {
            g_string_append_c(text, *at);
            column = *at == '\n' ? 0 : column + 1;
        }
    }
    return g_string_free(text, false);
}
