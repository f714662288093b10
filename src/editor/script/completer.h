/* Offers commands, variables and the names of assets while a script is typed. */
#pragma once

#include <gtksourceview/gtksource.h>

#include "compile/script/compilation.h"

/* `compilation` is where to find the latest, for as long as the provider is in use. */
GtkSourceCompletionProvider *completer_new(Compilation *const *compilation);
