/* Saving, with whatever has to be asked on the way. */
#pragma once

#include "editor/shell/main_window.h"

typedef enum { SAVE_IN_PLACE, SAVE_ELSEWHERE, SAVE_AND_EXPORT, SAVE_AND_CLOSE } SaveKind;

void saving_start(MainWindow *window, SaveKind kind);
