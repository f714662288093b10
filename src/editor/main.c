#include <glib/gi18n.h>
#include <locale.h>

#include "editor/shell/application.h"
#include "editor/shell/installation.h"

int main(int argc, char **argv)
{
    setlocale(LC_ALL, "");
    g_autofree char *catalogues = installation_find("../../po", "locale");
    bindtextdomain(GETTEXT_PACKAGE, catalogues ? catalogues : LOCALEDIR);
    bind_textdomain_codeset(GETTEXT_PACKAGE, "UTF-8");
    textdomain(GETTEXT_PACKAGE);

    g_autoptr(GApplication) application = application_new();
    return g_application_run(application, argc, argv);
}
