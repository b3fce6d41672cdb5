#include "classroom/batch/job.h"

#include <fmt/format.h>

#include <algorithm>
#include <mutex>
#include <set>

#include "bots/runner/local_match.h"
#include "bots/runner/players.h"
#include "bots/runner/program.h"
#include "platform/files.h"
#include "platform/parallel.h"
#include "platform/system.h"
#include "replays/format/frames.h"
#include "replays/sidecars/bot_log.h"

namespace ludo {
namespace {

constexpr std::size_t kProgramFileBytesMax = std::size_t{256} << 20;

void mix(Hash& hash, std::string_view text) {
  hash = hash_bytes(text, hash.value);
}

/// Hidden files are links, and what running a program or keeping it under version control adds to its folder.
enum class HiddenFiles : std::uint8_t { left_out, counted };

void mix_files(Hash& hash, const std::filesystem::path& path, HiddenFiles hidden) {
  std::error_code error;
  if (!std::filesystem::is_directory(path, error)) {
    const Result<Bytes> content = read_file_start(path, kProgramFileBytesMax);
    return mix(hash, content ? ByteView(*content) : "unreadable");
  }
  std::set<std::filesystem::path> children;
  for (const auto& entry : std::filesystem::directory_iterator(path, error)) {
    const std::string name = entry.path().filename().string();
    const bool is_hidden = entry.is_symlink(error) || name.starts_with('.') || name == "__pycache__";
    if (!is_hidden || hidden == HiddenFiles::counted) children.insert(entry.path());
  }
  for (const std::filesystem::path& child : children) {
    mix(hash, child.filename().string());
    std::filesystem::is_symlink(child, error) ? mix(hash, std::filesystem::read_symlink(child, error).string())
                                              : mix_files(hash, child, hidden);
  }
}

Hash fingerprint_of(const PlayerSpec& player, const BotLimits& limits, HiddenFiles hidden) {
  Hash fingerprint;
  mix(fingerprint, player.text());
  for (const LimitSpec& spec : kLimitSpecs) mix(fingerprint, std::to_string(limits.*spec.value));
  for (const std::string& option : limits.java_options) mix(fingerprint, option);
  for (const std::filesystem::path& path : own_files(player, limits)) {
    // An interpreter may be updated, or differ from node to node.
    const bool interpreter = path.parent_path() == "/usr/bin" || path.parent_path() == "/bin";
    if (!interpreter) mix_files(fingerprint, path, hidden);
  }
  return fingerprint;
}

std::string slug(std::string_view text, std::size_t size_max) {
  std::string letters;
  for (const char letter : ascii_lower(text)) {
    const bool kept = (letter >= 'a' && letter <= 'z') || (letter >= '0' && letter <= '9');
    if (letters.size() < size_max && kept) letters += letter;
  }
  return letters.empty() ? "x" : letters;
}

std::vector<SeatRequest> seat_requests(const Job& job) {
  std::vector<SeatRequest> requests;
  requests.reserve(job.seats.size());
  for (const Contender* contender : job.seats) requests.push_back({contender->name, contender->player});
  return requests;
}

std::string label_of(const Header& header, const std::string& key) {
  const auto found = std::ranges::find(header.labels, key, &Option::key);
  return found == header.labels.end() ? "" : found->value;
}

Header header_of(const Job& job, Machine referee) {
  Header header = local_header(*job.setup, true, seat_requests(job), std::move(referee));
  header.setup.seed = job.seed;
  header.labels.push_back({"event", job.event});
  for (std::size_t seat = 0; seat < job.seats.size(); ++seat) {
    if (!job.seats[seat]->player.is_program()) continue;
    header.labels.push_back({fmt::format("program {}", seat), to_string(job.seats[seat]->fingerprint)});
  }
  return header;
}

/// A replay's logs, and then the replay.
std::vector<std::filesystem::path> match_files(const std::filesystem::path& replay) {
  std::vector<std::filesystem::path> files;
  for (const Seat seat : SeatSet::first(kSeatsMax)) files.push_back(bot_log_path(replay, seat));
  files.push_back(replay);
  return files;
}

Result<void> move_match_files(const std::filesystem::path& from, const std::filesystem::path& to) {
  const std::vector<std::filesystem::path> sources = match_files(from);
  const std::vector<std::filesystem::path> targets = match_files(to);
  for (std::size_t i = 0; i < sources.size(); ++i) {
    if (file_exists(sources[i])) LUDO_TRY(move_file(sources[i], targets[i]));
  }
  return {};
}

Result<bool> is_done(const Job& job, const Batch& batch) {
  const Result<std::optional<MatchState>> result = job.result(batch.folder);
  LUDO_TRY(result);
  if (!*result) return false;
  for (const Seat seat : SeatSet::first((*result)->match().seats())) {
    if (batch.retry_faults && (*result)->seat(seat).fault) return false;
  }
  return true;
}

/// The programs' logs go beside `draft`.
Result<Bytes> play_match(const Job& job, const Header& header, const std::filesystem::path& draft,
                         const Profile& referee) {
  std::vector<BotLimits> limits;
  limits.reserve(job.seats.size());
  for (const Contender* contender : job.seats) limits.push_back(contender->limits);
  const Result<Players> players = make_players(*job.setup->game, seat_requests(job), draft, limits);
  LUDO_TRY(players);
  Result<SoloRecorder> recorder = SoloRecorder::create(kNullDevice, header, referee.identity);
  LUDO_TRY(recorder);
  MatchState state(std::make_shared<Header>(header), job.setup->prepared->start(job.seed));
  LUDO_TRY(play_local_match(state, *players, &*recorder));
  LUDO_TRY(recorder->finish(state));
  return Bytes(recorder->bytes());
}

Result<void> keep_match(const Job& job, const Batch& batch, ByteView replay, const std::filesystem::path& draft) {
  // Another machine may have played the same job meanwhile: the first result stands.
  const Result<bool> done = is_done(job, batch);
  LUDO_TRY(done);
  if (*done) return {};
  LUDO_TRY(job.supersede(batch.folder));
  LUDO_TRY(publish_new_file(job.replay(batch.folder), replay, OutputFile::Access::shared, Sync::skip));
  return move_match_files(draft, job.replay(batch.folder));
}

Result<void> play_job(const Job& job, const Batch& batch, const Profile& referee) {
  const Header header = header_of(job, {referee.name, referee.identity.key()});
  const std::filesystem::path draft = batch.folder / fmt::format(".{}-{:08x}.replay", job.name(), header.nonce);
  const Result<Bytes> replay = play_match(job, header, draft, referee);
  const Result<void> kept = replay ? keep_match(job, batch, *replay, draft) : replay.error();
  std::error_code ignored;
  for (const std::filesystem::path& file : match_files(draft)) std::filesystem::remove(file, ignored);
  if (!kept) return Error("%1 is still to play: %2", job.name(), kept.error().text());
  return {};
}

}  // namespace

Contender make_contender(std::string name, PlayerSpec player, BotLimits limits) {
  const Hash fingerprint = fingerprint_of(player, limits, HiddenFiles::left_out);
  return {std::move(name), std::move(player), std::move(limits), fingerprint};
}

Hash Contender::whole_fingerprint() const {
  if (!known_whole_fingerprint) known_whole_fingerprint = fingerprint_of(player, limits, HiddenFiles::counted);
  return *known_whole_fingerprint;
}

std::string job_name(const std::string& event, std::uint64_t seed, std::span<const std::string> players) {
  Hash exact_names;
  mix(exact_names, event);
  std::string text = fmt::format("{}-seed{}", slug(event, 24), seed);
  for (const std::string& player : players) {
    mix(exact_names, player);
    text += "-" + slug(player, 12);
  }
  return text + "-" + to_string(exact_names).substr(0, 10);
}

std::string event_stem(const std::string& event) {
  return slug(event, 24) + "-" + to_string(hash_bytes(event)).substr(0, 10);
}

std::string event_of(const Header& header) {
  return label_of(header, "event");
}

std::string player_version(const Header& header, std::size_t seat) {
  return header.seats[seat].player.text() + " " + label_of(header, fmt::format("program {}", seat));
}

std::vector<std::string> Job::seat_names() const {
  std::vector<std::string> names;
  names.reserve(seats.size());
  for (const Contender* contender : seats) names.push_back(contender->name);
  return names;
}

std::filesystem::path Job::replay(const std::filesystem::path& folder) const {
  return repeat ? folder / "repeats" / (name() + ".repeat") : folder / (name() + ".replay");
}

bool Job::is_up_to_date(const Header& played) const {
  Header wanted = header_of(*this, {});
  wanted.setup.map_name = played.setup.map_name;
  return played.setup == wanted.setup && played.seats == wanted.seats && played.labels == wanted.labels;
}

Result<std::optional<MatchState>> Job::result(const std::filesystem::path& folder) const {
  const std::filesystem::path path = replay(folder);
  if (!file_exists(path)) return std::optional<MatchState>();
  const Result<Bytes> file = read_file(path, kReplayBytesMax);
  LUDO_TRY(file);
  Verification found = verify_replay(*file);
  if (found.verdict == Verdict::too_new) return Error("%1: %2", path.string(), found.reason);
  if (found.verdict != Verdict::valid || found.state->forks() > 0) return std::optional<MatchState>();
  const Header& header = found.state->header();
  // The header numbers opponents that share a name.
  const std::vector<std::string> names = header_of(*this, {}).seat_names();
  const bool same_match =
      !header.parent && header.setup.seed == seed && event_of(header) == event && header.seat_names() == names;
  if (!same_match || (!settled && !is_up_to_date(header))) found.state.reset();
  return std::move(found.state);
}

Result<void> Job::supersede(const std::filesystem::path& folder) const {
  const auto is_used = [](const std::filesystem::path& path) {
    return std::ranges::any_of(match_files(path), file_exists);
  };
  if (!is_used(replay(folder))) return {};
  for (int version = 1;; ++version) {
    const std::filesystem::path kept = replay(folder).parent_path() / "superseded" /
                                       fmt::format("{}.{}{}", name(), version, replay(folder).extension().string());
    if (!is_used(kept)) return move_match_files(replay(folder), kept);
  }
}

Result<std::vector<const Job*>> jobs_to_do(std::span<const Job> jobs, const Batch& batch) {
  std::vector<Result<bool>> done(jobs.size(), false);
  in_parallel(jobs.size(), batch.threads, [&](std::size_t i) { done[i] = is_done(jobs[i], batch); });
  std::vector<const Job*> left;
  for (std::size_t i = 0; i < jobs.size(); ++i) {
    LUDO_TRY(done[i]);
    if (!*done[i]) left.push_back(&jobs[i]);
  }
  return left;
}

Result<void> check_jobs(std::span<const Job* const> jobs) {
  std::set<std::pair<const Game*, const Contender*>> checked;
  for (const Job* job : jobs) {
    for (const Contender* contender : job->seats) {
      if (!checked.emplace(job->setup->game, contender).second) continue;
      const Result<void> usable = check_player(*job->setup->game, contender->player, contender->limits);
      if (!usable) return Error("%1: %2", contender->name, usable.error().text());
    }
  }
  return {};
}

Result<void> play_jobs(std::span<const Job* const> jobs, const Batch& batch) {
  if (jobs.empty()) return {};
  const Result<Profile> referee = open_profile(batch.profile);
  LUDO_TRY(referee);
  std::vector<const Job*> left(jobs.begin(), jobs.end());
  std::mutex mutex;
  std::size_t done = 0;
  if (batch.progress) batch.progress(done, jobs.size());
  for (int threads = batch.threads;; threads /= 2) {
    Result<void> trouble;
    in_parallel(left.size(), threads, [&](std::size_t i) {
      std::unique_lock lock(mutex);
      if (!trouble) return;
      lock.unlock();
      const Result<void> played = play_job(*left[i], batch, *referee);
      lock.lock();
      if (!played) {
        trouble = played;
        return;
      }
      left[i] = nullptr;
      if (batch.progress) batch.progress(++done, jobs.size());
    });
    std::erase(left, nullptr);
    if (left.empty() || threads <= 1) return trouble;
  }
}

}  // namespace ludo
