#include "qtclient/assignments/attempts.h"

#include <algorithm>

#include "platform/files.h"
#include "replays/format/frames.h"

namespace ludo {

MatchRequest assignment_request(const Assignment& assignment, std::uint64_t seed, const std::string& student) {
  HostPlan plan{.setup = assignment.setup(seed).setup, .seed_chosen = true, .seats = {{person(student)}}};
  std::vector<std::string> names{student};
  for (const std::string& opponent : assignment.opponents) {
    SeatPlan& seat = plan.seats.emplace_back();
    if (PlayerSpec(opponent).is_bot()) {
      seat.here = SeatRequest{bot_name(names), PlayerSpec(opponent)};
      names.push_back(seat.here->name);
    } else {
      plan.start_when_ready = false;
    }
  }
  const bool offline = plan.start_when_ready;
  return {.plan = std::move(plan), .offline = offline};
}

std::vector<Attempt> find_attempts(const Assignment& assignment, const Profile& profile) {
  std::vector<Attempt> attempts;
  const Result<std::vector<std::filesystem::path>> files = find_replays(std::array{profile.replays_folder().string()});
  if (!files) return attempts;
  for (const std::filesystem::path& file : *files) {
    const Result<Header> header = read_header(file);
    if (!header || !header->machine_with(profile.identity.key())) continue;
    MatchSetup wanted = assignment.setup_under(header->setup.rules_version);
    wanted.seed = header->setup.seed;
    wanted.map_name = header->setup.map_name;
    const bool seed_counts = assignment.seeds.empty() || std::ranges::count(assignment.seeds, wanted.seed) > 0;
    if (header->setup != wanted || !seed_counts) continue;
    Mark mark = mark_replay(assignment, nullptr, {file.string()});
    if (mark.accepted() || (mark.verdict == Verdict::unfinished && header->seed_chosen)) {
      mark.seed = wanted.seed;
      attempts.push_back({file, header->date, std::move(mark)});
    }
  }
  std::ranges::stable_sort(attempts, std::greater(), [](const Attempt& attempt) {
    return std::tuple(attempt.mark.accepted(), attempt.mark.grade, attempt.date);
  });
  return attempts;
}

Result<Mark> save_for_hand_in(const Assignment& assignment, const std::filesystem::path& replay,
                              const std::filesystem::path& copy) {
  Mark mark = mark_replay(assignment, nullptr, {replay.string()});
  if (!mark.accepted()) return Error("this game would be refused: %1", mark.reasons.front());
  const Result<Bytes> bytes = read_file(replay, kReplayBytesMax);
  LUDO_TRY(bytes);
  LUDO_TRY(publish_new_file(copy, *bytes));
  return mark;
}

}  // namespace ludo
