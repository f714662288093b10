#include <glib/gi18n.h>

#include "cli/command.h"

static const char *directions(const Format *format)
{
    if (format->read && format->write)
        return _("read, write");
    return format->read ? _("read") : _("write");
}

static bool run(const Arguments *arguments, GError **error)
{
    for (const Format *const *row = formats; *row; row++) {
        const Format *format = *row;
        g_autofree char *endings = g_strjoinv(" ", (char **)format->endings);
        printf("%-14s %-12s %-22s %s\n", format->id, directions(format), endings, _(format->name));
    }
    return true;
}

const Command formats_command = {
    .name = "formats",
    .operands = "",
    .summary = N_("List the formats that can be read and written"),
    .run = run,
};
