/* Finding the files that are installed with the editor, wherever it has been put. */
#pragma once

/* `built` leads there from the program's folder in a build, and `installed` from share/ in its
 * prefix. NULL if it is in neither. */
char *installation_find(const char *built, const char *installed);
