/* The text of the script being shown. What is typed goes straight into the document, whose history
 * is the only one, and is compiled once the typing pauses.
 *
 * "settled": it has been compiled anew, or the cursor has moved. */
#pragma once

#include <gtksourceview/gtksource.h>

#include "compile/script/compilation.h"
#include "editor/shell/document.h"

#define GRAVEDIT_TYPE_SCRIPT_VIEW script_view_get_type()
G_DECLARE_FINAL_TYPE(ScriptView, script_view, GRAVEDIT, SCRIPT_VIEW, GtkSourceView)

void script_view_attach(ScriptView *self, Document *document);
void script_view_show(ScriptView *self, const ScriptAsset *script);

/* The first may lag behind the document for a moment; the second does not. */
const Compilation *script_view_compilation(ScriptView *self);
const Compilation *script_view_compile(ScriptView *self);

/* Lines and columns count from 1. */
void script_view_go_to(ScriptView *self, int line, int column);
GtkTextIter script_view_cursor(ScriptView *self);

/* NULL if nothing is wrong with that line. */
const Diagnostic *script_view_diagnostic(ScriptView *self, int line);

/* Marks the line that is running, or none for 0. */
void script_view_set_running_line(ScriptView *self, int line);
int script_view_running_line(ScriptView *self);
