#pragma once

// The draw that starts a face-down match. In its rounds the machines commit to shares of the seed, reveal them, shuffle
// the deck in turn, unmask each other's cards in turn, and sign the header. The host only carries the messages.

#include "net/consensus/messages.h"
#include "net/lobby/lobby_member.h"

namespace ludo {

/// One machine's part, the host's included. It answers each round once, and only while nothing earlier has changed.
class Drawer {
 public:
  /// `setup` is the one that the lobby shows. An error means that a changed program is at the table.
  Result<DrawReply> answer(const LobbyMember& self, const MatchSetup& setup, DrawRequest request);

  /// Whether the request abandons a draw after this machine had revealed its share.
  bool is_redraw(const DrawRequest& request) const {
    return request.attempt > last_.attempt && request.round == 0 && last_.round > 0;
  }
  /// Whether the header is the one that this machine has just signed, rather than one from an earlier match.
  bool has_signed(const Header& header, MachineId self) const;

 private:
  int redraws_ = 0;
  DrawReply last_;
  Header seen_;  // As the last request gave it.
};

/// Collects the machines' answers into the header.
class DrawHost {
 public:
  DrawHost(std::uint32_t attempt, Header header);

  /// Empty once the header is complete.
  MachineSet awaited() const { return awaited_; }
  std::uint8_t round() const { return round_; }
  DrawRequest request() const;
  /// An answer to another round is ignored. Returns false for one that is wrong.
  bool take(MachineId machine, DrawReply reply);
  const Header& header() const { return header_; }

 private:
  std::uint32_t attempt_;
  Header header_;
  std::size_t cards_;
  std::uint8_t round_ = 0;
  MachineSet awaited_;
};

}  // namespace ludo
