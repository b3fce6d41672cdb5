#include "bots/runner/program_player.h"

#include <sys/eventfd.h>

#include <algorithm>
#include <cstring>

#include "bots/protocol/protocol.h"
#include "core/log/entry.h"

namespace ludo {
namespace {

using std::chrono::milliseconds;

constexpr std::size_t kLogTailLines = 12;
constexpr milliseconds kTimeToExit{2000};

}  // namespace

ProgramPlayer::ProgramPlayer(Launch launch, BotLimits limits, Seat seat, const std::filesystem::path& replay)
    : launch_(std::move(launch)),
      limits_(std::move(limits)),
      seat_(seat),
      cancelled_(eventfd(0, EFD_CLOEXEC)),
      log_(replay, seat, std::size_t{1024} * limits_.log_kb) {}

Decision ProgramPlayer::decide(const AnyMatch& match, Seat /*seat*/) {
  log_skipped_parts(match);
  {
    const std::scoped_lock lock(log_mutex_);
    step_ = match.step() + 1;
  }
  const bool first = !process_;
  if (first) {
    auto started = Process::start(launch_, [this](std::string_view line) { write_log(BotLogLine::Kind::log, line); });
    if (!started) return fail(Fault::never_started, i18n("never started: %1", started.error().text()));
    process_ = std::move(*started);
  }
  conduct_.last_question = protocol_for(match.game()).question(match, seat_, first);
  conduct_.last_answer.clear();

  const milliseconds turn_time(limits_.turn_ms);
  const milliseconds start_time(first ? limits_.start_ms : 0);
  const milliseconds match_time = milliseconds(limits_.match_ms) - std::chrono::floor<milliseconds>(time_used_);
  const Deadline asked = deadline_in({});
  const Process::Reply reply =
      process_->ask(conduct_.last_question, asked + start_time + std::min(turn_time, match_time),
                    std::size_t{1024} * limits_.line_kb, cancelled_.number());
  const std::chrono::nanoseconds taken = deadline_in({}) - asked;
  time_used_ += std::max(taken - start_time, {});
  milliseconds& record = first ? conduct_.first : conduct_.slowest;
  record = std::max(record, std::chrono::ceil<milliseconds>(taken));
  process_->flush_log();

  switch (reply.status) {
    case Process::Reply::Status::line:
      return read_answer(match, reply.line);
    case Process::Reply::Status::closed:
      return explain_silence();
    case Process::Reply::Status::too_long:
      return fail(Fault::bad_reply, i18n("bad answer: its line is longer than the limit of %1 KiB", limits_.line_kb));
    case Process::Reply::Status::unread:
      return fail(Fault::out_of_time, i18n("out of time: it does not read its input"));
    case Process::Reply::Status::late:
      return fail(Fault::out_of_time, match_time < turn_time
                                          ? i18n("out of time: it used up its %1 ms for the match", limits_.match_ms)
                                          : i18n("out of time: no answer within %1 ms", limits_.turn_ms));
    case Process::Reply::Status::cancelled:
      break;
  }
  return {match.timeout_order(seat_)};
}

Decision ProgramPlayer::read_answer(const AnyMatch& match, const std::string& line) {
  ++conduct_.answers;
  conduct_.last_answer = line;
  Result<Bytes> order = protocol_for(match.game()).read_answer(match, line);
  const Result<void> legal = order ? match.check(seat_, *order) : order.error();
  if (legal) return {std::move(*order)};
  write_log(BotLogLine::Kind::refused, i18n("%1: %2", plain_line(line, 1000), legal.error().text()).str());
  if (!order) return fail(Fault::bad_reply, i18n("bad answer: %1", order.error().text()));
  const Result<std::string> words = match.order_words(*order);
  return fail(Fault::bad_reply,
              i18n("illegal order \"%1\": %2", plain_line(words ? *words : line, 80), legal.error().text()));
}

Decision ProgramPlayer::explain_silence() {
  const std::optional<SupervisorReport> ending = process_->ending(deadline_in(kTimeToExit), cancelled_.number());
  process_.reset();
  if (!ending) return fail(Fault::crashed, i18n("crashed: it closed its output without answering"));
  if (ending->kind == SupervisorReport::Kind::not_started) {
    return fail(Fault::never_started, i18n("never started: cannot run %1: %2", launch_.words.front(),
                                           std::generic_category().message(ending->number)));
  }
  const std::string last_words(conduct_.log_tail.empty() ? "" : trim(conduct_.log_tail.back()));
  const bool exited = ending->kind == SupervisorReport::Kind::exited;
  // As shells do, the sandbox and the Java host use these two codes for what they cannot run.
  if (exited && conduct_.answers == 0 && (ending->number == 126 || ending->number == 127) && !last_words.empty()) {
    return fail(Fault::never_started, i18n("never started: %1", last_words));
  }
  const Text how = exited ? i18n("crashed: it exited with code %1 instead of answering", ending->number)
                          : i18n("crashed: it was ended by signal %1 (%2)", ending->number, strsignal(ending->number));
  return fail(Fault::crashed, last_words.empty() ? how : i18n("%1; its log ends with: %2", how, last_words));
}

Decision ProgramPlayer::fail(Fault fault, const Text& reason) {
  process_.reset();
  const std::string words = plain_line(reason.str(), kReasonBytesMax);
  write_log(BotLogLine::Kind::referee, words);
  return {.fault = fault, .reason = reason};
}

void ProgramPlayer::finish(const AnyMatch& match) {
  if (!process_) return;
  log_skipped_parts(match);
  process_->close_input();
  conduct_.outstayed =
      !process_->ending(deadline_in(std::min(kTimeToExit, milliseconds(limits_.turn_ms))), cancelled_.number());
  process_.reset();
}

void ProgramPlayer::cancel() {
  eventfd_write(cancelled_.number(), 1);
}

/// A match that keeps no events has none to tell.
void ProgramPlayer::log_skipped_parts(const AnyMatch& match) {
  if (!process_ || match.step() != step_) return;
  for (const MoveLine& note : match.move_lines(Viewpoint::of(seat_))) {
    if (!note.refusal || note.seat != seat_) continue;
    const std::string text = note.text.str();
    write_log(BotLogLine::Kind::refused, text);
    if (conduct_.skipped++ == 0) conduct_.first_skipped = text;
  }
}

void ProgramPlayer::write_log(BotLogLine::Kind kind, std::string_view text) {
  const std::scoped_lock lock(log_mutex_);
  log_.append({step_, kind, std::string(text)});
  if (kind != BotLogLine::Kind::log || trim(text).empty()) return;
  std::ranges::replace(conduct_.log_tail.emplace_back(text), '\t', ' ');  // Stack traces are indented with tabs.
  if (conduct_.log_tail.size() > kLogTailLines) conduct_.log_tail.pop_front();
}

}  // namespace ludo
