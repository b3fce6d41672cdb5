#include "net/lobby/lobby_host.h"

#include <algorithm>

#include "bots/runner/players.h"
#include "core/rules/registry.h"

namespace ludo {
namespace {

constexpr int kDrawRoundMs = 15'000;

void send_refusal(const Endpoint& to, const Refusal& refusal, Effects& effects) {
  effects.send.push_back({to, encode_message(refusal)});
}

}  // namespace

LobbyHost::LobbyHost(HostPlan plan, LobbyMember self) : plan_(std::move(plan)), self_(std::move(self)) {
  if (plan_.carried) lobby_ = *std::exchange(plan_.carried, std::nullopt);
  lobby_.host = self_.machine();
  lobby_.has_password = lobby_.has_password || !self_.password.empty();
  const std::vector<LobbySeat> carried = std::exchange(lobby_.seats, std::vector<LobbySeat>(plan_.seats.size()));
  for (const Successor& successor : lobby_.successors) {
    Guest guest{.endpoint = {successor.machine.key, successor.address}, .name = successor.machine.name};
    for (std::size_t seat = 0; seat < carried.size(); ++seat) {
      if (!carried[seat].occupant || carried[seat].key != guest.endpoint.key) continue;
      lobby_.seats[seat] = carried[seat];
      guest.seats.push_back(*carried[seat].occupant);
    }
    guests_.push_back(std::move(guest));
  }
  show_plan();
}

void LobbyHost::show_plan() {
  admission_.emplace(plan_.setup, self_, lobby_.has_password);
  lobby_.setup = without_secrets(plan_.setup);
  lobby_.chosen = plan_.seed_chosen ? Lobby::Chosen::seed : Lobby::Chosen::nothing;
  if (lobby_.setup.options != plan_.setup.options) lobby_.chosen = Lobby::Chosen::deal;
  if (plan_.inheritance) lobby_.chosen = Lobby::Chosen::branch;
  lobby_.table.series = plan_.series;
  lobby_.host_ready = plan_.start_when_ready;
  lobby_.hints = plan_.hints;
  lobby_.stand_in_after_s = static_cast<std::uint16_t>(plan_.stand_in_after_s);
  for (std::size_t seat = 0; seat < plan_.seats.size(); ++seat) {
    if (plan_.seats[seat].here) lobby_.seats[seat] = {plan_.seats[seat].here, lobby_.host.key, true};
  }
  changed();
}

void LobbyHost::changed() {
  ++version_;
  lobby_.spectators.clear();
  lobby_.successors.clear();
  for (const Guest& guest : guests_) {
    if (guest.sent_away) continue;
    const bool is_seated = !lobby_.seats_of(guest.endpoint.key).empty();
    if (!is_seated && lobby_.spectators.size() < kSpectatorsMax) lobby_.spectators.push_back(guest.name);
    if (!guest.seats.empty()) lobby_.successors.push_back({{guest.name, guest.endpoint.key}, guest.endpoint.address});
  }
}

std::vector<LobbyHost::Guest>::iterator LobbyHost::find_guest(const PublicKey& key) {
  return std::ranges::find(guests_, key, [](const Guest& guest) { return guest.endpoint.key; });
}

void LobbyHost::seat_guest(const Guest& guest) {
  const SeatSet held = lobby_.seats_of(guest.endpoint.key);
  std::vector<Seat> places;
  for (const Seat seat : SeatSet::first(lobby_.setup.seats)) {
    if (held.contains(seat) || !lobby_.seats[seat].occupant) places.push_back(seat);
  }
  // Its players stay where they are, and open seats come last.
  std::ranges::stable_sort(places, {}, [&](Seat seat) {
    return !held.contains(seat) ? 2 : std::ranges::count(guest.seats, *lobby_.seats[seat].occupant) > 0 ? 0 : 1;
  });
  places.resize(std::min(places.size(), guest.seats.size()));
  std::ranges::sort(places);
  lobby_.free_seats_of(guest.endpoint.key);
  for (std::size_t i = 0; i < places.size(); ++i) {
    const PlayerSpec player = player_for(**find_rules(lobby_.setup), guest.seats[i].player);
    lobby_.seats[places[i]] = {SeatRequest{guest.seats[i].name, player}, guest.endpoint.key};
  }
  changed();
}

std::optional<Refusal> LobbyHost::admit(const Endpoint& from, const JoinRequest& request) {
  // One that was at the table already may watch until there is room.
  if ((request.seats.size() > lobby_.open_seats() && !request.after) || request.seats.size() > kSeatsMax ||
      guests_.size() >= kSpectatorsMax + kSeatsMax ||
      (request.seats.empty() && lobby_.spectators.size() >= kSpectatorsMax)) {
    return Refusal{Refusal::Kind::full};
  }
  guests_.push_back({from, request.name, request.seats, request.seats_version, request.run});
  bool has_left = false;
  for (const ChatLine& line : lobby_.table.chat) {
    if (line.name == request.name) has_left = line.kind == ChatLine::Kind::left;
  }
  if (has_left) lobby_.table.add_line({request.name, {}, ChatLine::Kind::back});
  seat_guest(guests_.back());
  return std::nullopt;
}

bool LobbyHost::meet_again(Instant now, const Endpoint& from, const JoinRequest& request, Effects& effects) {
  const auto known = find_guest(from.key);
  if (known == guests_.end() || !known->run || known->run == request.run) return true;
  // A restart, if the earlier run has fallen silent. Otherwise the profile has been copied to a second machine.
  if (now - *known->heard_at < kOutOfContactMs) {
    if (!known->twin_since || now - *known->twin_since >= kLobbySilenceMs) known->twin_since = now;
    if (now - *known->twin_since >= kAwayMs) send_refusal(from, {Refusal::Kind::key_in_use}, effects);
    return false;
  }
  known->run = request.run;
  known->lobby_version = 0;
  known->seats_version = request.seats_version;
  draw_.reset();  // It has forgotten its part.
  if (known->seats != request.seats) {
    lobby_.free_seats_of(from.key);  // The key has come back for other seats, and its goodbye was lost.
    guests_.erase(known);
    changed();
  }
  return true;
}

void LobbyHost::receive(Instant now, const Endpoint& from, const JoinRequest& request, Effects& effects) {
  if (request.has_header || !meet_again(now, from, request, effects)) return;  // The first is still in the last match.
  if (find_guest(from.key) == guests_.end()) {
    if (request.leaving || !admission_->is_answering(now, from, request)) return;
    const bool has_played = std::ranges::count(lobby_.table.scores, from.key, &Score::key) > 0;
    std::optional<Refusal> refusal = admission_->check(now, from, request, has_played);
    if (!refusal) refusal = admit(from, request);
    if (refusal) return send_refusal(from, *refusal, effects);
  }
  Guest& guest = *find_guest(from.key);
  if (guest.sent_away) return send_refusal(from, {Refusal::Kind::sent_away}, effects);
  if (request.lobby_version < guest.lobby_version && !request.leaving) return;  // It has been overtaken.
  guest.endpoint = from;
  if (!guest.run || request.seats_version > guest.seats_version) {
    if (request.seats.size() > kSeatsMax) return send_refusal(from, {Refusal::Kind::full}, effects);
    if (const std::optional<Refusal> refusal = Admission::check_names(request))
      return send_refusal(from, *refusal, effects);
    guest.run = request.run;
    guest.seats = request.seats;
    guest.seats_version = request.seats_version;
    seat_guest(guest);
  }
  guest.heard_at = request.leaving ? kLongAgo : now;
  guest.lobby_version = std::min(request.lobby_version, version_);
  guest.reply_due = true;
  // A guest counts as ready only once it has seen the table, so it knows that it was here from the start.
  const bool ready = request.ready && request.lobby_version != 0 && request.ready_for == lobby_.changes;
  for (const Seat seat : lobby_.seats_of(from.key)) {
    if (std::exchange(lobby_.seats[seat].ready, ready) != ready) changed();
  }
  if (request.lobby_version == 0) guest.chat_number = 0;
  if (request.chat_number == guest.chat_number + 1 && check_chat(request.chat)) {
    ++guest.chat_number;
    say({guest.name, request.chat});
  }
}

void LobbyHost::drop_silent_guests(Instant now) {
  const auto is_gone = [&](const Guest& guest) { return now - *guest.heard_at >= kLobbySilenceMs; };
  for (Guest& guest : guests_) {
    if (!guest.heard_at) guest.heard_at = now;
    if (!is_gone(guest) || guest.sent_away) continue;
    lobby_.free_seats_of(guest.endpoint.key);
    if (!guest.seats.empty()) lobby_.table.add_line({guest.name, {}, ChatLine::Kind::left});
  }
  if (std::erase_if(guests_, is_gone) > 0) changed();
}

void LobbyHost::advance(Instant now, Effects& effects) {
  drop_silent_guests(now);
  if (lobby_.seats != drawn_seats_) draw_.reset();
  if (draw_) run_draw(now, effects);

  const int resend_ms = resend_gap_ms(lobby_.setup, lobby_.table);
  for (Guest& guest : guests_) {
    if (!guest.run) continue;
    const int gap = guest.sent_version == version_ ? resend_ms : guest.lobby_version == 0 ? 0 : kResendMs;
    const bool with_lobby = guest.lobby_version != version_ && now - guest.sent_at >= gap;
    if (guest.sent_away || (!std::exchange(guest.reply_due, false) && !with_lobby)) continue;
    LobbyNews news{.version = version_, .chat_number = guest.chat_number, .run = *guest.run};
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
  lobby_.free_seats_of(guest.endpoint.key);
  send_refusal(guest.endpoint, {Refusal::Kind::sent_away}, effects);
  changed();
}

void LobbyHost::receive(const Endpoint& from, DrawReply reply, Effects& effects) {
  const std::optional<MachineId> machine = draw_ ? draw_->header().machine_with(from.key) : std::nullopt;
  const auto guest = find_guest(from.key);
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

void LobbyHost::keep_first_seats(std::size_t count) {
  // Whoever sat further down moves to an open seat, or else to that of one of the host's bots.
  const auto claim = [&](std::size_t seat) {
    const std::optional<SeatRequest>& here = plan_.seats[seat].here;
    return !lobby_.seats[seat].occupant ? 0 : here && here->player.is_bot() ? 1 : 2;
  };
  for (std::size_t from = count; from < lobby_.seats.size(); ++from) {
    std::size_t to = 0;
    for (std::size_t seat = 1; seat < count; ++seat) {
      if (claim(seat) < claim(to)) to = seat;
    }
    if (claim(to) >= claim(from)) continue;
    lobby_.seats[to] = lobby_.seats[from];
    plan_.seats[to] = plan_.seats[from];
  }
  lobby_.seats.resize(count);
  plan_.seats.resize(count);
}

void LobbyHost::change_match(HostPlan plan) {
  const std::size_t kept = std::min(plan.seats.size(), plan_.seats.size());
  keep_first_seats(kept);
  std::ranges::copy(plan_.seats, plan.seats.begin());
  plan_ = std::move(plan);
  for (SeatPlan& seat : plan_.seats) {
    if (seat.here) seat.here->player = player_for(**find_rules(plan_.setup), seat.here->player);
  }
  lobby_.seats.resize(plan_.seats.size());
  ++lobby_.changes;
  draw_.reset();
  show_plan();
  for (const Guest& guest : guests_) {
    if (!guest.sent_away) seat_guest(guest);
  }
}

void LobbyHost::set_ready(bool ready) {
  lobby_.host_ready = plan_.start_when_ready = ready;
  changed();
}

void LobbyHost::say(ChatLine line) {
  lobby_.table.add_line(std::move(line));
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
  header.has_password = lobby_.has_password;
  if (!plan_.hints) header.labels.push_back(no_hints_label());
  if (plan_.inheritance) {
    header.parent = plan_.inheritance->parent;
    header.deal = plan_.inheritance->deal;
  }
  header.machines = {lobby_.host};
  for (const LobbySeat& seat : lobby_.seats) {
    if (!header.machine_with(seat.key)) {
      const Guest& guest = *find_guest(seat.key);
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
