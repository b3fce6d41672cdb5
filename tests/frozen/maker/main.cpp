// make_corpus TOP RELEASE: run by tests/frozen/add.

#include <fmt/format.h>

#include <QCoreApplication>
#include <algorithm>

#include "platform/files.h"
#include "tests/frozen/maker/maker.h"

namespace ludo::frozen {

bool Release::lacks(const std::filesystem::path& name) const {
  return std::ranges::none_of(releases_in(top),
                              [&](const std::filesystem::path& other) { return file_exists(other / name); });
}

void Release::add_replay(const std::filesystem::path& name, ByteView bytes,
                         const std::function<void(const std::filesystem::path& replay)>& add_beside) const {
  if (!lacks(name)) return;
  sure(write_new_file(folder / name, bytes));
  if (add_beside) add_beside(folder / name);
  write_record(folder / name, replay_record(folder / name));
}

void write_record(const std::filesystem::path& path, const nlohmann::json& record) {
  sure(write_new_file(record_path(path), record.dump() + "\n"));
}

}  // namespace ludo::frozen

int main(int argc, char** argv) {
  using namespace ludo::frozen;
  const QCoreApplication application(argc, argv);  // It finds the driver for SQLite.
  try {
    if (argc != 3) throw std::runtime_error("usage: make_corpus TOP RELEASE");
    const Release release{argv[1], std::filesystem::path(argv[1]) / argv[2]};
    std::filesystem::create_directory(release.folder);
    add_game_replays(release);
    add_table_replays(release);
    add_profiles(release);
    add_plans(release);
  } catch (const std::exception& failure) {
    fmt::print(stderr, "make_corpus: {}\n", failure.what());
    return 1;
  }
}
