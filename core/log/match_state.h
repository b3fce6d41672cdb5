#pragma once

#include "core/log/deal.h"
#include "core/log/entry.h"

namespace ludo {

/// A match as its log has made it so far. It is fed entries through apply(), or through play() for a new step. It
/// does not check signatures or other cryptography.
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
    std::uint32_t absences = 0;
    std::uint32_t withheld = 0;  // The steps that were played without the opening of its pledge.
  };

  /// The header has passed check_header().
  static Result<MatchState> open(Header header);
  MatchState(std::shared_ptr<const Header> header, std::unique_ptr<AnyMatch> match);

  /// A refused entry changes nothing, but for a step with another hash or with unlocked dice: that has been played.
  Result<void> apply(const Entry& entry);
  /// All that apply() would check, apart from a step's orders and hash.
  Result<void> check(const Entry& entry) const;
  /// A step whose hash is yet to be known.
  Result<void> play(std::span<const SeatOrder> orders, const StepProof& proof = {});

  const Header& header() const { return *header_; }
  /// As this machine knows it. Cards that are still hidden from it are made up.
  const AnyMatch& match() const { return informed_.pointer ? *informed_.pointer : *match_.pointer; }
  /// As every machine knows it: the log's hashes are of this.
  const AnyMatch& public_match() const { return *match_.pointer; }
  void keep_events(bool keep);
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
  bool bot_stands_in(Seat seat) const {
    return seats_[seat].stand_in || seats_[seat].resigned || cheats_.contains(header_->seats[seat].machine);
  }

  /// The match is face down and its game is not over, so no program may show more than the user's seats may see.
  bool keeps_secrets() const { return header_->is_face_down() && !match_.pointer->is_over(); }
  /// Only in a face-down match of a game that deals cards.
  const std::optional<Deal>& deal() const { return deal_; }
  /// Tells match() of true cards: for each place in the deck, its card or kUnknownCard.
  void learn(Bytes known_cards);
  /// The order of the deck in match(). Empty unless there is a deal().
  Bytes dealt_cards() const { return deal_ ? deal_->cards(known_cards_) : Bytes(); }
  /// The lock on the next step, if there is one.
  const Lock* lock() const { return lock_.get(); }
  const Pledge* pledge_of(MachineId machine) const;
  SeatSet stood_in_at_lock() const { return stood_in_at_lock_; }
  /// The machines that an audit has named. Bots play their seats, which lose.
  MachineSet cheats() const { return cheats_; }

  /// Once the game is over: the voters whose seal does not yet cover its last step.
  MachineSet seals_missing() const;
  /// Whether every entry, other than seals, is covered by some machine's seal.
  bool all_sealed() const;

  /// The result, which all else reads: the rules' standings, with outcomes once the game is over. A seat whose program
  /// failed, that resigned or that cheated loses. While fog keeps its secrets, there are no ranks or scores.
  std::vector<Standing> standings() const;

 private:
  /// Gives a match the copying of a value.
  struct OwnedMatch {
    explicit OwnedMatch(std::unique_ptr<AnyMatch> match = nullptr) : pointer(std::move(match)) {}
    OwnedMatch(const OwnedMatch& other) : pointer(other.pointer ? other.pointer->clone() : nullptr) {}
    OwnedMatch(OwnedMatch&&) noexcept = default;
    OwnedMatch& operator=(OwnedMatch other) noexcept {
      pointer = std::move(other.pointer);
      return *this;
    }

    std::unique_ptr<AnyMatch> pointer;
  };

  Result<void> play_face_down(std::span<const SeatOrder> orders, const StepProof& proof);
  void deal_again();
  void record(const MembershipChange& change);
  void record(const SeatChange& change);
  void record(const DesyncNote& note);
  void record(const Lock& lock);
  void record(const Disclosure& disclosure) { deal_->record(disclosure); }
  void record(const Exposure& exposure);

  std::shared_ptr<const Header> header_;
  OwnedMatch match_;
  OwnedMatch informed_;  // Only once learn() has been told of cards.
  bool keep_events_ = false;
  std::optional<Deal> deal_;
  Bytes known_cards_;
  std::shared_ptr<const Lock> lock_;
  SeatSet stood_in_at_lock_;
  MachineSet cheats_;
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
