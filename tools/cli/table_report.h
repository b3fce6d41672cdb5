#pragma once

#include "arena/result_json.h"
#include "net/table/table.h"
#include "tools/cli/command.h"

namespace ludo {

/// Prints what happens at a table: as JSON events on stdout, or in words on stderr.
class TableReport {
 public:
  TableReport(bool json, bool hosting) : json_(json), hosting_(hosting) {}

  void add(const TableUpdate& update);
  const TableStatus& status() const { return status_; }
  /// Once the table has closed.
  Exit conclude() const;

 private:
  void event(const Json& json, const Text& words) const;
  void add_entry(const Entry& entry) const;
  void add_desync(const DesyncNote& note, const std::filesystem::path& replay) const;

  bool json_;
  bool hosting_;
  TableStatus status_;
  std::optional<Ledger> ledger_;
  std::optional<MachineId> sequencer_;
  std::optional<std::size_t> open_seats_;
};

}  // namespace ludo
