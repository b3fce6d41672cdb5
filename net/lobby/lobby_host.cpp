#include "net/lobby/lobby_host.h"

#include <algorithm>

#include "bots/runner/players.h"
#include "core/rules/registry.h"

namespace ludo {
namespace {

constexpr std::size_t kLobbyChatLines = 50;
constexpr int kDrawRoundMs = 15'000;

MatchSetup without_secrets(MatchSetup setup) {
  setup.seed = 0;
  for (const OptionSpec& spec : (*find_rules(setup))->options) {
    if (spec.secret) std::erase_if(setup.options, [&](const Option& option) { return option.key == spec.key; });
  }
  return setup;
}

void send_refusal(const Endpoint& to, const Refusal& refusal, Effects& effects) {
  effects.send.push_back({to, encode_message(refusal)});
}

}  // namespace

Text Lobby::secrecy_line() const {
  if (std::ranges::all_of(seats, [&](const LobbySeat& seat) { return seat.occupant && seat.key == host.key; }))
    return {};
  switch (chosen) {
    case Chosen::nothing:
      return i18n("Face down");
    case Chosen::deal:
      return i18n("Face up: the deal was chosen");
    case Chosen::branch:
      return i18n("Face up: it plays on from a replay");
    default:
      return i18n("Face up: the seed was chosen");
  }
}

std::size_t Lobby::open_seats() const {
  return std::ranges::count_if(seats, [](const LobbySeat& seat) { return !seat.occupant; });
}

bool Lobby::can_start() const {
  return std::ranges::all_of(seats, [](const LobbySeat& seat) { return seat.occupant && seat.ready; });
}

LobbyHost::LobbyHost(HostPlan plan, LobbyMember self)
    : plan_(std::move(plan)),
      self_(std::move(self)),
      admission_(plan_.setup, self_),
      lobby_{without_secrets(plan_.setup), self_.machine()} {
  lobby_.chosen = plan_.seed_chosen ? Lobby::Chosen::seed : Lobby::Chosen::nothing;
  if (lobby_.setup.options != plan_.setup.options) lobby_.chosen = Lobby::Chosen::deal;
  if (plan_.inheritance) lobby_.chosen = Lobby::Chosen::branch;
  for (const SeatPlan& seat : plan_.seats) {
    lobby_.seats.push_back(seat.here ? LobbySeat{seat.here, lobby_.host.key, true} : LobbySeat());
  }
}

void LobbyHost::changed() {
  ++version_;
  lobby_.spectators.clear();
  for (const Guest& guest : guests_) {
    if (guest.seats.empty()) lobby_.spectators.push_back(guest.name);
  }
}

void LobbyHost::free_seats_of(const PublicKey& key) {
  for (LobbySeat& seat : lobby_.seats) {
    if (seat.occupant && seat.key == key) seat = {};
  }
}

std::optional<Refusal> LobbyHost::admit(const Endpoint& from, const JoinRequest& request) {
  std::vector<std::size_t> open;
  for (std::size_t seat = 0; seat < lobby_.seats.size(); ++seat) {
    if (!lobby_.seats[seat].occupant) open.push_back(seat);
  }
  if (request.seats.size() > open.size() || guests_.size() >= kSpectatorsMax + kSeatsMax ||
      (request.seats.empty() && lobby_.spectators.size() >= kSpectatorsMax)) {
    return Refusal{Refusal::Kind::full};
  }
  // Its own kept seats first, and those kept for others last.
  std::ranges::stable_sort(open, {}, [&](std::size_t seat) {
    const std::optional<PublicKey>& kept_for = plan_.seats[seat].kept_for;
    return kept_for == from.key ? 0 : kept_for ? 2 : 1;
  });
  for (std::size_t i = 0; i < request.seats.size(); ++i) lobby_.seats[open[i]] = {request.seats[i], from.key};
  guests_.push_back({.endpoint = from, .name = request.name, .seats = request.seats, .run = request.run});
  changed();
  return std::nullopt;
}

void LobbyHost::receive(Instant now, const Endpoint& from, const JoinRequest& request, Effects& effects) {
  const auto find_guest = [&] {
    return std::ranges::find(guests_, from.key, [](const Guest& guest) { return guest.endpoint.key; });
  };
  if (const auto known = find_guest(); known != guests_.end() && known->run != request.run) {
    // A restart, if the earlier run has fallen silent. Otherwise the profile has been copied to a second machine.
    if (now - known->heard_at < kOutOfContactMs) {
      if (!known->twin_since || now - *known->twin_since >= kLobbySilenceMs) known->twin_since = now;
      if (now - *known->twin_since >= kAwayMs) send_refusal(from, {Refusal::Kind::key_in_use}, effects);
      return;
    }
    known->run = request.run;
    known->lobby_version = 0;
    draw_.reset();  // It has forgotten its part.
  }
  if (const auto known = find_guest(); known != guests_.end() && known->seats != request.seats) {
    free_seats_of(from.key);  // The key has come back for other seats, and its goodbye was lost.
    guests_.erase(known);
    changed();
  }
  if (find_guest() == guests_.end()) {
    if (request.leaving || !admission_.is_answering(now, from, request)) return;
    std::optional<Refusal> refusal = admission_.check(now, from, request);
    if (!refusal) refusal = admit(from, request);
    if (refusal) return send_refusal(from, *refusal, effects);
  }
  Guest& guest = *find_guest();
  if (guest.sent_away) return send_refusal(from, {Refusal::Kind::sent_away}, effects);
  if (request.lobby_version < guest.lobby_version && !request.leaving) return;  // It has been overtaken.
  guest.endpoint = from;
  guest.heard_at = request.leaving ? kLongAgo : now;
  guest.lobby_version = std::min(request.lobby_version, version_);
  guest.reply_due = true;
  // A guest counts as ready only once it has seen the table, so it knows that it was here from the start.
  const bool ready = request.ready && request.lobby_version != 0;
  for (LobbySeat& seat : lobby_.seats) {
    if (seat.occupant && seat.key == from.key && std::exchange(seat.ready, ready) != ready) changed();
  }
  if (request.lobby_version == 0) guest.chat_number = 0;
  if (request.chat_number == guest.chat_number + 1 && check_chat(request.chat)) {
    ++guest.chat_number;
    say(guest.name, request.chat);
  }
}

void LobbyHost::advance(Instant now, Effects& effects) {
  const auto gone = std::erase_if(guests_, [&](const Guest& guest) {
    if (now - guest.heard_at < kLobbySilenceMs) return false;
    free_seats_of(guest.endpoint.key);
    return true;
  });
  if (gone > 0) changed();
  if (lobby_.seats != drawn_seats_) draw_.reset();
  if (draw_) run_draw(now, effects);

  const int resend_ms = resend_gap_ms(lobby_.setup);
  for (Guest& guest : guests_) {
    const int gap = guest.sent_version == version_ ? resend_ms : guest.lobby_version == 0 ? 0 : kResendMs;
    const bool with_lobby = guest.lobby_version != version_ && now - guest.sent_at >= gap;
    if (guest.sent_away || (!std::exchange(guest.reply_due, false) && !with_lobby)) continue;
    LobbyNews news{.version = version_, .chat_number = guest.chat_number, .run = guest.run};
    if (with_lobby) {
      news.lobby = lobby_;
      for (LobbySeat& seat : news.lobby->seats) {
        if (seat.occupant) seat.occupant->player = public_player(seat.occupant->player);
      }
      guest.sent_version = version_;
      guest.sent_at = now;
    }
    effects.send.push_back({guest.endpoint, encode_message(std::move(news))});
  }
}

void LobbyHost::send_away(Guest& guest, Effects& effects) {
  guest.sent_away = true;
  free_seats_of(guest.endpoint.key);
  send_refusal(guest.endpoint, {Refusal::Kind::sent_away}, effects);
  changed();
}

void LobbyHost::receive(const Endpoint& from, DrawReply reply, Effects& effects) {
  const std::optional<MachineId> machine = draw_ ? draw_->header().machine_with(from.key) : std::nullopt;
  const auto guest = std::ranges::find(guests_, from.key, [](const Guest& one) { return one.endpoint.key; });
  if (!machine || guest == guests_.end() || draw_->take(*machine, std::move(reply))) return;
  effects.messages.push_back(i18n("%1 did not follow the draw, and was sent away.", guest->name));
  send_away(*guest, effects);
}

void LobbyHost::run_draw(Instant now, Effects& effects) {
  while (draw_->awaited().contains(0)) {
    if (drawer_.is_redraw(draw_->request()))
      effects.messages.push_back(i18n("The draw was broken off, and starts again."));
    const Result<DrawReply> reply = drawer_.answer(self_, lobby_.setup, draw_->request());
    if (!reply || !draw_->take(0, *reply)) {
      header_ = reply ? Error("the host has started another match than the one that was drawn") : reply.error();
      return;
    }
  }
  if (draw_->awaited().empty()) {
    header_ = draw_->header();
    return;
  }
  if (asked_round_ == draw_->round() &&
      now - asked_at_ < (draw_->header().draw->deck.empty() ? kSlowResendMs : kLargeResendMs))
    return;
  if (std::exchange(asked_round_, draw_->round()) != draw_->round()) round_since_ = now;
  asked_at_ = now;
  for (Guest& guest : guests_) {
    const std::optional<MachineId> machine = draw_->header().machine_with(guest.endpoint.key);
    if (!machine || !draw_->awaited().contains(*machine)) continue;
    effects.send.push_back({guest.endpoint, encode_message(draw_->request())});
    if (now - round_since_ < kDrawRoundMs) continue;
    effects.messages.push_back(i18n("%1 did not follow the draw, and was sent away.", guest.name));
    send_away(guest, effects);
  }
}

void LobbyHost::set_seat(Seat seat, SeatPlan plan, Effects& effects) {
  if (seat >= lobby_.seats.size()) return;
  for (Guest& guest : guests_) {
    if (lobby_.seats[seat].occupant && guest.endpoint.key == lobby_.seats[seat].key) send_away(guest, effects);
  }
  lobby_.seats[seat] = plan.here ? LobbySeat{plan.here, lobby_.host.key, true} : LobbySeat();
  plan_.seats[seat] = std::move(plan);
  changed();
}

void LobbyHost::say(const std::string& name, const std::string& text) {
  if (lobby_.chat.size() == kLobbyChatLines) lobby_.chat.erase(lobby_.chat.begin());
  lobby_.chat.push_back({name, text});
  changed();
}

void LobbyHost::close(Effects& effects) {
  for (const Guest& guest : guests_) send_refusal(guest.endpoint, {Refusal::Kind::closed}, effects);
}

void LobbyHost::start(Header blank, bool shared) {
  Header header = std::move(blank);
  header.setup = plan_.setup;
  header.seed_chosen = plan_.seed_chosen;
  header.stand_in_after_s = static_cast<std::uint16_t>(plan_.stand_in_after_s);
  header.has_password = !self_.password.empty();
  header.labels = plan_.labels;
  if (plan_.inheritance) {
    header.parent = plan_.inheritance->parent;
    header.deal = plan_.inheritance->deal;
  }
  header.machines = {lobby_.host};
  for (const LobbySeat& seat : lobby_.seats) {
    if (!header.machine_with(seat.key)) {
      const Guest& guest = *std::ranges::find(guests_, seat.key, [](const Guest& other) { return other.endpoint.key; });
      const std::vector<std::string> taken =
          header.names_of(MachineSet::first(static_cast<int>(header.machines.size())));
      header.machines.push_back({unused_name(guest.name, taken), seat.key});
    }
    SeatRequest request = *seat.occupant;
    if (shared) request.player = public_player(request.player);
    header.seats.push_back(seat_info(**find_rules(plan_.setup), request, *header.machine_with(seat.key), header.seats));
  }
  if (const Result<void> sound = check_header(header); !sound) {
    header_ = sound.error();
  } else if (lobby_.face_down() && header.machines.size() > 1) {
    draw_.emplace(++attempts_, std::move(header));
    drawn_seats_ = lobby_.seats;
    asked_round_.reset();
  } else {
    header_ = std::move(header);
  }
}

}  // namespace ludo
