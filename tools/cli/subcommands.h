#pragma once

#include "tools/cli/command.h"

namespace ludo {

// Each is defined in the file of its name.
void add_games(Command& root);
void add_play(Command& root);
void add_host(Command& root);
void add_join(Command& root);
void add_find(Command& root);

void add_verify(Command& root);
void add_inspect(Command& root);
void add_diff(Command& root);
void add_review(Command& root);
void add_import(Command& root);
void add_profile(Command& root);
void add_check_bot(Command& root);
void add_debug(Command& root);
void add_grade(Command& root);
void add_gradescope(Command& root);
void add_tournament(Command& root);

}  // namespace ludo
