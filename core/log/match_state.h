#pragma once

#include "core/log/entry.h"

namespace ludo {

/// A match as its log has made it so far. It is fed entries through apply(), or through play() for a new step. It
/// does not check signatures.
class MatchState {
 public:
  struct SeatRecord {
    bool stand_in = false;
    bool resigned = false;
    std::optional<Fault> fault;
    Text fault_reason;
    std::uint32_t acted_step = 0;  // The last step in which it gave an order of its own.
  };

  struct MachineRecord {
    std::uint32_t sealed_entries = 0;
    std::uint32_t requests = 0;  // Its chat lines and seat changes.
    std::uint32_t desyncs = 0;
    std::uint32_t desync_step = 0;  // The last one.
  };

  /// The header has passed check_header().
  static Result<MatchState> open(Header header);
  MatchState(std::shared_ptr<const Header> header, std::unique_ptr<AnyMatch> match);

  /// A refused entry changes nothing, but for a step whose hash differs: that has been played.
  Result<void> apply(const Entry& entry);
  /// All that apply() would check, apart from a step's orders and hash.
  Result<void> check(const Entry& entry) const;
  /// A step whose hash is yet to be known.
  Result<void> play(std::span<const SeatOrder> orders);

  const Header& header() const { return *header_; }
  const AnyMatch& match() const { return *match_.pointer; }
  void keep_events(bool keep) { match_.pointer->keep_events(keep); }
  void corrupt() { match_.pointer->corrupt(); }

  std::uint32_t entries() const { return entries_; }
  std::uint32_t forks() const { return forks_; }
  bool ended() const { return ended_; }
  MachineSet voters() const { return voters_; }
  MachineSet all_machines() const { return MachineSet::first(static_cast<int>(header_->machines.size())); }
  /// The machines that were evicted for computing another game.
  MachineSet set_aside() const { return set_aside_; }
  const SeatRecord& seat(Seat seat) const { return seats_[seat]; }
  const MachineRecord& machine(MachineId machine) const { return machines_[machine]; }
  bool bot_stands_in(Seat seat) const { return seats_[seat].stand_in || seats_[seat].resigned; }

  /// Once the game is over: the voters whose seal does not yet cover its last step.
  MachineSet seals_missing() const;
  /// Whether every entry, other than seals, is covered by some machine's seal.
  bool all_sealed() const;

  /// The result, which all else reads: the rules' standings, with outcomes once the game is over. A seat whose program
  /// failed, or that resigned, loses.
  std::vector<Standing> standings() const;

 private:
  /// Gives a match the copying of a value.
  struct OwnedMatch {
    explicit OwnedMatch(std::unique_ptr<AnyMatch> match) : pointer(std::move(match)) {}
    OwnedMatch(const OwnedMatch& other) : pointer(other.pointer->clone()) {}
    OwnedMatch(OwnedMatch&&) noexcept = default;
    OwnedMatch& operator=(OwnedMatch other) noexcept {
      pointer = std::move(other.pointer);
      return *this;
    }

    std::unique_ptr<AnyMatch> pointer;
  };

  void record(const MembershipChange& presence);
  void record(const SeatChange& change);
  void record(const DesyncNote& note);

  std::shared_ptr<const Header> header_;
  OwnedMatch match_;
  std::vector<SeatRecord> seats_;
  std::vector<MachineRecord> machines_;
  MachineSet voters_;
  MachineSet set_aside_;
  std::uint32_t entries_ = 0;
  std::uint32_t entries_to_last_step_ = 0;
  std::uint32_t entries_to_seal_ = 0;
  std::uint32_t forks_ = 0;
  bool ended_ = false;
};

}  // namespace ludo
