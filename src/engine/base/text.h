/* The engine does not translate. It marks its texts for xgettext, and callers pass them to
 * gettext(). */
#pragma once

/* Spelt as GLib spells it, so that the two headers can be included in either order. */
#define N_(String) (String)
