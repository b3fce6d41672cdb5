#include <cstdio>

#include "net/node/build_info.h"
#include "platform/system.h"
#include "tools/cli/printing.h"
#include "tools/cli/subcommands.h"

int main(int argc, char** argv) {
  using namespace ludo;
  prepare_process();

  Command root("ludostep", "Play, host, verify and grade turn-based games.", build_description());
  add_games(root);
  add_play(root);
  add_host(root);
  add_join(root);
  add_find(root);

  add_verify(root);
  add_inspect(root);
  add_diff(root);
  add_review(root);
  add_import(root);
  add_profile(root);
  add_check_bot(root);
  add_debug(root);
  add_grade(root);
  add_gradescope(root);
  add_tournament(root);

  try {
    const Exit code = root.run(argc, argv);
    if (std::fflush(stdout) == 0 && std::ferror(stdout) == 0) return static_cast<int>(code);
    tell(i18n("cannot write the results"));
  } catch (const std::exception& failure) {
    tell(failure.what());
  }
  return static_cast<int>(Exit::failed);
}
