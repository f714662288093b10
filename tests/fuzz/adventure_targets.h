/* The loaders of games, bytecode, saved games and walkthroughs. */
#pragma once

#include "targets.h"

void take_game(const FuzzTarget *target, GBytes *bytes);
void sow_games(const FuzzTarget *target, const Project *example, GPtrArray *seeds);
void take_saved_game(const FuzzTarget *target, GBytes *bytes);
void sow_saved_games(const FuzzTarget *target, const Project *example, GPtrArray *seeds);
void take_walkthrough(const FuzzTarget *target, GBytes *bytes);
void sow_walkthroughs(const FuzzTarget *target, const Project *example, GPtrArray *seeds);
