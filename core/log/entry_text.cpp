#include "core/log/entry.h"

namespace ludo {
namespace {

Text describe(const Header& header, const MembershipChange& presence) {
  const std::string& name = header.machines.at(presence.machine).name;
  switch (presence.kind) {
    case MembershipChange::Kind::left:
      return i18n("%1 has left", name);
    case MembershipChange::Kind::set_aside:
      return i18n("%1 is set aside: that machine keeps computing another game", name);
    case MembershipChange::Kind::withheld:
      return i18n("%1 is away, without showing what that machine had locked in", name);
    case MembershipChange::Kind::back:
      return i18n("%1 is back", name);
    default:
      return i18n("%1 is away", name);
  }
}

Text describe(const Header& header, const SeatChange& change) {
  const std::string& name = header.seats.at(change.seat).name;
  switch (change.kind) {
    case SeatChange::Kind::resigned:
      return i18n("%1 resigns, and a bot plays the seat", name);
    case SeatChange::Kind::fault:
      return i18n("The program of %1 failed: %2", name, Text::unpack(change.reason).value_or(Text()));
    case SeatChange::Kind::hint:
      return i18n("%1 takes a hint", name);
    case SeatChange::Kind::took_back:
      return i18n("%1 takes back a move", name);
    case SeatChange::Kind::paused:
      return i18n("%1 pauses the clock", name);
    default:
      return i18n("A bot stands in for %1", name);
  }
}

Text describe(const Header& header, const Chat& chat) {
  if (!chat.spectator.empty()) return i18n("%1 (watching): %2", chat.spectator, chat.text);
  return i18n("%1: %2", header.machines.at(chat.by).name, chat.text);
}

Text describe(const Header& header, const DesyncNote& note) {
  const std::string names = join(header.names_of(note.minority), ", ");
  return note.repaired == note.minority
             ? i18n("Desync at step %1 on the machine of %2: repaired", note.step, names)
             : i18n("Desync at step %1 on the machine of %2: not repaired", note.step, names);
}

Text describe(const Header& header, const Fork& fork) {
  return i18n("The match carries on with only %1", join(header.names_of(fork.kept), ", "));
}

Text describe(const Header& header, const Disclosure& disclosure) {
  if (disclosure.kind == Disclosure::Kind::part) {
    return i18n("%1 gives up a part of the key to the hand of %2", header.machines.at(disclosure.by).name,
                header.machines.at(disclosure.owner).name);
  }
  if (disclosure.kind != Disclosure::Kind::accusation) return {};
  return i18n("%1 says that a false card was played, and calls for an audit", header.machines.at(disclosure.by).name);
}

Text describe(const Header& header, const Exposure& exposure) {
  if (!exposure.cheats.empty()) {
    return i18n("The audit names a cheat, who loses: %1", join(header.names_of(exposure.cheats), ", "));
  }
  if (!exposure.all_hands) return i18n("The hand of a player who is away is turned face up, for a bot to play");
  return exposure.deal_checked ? i18n("All hands are turned face up, and the deal was fair")
                               : i18n(
                                     "All hands are turned face up. Those of the players who are away cannot be read, "
                                     "and are dealt afresh");
}

Text describe(const Header& /*header*/, const auto& /*unspoken*/) {
  return {};
}

}  // namespace

SeatChange fault_entry(const Header& header, Seat seat, Fault fault, const Text& reason) {
  return {.by = header.seats.at(seat).machine,
          .seat = seat,
          .kind = SeatChange::Kind::fault,
          .fault = fault,
          .reason = (header.format == 1 ? Text(reason.str()) : reason).pack(kReasonBytesMax)};
}

std::string_view origin_name(Origin origin) {
  constexpr std::array kNames{"player", "timed-out", "stand-in", "idle", "inherited", "substitute", "forfeit"};
  return kNames.at(static_cast<std::size_t>(origin));
}

Result<void> check_chat(std::string_view text) {
  if (text.empty() || !is_plain_line(text, kChatBytesMax)) {
    return Error("a chat message is one line of 1 to %1 bytes", kChatBytesMax);
  }
  return {};
}

Text describe_entry(const Header& header, const Entry& entry) {
  return std::visit([&](const auto& body) { return describe(header, body); }, entry);
}

}  // namespace ludo
