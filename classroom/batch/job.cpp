#include "classroom/batch/job.h"

#include <fmt/format.h>

#include <set>

#include "bots/runner/local_match.h"
#include "bots/runner/players.h"
#include "bots/runner/program.h"
#include "platform/parallel.h"

namespace ludo {
namespace {

constexpr std::size_t kProgramFileBytesMax = std::size_t{256} << 20;

void mix(Hash& hash, std::string_view text) {
  hash = hash_bytes(text, hash.value);
}

/// Leaves out links, and what running a program or keeping it under version control adds to its folder.
void mix_files(Hash& hash, const std::filesystem::path& path) {
  std::error_code error;
  if (!std::filesystem::is_directory(path, error)) {
    const Result<Bytes> content = read_file_start(path, kProgramFileBytesMax);
    return mix(hash, content ? ByteView(*content) : "unreadable");
  }
  std::set<std::filesystem::path> children;
  for (const auto& entry : std::filesystem::directory_iterator(path, error)) {
    const std::string name = entry.path().filename();
    if (!entry.is_symlink(error) && !name.starts_with('.') && name != "__pycache__") children.insert(entry.path());
  }
  for (const std::filesystem::path& child : children) {
    mix(hash, child.filename().native());
    mix_files(hash, child);
  }
}

std::string slug(std::string_view text, std::size_t size_max) {
  std::string letters;
  for (const char letter : ascii_lower(text)) {
    const bool kept = (letter >= 'a' && letter <= 'z') || (letter >= '0' && letter <= '9');
    if (letters.size() < size_max && kept) letters += letter;
  }
  return letters.empty() ? "x" : letters;
}

std::vector<SeatRequest> entrants_of(const Job& job) {
  std::vector<SeatRequest> entrants;
  entrants.reserve(job.seats.size());
  for (const Contender* contender : job.seats) entrants.push_back({contender->name, contender->player});
  return entrants;
}

Header header_of(const Job& job, Machine referee) {
  Header header = local_header(*job.setup, true, entrants_of(job), std::move(referee));
  header.setup.seed = job.seed;
  header.labels.push_back({"event", job.event});
  for (std::size_t seat = 0; seat < job.seats.size(); ++seat) {
    if (!PlayerSpec(job.seats[seat]->player).is_program()) continue;
    header.labels.push_back({fmt::format("program {}", seat), to_string(job.seats[seat]->fingerprint)});
  }
  return header;
}

}  // namespace

Contender make_contender(std::string name, std::string player, BotLimits limits) {
  Hash fingerprint;
  mix(fingerprint, player);
  for (const LimitSpec& spec : kLimitSpecs) mix(fingerprint, std::to_string(limits.*spec.value));
  for (const std::string& option : limits.java_options) mix(fingerprint, option);
  for (const std::filesystem::path& path : own_files(player, limits)) {
    // An interpreter may be updated, or differ from node to node.
    const bool interpreter = path.parent_path() == "/usr/bin" || path.parent_path() == "/bin";
    if (!interpreter) mix_files(fingerprint, path);
  }
  return {std::move(name), std::move(player), std::move(limits), fingerprint};
}

std::string Job::name() const {
  Hash exact_names;
  mix(exact_names, event);
  std::string text = fmt::format("{}-seed{}", slug(event, 24), seed);
  for (const Contender* contender : seats) {
    mix(exact_names, contender->name);
    text += "-" + slug(contender->name, 12);
  }
  return text + "-" + to_string(exact_names).substr(0, 10);
}

bool Job::is_done_by(const Verification& verification) const {
  if (verification.verdict != Verdict::valid || verification.state->forks() > 0) return false;
  const Header& found = verification.state->header();
  Header wanted = header_of(*this, {});
  wanted.setup.map_name = found.setup.map_name;
  return !found.parent && found.setup == wanted.setup && found.seats == wanted.seats && found.labels == wanted.labels;
}

Result<void> Job::play(const std::filesystem::path& folder, const Profile& referee) const {
  const auto header = std::make_shared<Header>(header_of(*this, {referee.name, referee.identity.key()}));
  std::vector<BotLimits> limits;
  limits.reserve(seats.size());
  for (const Contender* contender : seats) limits.push_back(contender->limits);
  const Result<Players> players = make_players(*setup->game, entrants_of(*this), replay(folder), limits);
  LUDO_TRY(players);
  Result<SoloRecorder> recorder = SoloRecorder::create("/dev/null", *header, referee.identity);
  LUDO_TRY(recorder);
  MatchState state(header, setup->prepared->start(seed));
  LUDO_TRY(play_local_match(state, *players, &*recorder));
  LUDO_TRY(recorder->finish(state));
  return replace_file(replay(folder), recorder->bytes(), OutputFile::Access::shared, Sync::skip);
}

std::vector<const Job*> jobs_to_do(std::span<const Job> jobs, const Batch& batch) {
  std::vector<const Job*> left(jobs.size());
  in_parallel(jobs.size(), batch.threads, [&](std::size_t i) {
    if (!jobs[i].is_done_by(verify_file(jobs[i].replay(batch.folder)))) left[i] = &jobs[i];
  });
  std::erase(left, nullptr);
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
  std::mutex mutex;
  Result<void> outcome;
  std::size_t done = 0;
  if (batch.progress) batch.progress(done, jobs.size());
  in_parallel(jobs.size(), batch.threads, [&](std::size_t i) {
    std::unique_lock lock(mutex);
    if (!outcome) return;
    lock.unlock();
    const Result<void> played = jobs[i]->play(batch.folder, *referee);
    lock.lock();
    if (!played) outcome = played;
    if (played && batch.progress) batch.progress(++done, jobs.size());
  });
  return outcome;
}

}  // namespace ludo
