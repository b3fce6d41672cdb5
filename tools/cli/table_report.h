#pragma once

#include "bots/protocol/result_json.h"
#include "net/node/node.h"
#include "tools/cli/command.h"

namespace ludo {

/// Prints what happens at a table: as JSON events on stdout, or in words on stderr.
class TableReport {
 public:
  TableReport(bool json, bool hosting) : json_(json), hosting_(hosting) {}

  void add(const NodeUpdate& update);
  const NodeStatus& status() const { return status_; }
  /// Whether a series is held up between two matches by a seat that nobody has.
  bool lacks_players() const { return has_played_ && !state_ && open_seats_.value_or(0) > 0; }
  /// Once the table has closed: whether this machine can carry on its match or its series.
  bool may_resume() const;
  Exit conclude();

 private:
  void event(const Json& json, const Text& words) const;
  void print_result();
  void add_entry(const Entry& entry) const;
  void add_desync(const DesyncNote& note, const std::filesystem::path& replay) const;

  bool json_;
  bool hosting_;
  NodeStatus status_;
  std::optional<MatchState> state_;  // Of the match under way.
  Table table_;
  bool takes_part_ = false;
  bool has_played_ = false;
  bool lost_a_replay_ = false;
  std::optional<MachineId> leader_;
  std::optional<std::size_t> open_seats_;
  std::string secrecy_;
};

}  // namespace ludo
