#include "core/log/entry.h"

namespace ludo {
namespace {

Text describe(const Header& header, const Presence& presence) {
  const std::string& name = header.machines.at(presence.machine).name;
  switch (presence.kind) {
    case Presence::Kind::left:
      return say("%1 has left", name);
    case Presence::Kind::set_aside:
      return say("%1 is set aside: that machine keeps computing another game", name);
    case Presence::Kind::back:
      return say("%1 is back", name);
    default:
      return say("%1 is away", name);
  }
}

Text describe(const Header& header, const SeatChange& change) {
  const std::string& name = header.seats.at(change.seat).name;
  switch (change.kind) {
    case SeatChange::Kind::resigned:
      return say("%1 resigns, and a bot plays the seat", name);
    case SeatChange::Kind::fault:
      return say("The program of %1 failed: %2", name, change.reason);
    case SeatChange::Kind::hint:
      return say("%1 takes a hint", name);
    default:
      return say("A bot stands in for %1", name);
  }
}

Text describe(const Header& header, const Chat& chat) {
  if (!chat.spectator.empty()) return say("%1 (watching): %2", chat.spectator, chat.text);
  return say("%1: %2", header.machines.at(chat.by).name, chat.text);
}

Text describe(const Header& header, const DesyncNote& note) {
  const std::string names = join(header.names_of(note.minority), ", ");
  return note.repaired == note.minority ? say("Desync at step %1 on the machine of %2: repaired", note.step, names)
                                        : say("Desync at step %1 on the machine of %2: not repaired", note.step, names);
}

Text describe(const Header& header, const Fork& fork) {
  return say("The match carries on with only %1", join(header.names_of(fork.kept), ", "));
}

Text describe(const Header& /*header*/, const auto& /*unspoken*/) {
  return {};
}

}  // namespace

std::string_view origin_name(Origin origin) {
  constexpr std::array kNames{"player", "timed-out", "stand-in", "idle", "inherited"};
  return kNames.at(static_cast<std::size_t>(origin));
}

Result<void> check_chat(std::string_view text) {
  if (text.empty() || text.size() > kChatBytesMax || !is_plain_line(text)) {
    return refuse("a chat message is one line of 1 to %1 bytes", kChatBytesMax);
  }
  return {};
}

Text describe_entry(const Header& header, const Entry& entry) {
  return std::visit([&](const auto& body) { return describe(header, body); }, entry);
}

}  // namespace ludo
