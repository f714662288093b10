#pragma once

#include "analysis/check.h"

extern const Check script_error_check;
extern const Check script_warning_check;
extern const Check id_collision_check;
