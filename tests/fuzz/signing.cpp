#include "tests/fuzz/signing.h"

#include "replays/face_down/proofs.h"

namespace ludo::fuzz {
namespace {

constexpr std::size_t kTestIdentities = 4;

void sign_as(const MatchState& state, MachineId machine, const Digest& statement, Signature& signature) {
  const Header& header = state.header();
  for (std::size_t number = 0; header.is_face_down() && number < kTestIdentities; ++number) {
    if (header.machine_with(test_identity(number).key()) == machine)
      signature = sign_in(header, test_identity(number), statement);
  }
}

}  // namespace

const Identity& test_identity(std::size_t number) {
  static const std::array identities{Identity(KeySeed{0}), Identity(KeySeed{1}), Identity(KeySeed{2}),
                                     Identity(KeySeed{3})};
  return identities[number % kTestIdentities];
}

void sign_again(const MatchState& state, SignedOrder& given) {
  const std::vector<SeatInfo>& seats = state.header().seats;
  if (given.order.seat < seats.size())
    sign_as(state, seats[given.order.seat].machine, statement_of(given), given.signature);
}

void sign_again(const MatchState& state, Pledge& pledge) {
  sign_as(state, pledge.machine, statement_of(pledge), pledge.signature);
}

void sign_again(const MatchState& state, Disclosure& disclosure) {
  sign_as(state, disclosure.by, statement_of(disclosure), disclosure.signature);
}

void sign_entry_again(const MatchState& state, Entry& entry) {
  const auto sign_all = [&](auto& items) {
    for (auto& item : items) sign_again(state, item);
  };
  const auto endorse = [&](std::vector<Endorsement>& proof, const std::function<Digest(MachineId)>& statement) {
    for (Endorsement& word : proof) {
      if (word.by < state.header().machines.size()) sign_as(state, word.by, statement(word.by), word.signature);
    }
  };
  const auto request = [&](MachineId by) { return request_statement(state, by, entry); };
  visit_with(
      entry, [&](Step& step) { sign_all(step.proof.orders); },
      [&](Lock& lock) {
        sign_all(lock.orders);
        sign_all(lock.pledges);
      },
      [&](Disclosure& disclosure) { sign_again(state, disclosure); }, [&](Chat& chat) { endorse(chat.proof, request); },
      [&](SeatChange& change) { endorse(change.proof, request); },
      [&](MembershipChange& change) {
        endorse(change.proof, [&](MachineId by) { return absence_statement(state, by, change.machine); });
      },
      [](auto& /*unsigned*/) {});
}

}  // namespace ludo::fuzz
