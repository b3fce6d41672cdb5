#pragma once

#include <nlohmann/json.hpp>
#include <stdexcept>

#include "core/log/seat_request.h"
#include "replays/format/recording.h"
#include "tests/frozen/corpus/corpus.h"

namespace ludo::frozen {

template <class T>
T sure(Result<T> result) {  // NOLINT(performance-unnecessary-value-param): only a Result<void> is not moved from.
  if (!result) throw std::runtime_error(result.error().str());
  if constexpr (!std::is_void_v<T>) return *std::move(result);
}

/// The folder that is being added to. Names are relative to it.
struct Release {
  std::filesystem::path top;
  std::filesystem::path folder;

  /// Whether no release has that name yet.
  bool lacks(const std::filesystem::path& name) const;
  /// Writes a replay and its record, if no release has it. `add_beside` may first add the files that go with it.
  void add_replay(const std::filesystem::path& name, ByteView bytes,
                  const std::function<void(const std::filesystem::path& replay)>& add_beside = {}) const;
};

void write_record(const std::filesystem::path& path, const nlohmann::json& record);

// Each is defined in the file of its name.
void add_game_replays(const Release& release);
void add_table_replays(const Release& release);
void add_profiles(const Release& release);
void add_plans(const Release& release);

}  // namespace ludo::frozen
