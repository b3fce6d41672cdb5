#include "core/log/header.h"

#include <algorithm>

namespace ludo {
namespace {

constexpr std::int64_t kLastDate = 253402300799;  // The end of the year 9999.

}  // namespace

std::vector<std::string> Header::seat_names() const {
  std::vector<std::string> names;
  names.reserve(seats.size());
  for (const SeatInfo& seat : seats) names.push_back(seat.name);
  return names;
}

SeatSet Header::seats_of(MachineId machine) const {
  SeatSet held;
  for (std::size_t seat = 0; seat < seats.size(); ++seat) {
    if (seats[seat].machine == machine) held.insert(static_cast<int>(seat));
  }
  return held;
}

std::optional<MachineId> Header::machine_with(const PublicKey& key) const {
  const auto found = std::ranges::find(machines, key, &Machine::key);
  if (found == machines.end()) return std::nullopt;
  return static_cast<MachineId>(found - machines.begin());
}

std::vector<std::string> Header::names_of(MachineSet set) const {
  std::vector<std::string> names;
  for (const MachineId machine : set) names.push_back(machines.at(machine).name);
  return names;
}

Result<void> check_name(std::string_view name) {
  if (trim(name).empty()) return Error("a name cannot be empty");
  if (name.size() > kNameBytesMax) return Error("a name may take at most %1 bytes", kNameBytesMax);
  if (!is_plain_line(name)) return Error("a name must be UTF-8 text on one line, without control characters");
  return {};
}

std::string unused_name(const std::string& name, std::span<const std::string> taken) {
  std::string candidate = name;
  for (int number = 2; std::ranges::find(taken, candidate) != taken.end(); ++number) {
    candidate = plain_line(name, kNameBytesMax - 4) + " " + std::to_string(number);
  }
  return candidate;
}

Result<void> check_header(const Header& header) {
  if (header.machines.empty() || header.machines.size() > kMachinesMax || header.seats.size() > kSeatsMax ||
      header.seats.size() != header.setup.seats) {
    return Error("the header has a wrong number of machines or seats");
  }
  for (std::size_t i = 0; i < header.machines.size(); ++i) {
    LUDO_TRY(check_name(header.machines[i].name));
    if (header.machine_with(header.machines[i].key) != i) return Error("two machines have the same key");
  }
  for (const SeatInfo& seat : header.seats) {
    LUDO_TRY(check_name(seat.name));
    if (seat.machine >= header.machines.size()) return Error("a seat belongs to no machine");
    if (!is_plain_line(seat.player.text(), kPlayerBytesMax))
      return Error("a seat's player is not a short line of text");
  }
  const bool plain_labels = std::ranges::all_of(header.labels, [](const Option& label) {
    return is_plain_line(label.key, kNameBytesMax) && is_plain_line(label.value, kOptionBytesMax);
  });
  if (!plain_labels || header.labels.size() > kLabelsMax || !is_plain_line(header.setup.game, kNameBytesMax) ||
      !is_plain_line(header.setup.map_name, kNameBytesMax) ||
      (header.parent && !is_plain_line(header.parent->file_name, kPlayerBytesMax))) {
    return Error("the header holds text that is too long, or not text");
  }
  if (header.draw && (header.draw->parties.size() != header.machines.size() || header.parent || !header.deal.empty())) {
    return Error("the header has a wrong number of machines or seats");
  }
  if (header.date < 0 || header.date > kLastDate) return Error("the header's date is out of range");
  return {};
}

}  // namespace ludo
