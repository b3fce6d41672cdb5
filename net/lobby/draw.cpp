#include "net/lobby/draw.h"

#include "core/rules/registry.h"
#include "replays/face_down/draw.h"

namespace ludo {
namespace {

constexpr int kRedrawsMax = 3;

/// The rounds of a draw, in their order.
struct Rounds {
  enum class Kind : std::uint8_t { commit, reveal, shuffle, unmask, sign, done };

  Rounds(const Header& header, std::size_t cards)
      : machines(static_cast<int>(header.machines.size())), turns(cards > 0 ? machines : 0) {}

  int shuffle(int machine) const { return 2 + machine; }
  int unmask(int machine) const { return 2 + turns + machine; }
  int sign() const { return 2 + 2 * turns; }

  Kind kind(int round) const {
    if (round < 2) return static_cast<Kind>(round);
    return round < unmask(0) ? Kind::shuffle
           : round < sign()  ? Kind::unmask
           : round == sign() ? Kind::sign
                             : Kind::done;
  }

  MachineSet asked(int round) const {
    if (kind(round) == Kind::shuffle || kind(round) == Kind::unmask) return MachineSet::only((round - 2) % turns);
    return MachineSet::first(kind(round) == Kind::done ? 0 : machines);
  }

  /// What the rounds before `round` have put into the header, apart from the deck.
  Header before(int round, Header header) const {
    header.setup.seed = 0;
    header.draw->deck.clear();
    for (int machine = 0; machine < machines; ++machine) {
      DrawShare& share = header.draw->parties[machine];
      share.signature = {};
      if (round <= unmask(machine)) share.unmasked = {};
      if (round <= shuffle(machine)) share.shuffled = {};
      if (round <= 1) share = {share.nonce, share.commitment, share.escrow_key};
      if (round == 0) share = {};
    }
    return header;
  }

  /// The digest of the deck that a round starts from.
  Digest deck_before(int round, const Header& header, std::size_t cards) const {
    if (round == shuffle(0)) return deck_digest(open_deck(cards));
    const DrawShare& last = header.draw->parties[(round - 3) % turns];
    return round <= unmask(0) ? last.shuffled : last.unmasked;
  }

