#include "bots/runner/program_player.h"

#include <algorithm>
#include <cerrno>

#include "bots/protocol/protocol.h"
#include "core/log/entry.h"
#include "platform/system.h"

namespace ludo {
namespace {

using std::chrono::milliseconds;

constexpr std::size_t kLogTailLines = 12;
constexpr milliseconds kTimeToExit{2000};
constexpr milliseconds kTimeToReact{300};
constexpr milliseconds kTimeForSandbox{60'000};

}  // namespace

ProgramPlayer::ProgramPlayer(PlayerSpec player, Launch launch, BotLimits limits, Seat seat,
                             const std::filesystem::path& replay)
    : player_(std::move(player)),
      launch_(std::move(launch)),
      limits_(std::move(limits)),
      seat_(seat),
      log_(replay, seat, std::size_t{1024} * limits_.log_kb) {}

/// Nothing once the program runs.
std::optional<Decision> ProgramPlayer::start(const AnyMatch& match) {
  Result<std::unique_ptr<ScratchCopy>> scratch = move_to_scratch(launch_, player_, limits_);
  if (!scratch) return give_up(scratch.error().text());
  scratch_ = std::move(*scratch);
  auto started = Process::start(launch_, [this](std::string_view line) { write_log(BotLogLine::Kind::log, line); });
  if (!started) return give_up(started.error().text());
  process_ = std::move(*started);
  if (!limits_.sandbox) return std::nullopt;
  const Process::Reply ready = process_->ask("", kTimeForSandbox, std::size_t{1024} * limits_.line_kb, cancelled_);
  if (ready.status == Process::Reply::Status::line) return std::nullopt;
  if (ready.status == Process::Reply::Status::cancelled) return Decision{match.timeout_order(seat_)};
  const std::optional<ExitStatus> ending = process_->ending(kTimeToExit, cancelled_);
  if (ending && ending->kind == ExitStatus::Kind::not_started)
    return give_up(std::generic_category().message(ending->number));
  return give_up(i18n("the sandbox did not start: %1", last_log_line()));
}

Decision ProgramPlayer::decide(const AnyMatch& match, Seat /*seat*/) {
  log_skipped_parts(match);
  {
    const std::scoped_lock lock(log_mutex_);
    step_ = match.step() + 1;
  }
  const bool first = !process_;
  if (first) {
    if (std::optional<Decision> instead = start(match)) return std::move(*instead);
  }
  stats_.last_question = protocol_for(match.game()).question(match, seat_, first);
  stats_.last_answer.clear();
  stats_.last_step = match.step() + 1;

  const milliseconds turn_time(limits_.turn_ms);
  const milliseconds start_time(first ? limits_.start_ms : 0);
  const milliseconds match_time = milliseconds(limits_.match_ms) - std::chrono::floor<milliseconds>(time_used_);
  const Process::Reply reply = process_->ask(stats_.last_question, start_time + std::min(turn_time, match_time),
                                             std::size_t{1024} * limits_.line_kb, cancelled_);
  time_used_ += std::max(reply.taken - start_time, {});
  milliseconds& record = first ? stats_.first : stats_.slowest;
  record = std::max(record, std::chrono::ceil<milliseconds>(reply.taken));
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
      return explain_delay(match_time < turn_time
                               ? i18n("out of time: it used up its %1 ms for the match", limits_.match_ms)
                               : i18n("out of time: no answer within %1 ms", limits_.turn_ms));
    case Process::Reply::Status::cancelled:
      break;
  }
  return {match.timeout_order(seat_)};
}

Decision ProgramPlayer::read_answer(const AnyMatch& match, const std::string& line) {
  ++stats_.answers;
  stats_.last_answer = line;
  Result<Bytes> order = protocol_for(match.game()).read_answer(match, line);
  const Result<void> legal = order ? match.check(seat_, *order) : order.error();
  if (legal) return {std::move(*order)};
  write_log(BotLogLine::Kind::refused, i18n("%1: %2", plain_line(line, 1000), legal.error().text()).str());
  if (!order) return fail(Fault::bad_reply, i18n("bad answer: %1", order.error().text()));
  const Result<std::string> words = match.order_words(*order);
  return fail(Fault::bad_reply,
              i18n("illegal order \"%1\": %2", plain_line(words ? *words : line, 80), legal.error().text()));
}

/// A program that has not flushed its answer is waiting for the next line, so it stirs when its input ends.
Decision ProgramPlayer::explain_delay(const Text& reason) {
  using enum Process::Reply::Status;
  const auto stirs = [&] {
    return process_->ask("", kTimeToReact, std::size_t{1024} * limits_.line_kb, cancelled_).status != late;
  };
  if (process_->is_computing()) {
    stats_.delay = BotStats::Delay::computing;
    return fail(Fault::out_of_time, i18n("%1, and it was still computing", reason));
  }
  if (stirs()) return fail(Fault::out_of_time, reason);
  {
    const std::scoped_lock lock(log_mutex_);
    probing_ = true;
  }
  process_->close_input();
  if (!stirs()) {
    stats_.delay = BotStats::Delay::asleep;
    return fail(Fault::out_of_time, i18n("%1, and it was asleep or blocked", reason));
  }
  stats_.delay = BotStats::Delay::reading;
  return fail(Fault::out_of_time, i18n("%1, and it was waiting for input: was its answer flushed?", reason));
}

Decision ProgramPlayer::explain_silence() {
  using enum ExitStatus::Kind;
  const std::optional<ExitStatus> ending = process_->ending(kTimeToExit, cancelled_);
  const std::string last_words = last_log_line();
  if (!ending) return fail(Fault::crashed, i18n("crashed: it closed its output without answering"), last_words);
  // Its file was there a moment ago, so these two mean that it was built for another system.
  const bool foreign = ending->kind == not_started && (ending->number == ENOENT || ending->number == ENOEXEC);
  if (ending->kind == not_started && !foreign) return give_up(std::generic_category().message(ending->number));
  if (ending->kind == killed) return give_up(i18n("this machine ended it, perhaps for want of memory"));
  const auto says = [&](std::string_view text) {
    return std::ranges::any_of(stats_.log_tail, [&](const std::string& line) { return line.find(text) != line.npos; });
  };
  if (ending->kind == over_memory_limit || says("MemoryError") || says("std::bad_alloc")) {
    return fail(Fault::crashed, i18n("crashed: out of memory: its limit is %1 MiB", limits_.memory_mb), last_words);
  }
  if (stats_.answers == 0 && lacked_a_file(player_, limits_, last_words)) return give_up(last_words);
  if (ending->kind == signalled) {
    return fail(Fault::crashed,
                i18n("crashed: it was ended by signal %1 (%2)", ending->number, signal_name(ending->number)),
                last_words);
  }
  // Shells and the Java host use these two codes for what they cannot run.
  if (foreign || (stats_.answers == 0 && (ending->number == 126 || ending->number == 127))) {
    return fail(Fault::never_started, i18n("never started: %1", i18n("it could not be loaded")), last_words);
  }
  return fail(Fault::crashed, i18n("crashed: it exited with code %1 instead of answering", ending->number), last_words);
}

/// Ends the program first, so that its log is whole. Of a Java stack trace, it gives the exception.
std::string ProgramPlayer::last_log_line() {
  process_.reset();
  return last_words_;
}

Decision ProgramPlayer::fail(Fault fault, const Text& reason, std::string detail) {
  process_.reset();
  Decision decision{.fault = fault, .reason = reason, .detail = std::move(detail)};
  write_log(BotLogLine::Kind::referee, plain_line(decision.full_reason().str(), kReasonBytesMax));
  return decision;
}

Decision ProgramPlayer::give_up(const Text& trouble) {
  process_.reset();
  return {.trouble = Error("cannot run %1: %2", plain_line(player_.text(), 200), trouble)};
}

void ProgramPlayer::finish(const AnyMatch& match) {
  if (!process_) return;
  log_skipped_parts(match);
  process_->close_input();
  stats_.outstayed = !process_->ending(std::min(kTimeToExit, milliseconds(limits_.turn_ms)), cancelled_);
  process_.reset();
}

void ProgramPlayer::cancel() {
  cancelled_.ring();
}

/// A match that keeps no events has none to tell.
void ProgramPlayer::log_skipped_parts(const AnyMatch& match) {
  if (!process_ || match.step() != step_) return;
  for (const MoveLine& note : match.move_lines(Viewpoint::of(seat_))) {
    if (!note.refusal || note.seat != seat_) continue;
    const std::string text = note.text.str();
    write_log(BotLogLine::Kind::refused, text);
    if (stats_.skipped++ == 0) stats_.first_skipped = text;
  }
}

void ProgramPlayer::write_log(BotLogLine::Kind kind, std::string_view line) {
  std::string text(line);
  if (limits_.scratch) {
    // Where a hand-in was unpacked or copied to means nothing to its author, and differs from run to run.
    const std::string folder = (launch_.folder / "").string();
    if (const std::size_t at = text.find(folder); at != text.npos) text.erase(at, folder.size());
  }
  const std::scoped_lock lock(log_mutex_);
  if (probing_ && kind == BotLogLine::Kind::log) return;
  log_.append({step_, kind, text});
  if (kind != BotLogLine::Kind::log || trim(text).empty()) return;
  std::ranges::replace(stats_.log_tail.emplace_back(text), '\t', ' ');  // Stack traces are indented with tabs.
  const bool is_frame = text.starts_with("\tat ") || text.starts_with("\t... ");
  if (!is_frame || last_words_.empty()) last_words_ = trim(stats_.log_tail.back());
  if (stats_.log_tail.size() > kLogTailLines) stats_.log_tail.pop_front();
}

}  // namespace ludo