  int machines;
  int turns;
};

CardHolders holders_in(const Header& header) {
  const Game& game = **find_rules(header.setup);
  const Result<std::unique_ptr<AnyMatch>> match = game.traits.deals ? game.start(header.setup) : Error(Text());
  return match ? card_holders(header, **match) : CardHolders();
}

Error tampered() {
  return Error("the deal was tampered with: a machine at this table runs a changed program");
}

}  // namespace

bool Drawer::has_signed(const Header& header, MachineId self) const {
  return last_.attempt > 0 && header.draw && header.draw->parties[self].nonce == last_.share.nonce;
}

Result<DrawReply> Drawer::answer(const LobbyMember& self, const MatchSetup& setup, DrawRequest request) {
  const int round = request.round;
  const bool starts = request.attempt > last_.attempt && round == 0;
  if (!starts && (request.attempt != last_.attempt || round <= last_.round)) return last_;

  // Whoever dislikes the seed or their hand can break the draw off, as a crash would.
  if (is_redraw(request) && ++redraws_ > kRedrawsMax) return Error("the draw has been broken off too often");

  Header& header = request.header;
  const std::uint64_t seed = header.setup.seed;
  header.setup = setup;
  header.setup.seed = seed;
  const std::optional<MachineId> me = header.machine_with(self.identity.key());
  if (request.attempt == 0 || !check_header(header) || !header.draw || !me || header.seed_chosen) return tampered();
  const CardHolders holders = holders_in(header);
  const Rounds rounds(header, holders.size());
  const Draw& draw = *header.draw;
  if (!starts) {
    int due = last_.round + 1;
    while (due < rounds.sign() && !rounds.asked(due).contains(*me)) ++due;
    if (round != due || header.machines != seen_.machines || draw.parties[*me] != last_.share ||
        rounds.before(last_.round, header) != rounds.before(last_.round, seen_)) {
      return tampered();
    }
  }
  for (MachineId machine = 0; round >= 2 && machine < rounds.machines; ++machine) {
    if (!check_share(draw.parties[machine], machine) || seed != drawn_seed(draw)) return tampered();
  }
  if (round >= 2 && !holders.empty() &&
      (draw.deck.size() != holders.size() ||
       deck_digest(draw.deck) != rounds.deck_before(round, header, holders.size()))) {
    return tampered();
  }

  DrawReply reply{request.attempt, request.round, starts ? DrawShare() : last_.share};
  DrawShare& share = reply.share;
  if (starts) share.nonce = Secrets::shorten(digest("nonce", self.entropy, request.attempt));
  const Secrets secrets(self.identity, share.nonce);
  const Digest secret = secrets.deck_secret();
  std::optional<MaskedDeck> deck = MaskedDeck();
  switch (rounds.kind(round)) {
    case Rounds::Kind::commit:
      share.commitment = seed_commitment(secrets.seed_share(), *me);
      share.escrow_key = escrow_key(secret);
      break;
    case Rounds::Kind::reveal:
      share.seed_share = secrets.seed_share();
      share.escrowed_secret = secret;
      for (const MachineId keeper : MachineSet::first(rounds.machines) - MachineSet::only(*me)) {
        share.escrowed_secret =
            with_pad(share.escrowed_secret, escrow_pad(secret, draw.parties[keeper].escrow_key, *me, keeper));
      }
      break;
    case Rounds::Kind::shuffle:
      deck = shuffle_deck(draw.deck, secret, seed);
      if (deck) share.shuffled = deck_digest(*deck);
      break;
    case Rounds::Kind::unmask:
      deck = unmask_deck(draw.deck, secret, holders, *me);
      if (deck) share.unmasked = deck_digest(*deck);
      break;
    default:
      if (round != rounds.sign() || (!holders.empty() && !read_hand(draw.deck, secret, holders, *me)))
        return tampered();
      share.signature = sign_in(header, self.identity, draw_statement(header));
  }
  if (!deck) return tampered();
  reply.deck = std::move(*deck);
  seen_ = std::move(header);
  return last_ = std::move(reply);
}

DrawHost::DrawHost(std::uint32_t attempt, Header header)
    : attempt_(attempt), header_(std::move(header)), cards_(holders_in(header_).size()) {
  header_.setup.seed = 0;
  header_.draw = {std::vector<DrawShare>(header_.machines.size())};
  awaited_ = Rounds(header_, cards_).asked(0);
}

DrawRequest DrawHost::request() const {
  DrawRequest request{attempt_, round_, header_};
  request.header.setup = {.seed = header_.setup.seed};
  return request;
}

bool DrawHost::take(MachineId machine, DrawReply reply) {
  if (reply.attempt != attempt_ || reply.round != round_ || !awaited_.contains(machine)) return true;
  const Rounds rounds(header_, cards_);
  const Rounds::Kind kind = rounds.kind(round_);
  Header next = header_;
  next.draw->parties[machine] = reply.share;
  if (rounds.before(round_, next) != rounds.before(round_, header_)) return false;
  if (kind == Rounds::Kind::reveal && !check_share(reply.share, machine)) return false;
  if (kind == Rounds::Kind::sign && !is_signed(next, machine, draw_statement(next), reply.share.signature))
    return false;
  if (kind == Rounds::Kind::shuffle || kind == Rounds::Kind::unmask) {
    if (reply.deck.size() != cards_ || deck_digest(reply.deck) != rounds.deck_before(round_ + 1, next, cards_))
      return false;
    next.draw->deck = std::move(reply.deck);
  }
  header_ = std::move(next);
  awaited_.erase(machine);
  if (!awaited_.empty()) return true;
  if (kind == Rounds::Kind::reveal) {
    header_.setup.seed = drawn_seed(*header_.draw);
    header_.draw->deck = open_deck(cards_);
  }
  awaited_ = rounds.asked(++round_);
  return true;
}

}  // namespace ludo
