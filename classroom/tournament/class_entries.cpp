#include "classroom/tournament/class_entries.h"

#include <algorithm>
#include <set>

#include "classroom/grading/chosen_program.h"
#include "classroom/grading/entry_point.h"
#include "classroom/grading/remarks.h"
#include "formats/common/unicode.h"

namespace ludo {
namespace {

/// A student or a group.
struct Entrant {
  std::string name;
  std::string email;
  std::vector<const HandIn*> hand_ins;
  int rows = 0;  // On the roster. Without emails, namesakes share one Entrant.
};

/// The results folder may be published, so it holds no email.
std::string term_key(const std::string& name, const std::string& email) {
  return email.empty() ? "name " + to_string(hash_bytes(folded(name)))
                       : "email " + to_string(hash_bytes(ascii_lower(email)));
}

using Entrants = std::map<std::string, Entrant>;  // By term_key().

Entrants gather_entrants(const Roster* roster, std::span<const HandIn> hand_ins, std::vector<const HandIn*>& nobodys) {
  Entrants entrants;
  const auto entrant = [&](const std::string& name, const std::string& email = "") -> Entrant& {
    return entrants.try_emplace(term_key(name, email), Entrant{name, email}).first->second;
  };
  const bool in_groups = std::ranges::any_of(hand_ins, [](const HandIn& one) { return one.submitter.is_group; });
  for (std::size_t id = 0; roster != nullptr && id < roster->students.size(); ++id) {
    const Student& student = roster->students[id];
    if (in_groups && !student.group.empty()) {
      entrant(student.group);
    } else {
      ++entrant(student.name, student.email).rows;
    }
  }
  for (const HandIn& hand_in : hand_ins) {
    const Submitter& submitter = hand_in.submitter;
    if (roster == nullptr) {
      entrant(submitter.name).hand_ins.push_back(&hand_in);
    } else if (submitter.is_known()) {
      const Student& student = roster->students[submitter.students[0]];
      (submitter.is_group ? entrant(student.group) : entrant(student.name, student.email)).hand_ins.push_back(&hand_in);
    } else {
      nobodys.push_back(&hand_in);
    }
  }
  return entrants;
}

void name_newcomers(const Entrants& entrants, TermNames& names) {
  std::map<std::string, int> namesakes;
  for (const auto& [key, entrant] : entrants) ++namesakes[folded(entrant.name)];
  std::map<std::string, std::string> holders;  // The reverse of `names`.
  for (const auto& [key, name] : names) holders[name] = key;
  for (const auto& [key, entrant] : entrants) {
    if (names.contains(key)) continue;
    std::string name(trim(plain_line(entrant.name, kNameBytesMax)));
    bool is_own = namesakes[folded(entrant.name)] == 1 && check_name(name);
    if (const auto holder = holders.find(name); is_own && holder != holders.end()) {
      // One week's roster may have had emails and another's none. Two emails are two people.
      is_own = !entrants.contains(holder->second) && holder->second.front() != key.front();
    }
    if (!is_own) {
      const std::string tag = entrant.email.empty() ? "student" : entrant.email.substr(0, entrant.email.find('@'));
      const std::string tagged = plain_line(name, 36) + " (" + plain_line(tag, 20) + ")";
      name = tagged;
      for (int number = 2; holders.contains(name); ++number) name = tagged + " " + std::to_string(number);
    }
    holders[name] = key;
    names[key] = name;
  }
}

Result<Contender> contender_of(const Entrant& entrant, const std::string& name, const ClassDownload& download,
                               const Game& game, const BotLimits& limits) {
  if (entrant.rows > 1) return Error("%1 students have that name, so the roster needs their emails", entrant.rows);
  std::vector<ChosenProgram> programs;
  std::vector<std::string> sources;
  Text why_none;
  for (const HandIn* hand_in : entrant.hand_ins) {
    ChosenProgram chosen = choose_program(*hand_in, download.roster, game, download.program, limits);
    if (chosen.refusal) {
      why_none = i18n("%1: %2", short_name(chosen.refusal->file), chosen.refusal->reason);
      continue;
    }
    programs.push_back(std::move(chosen));
    sources.push_back(short_name(hand_in->name));
  }
  if (programs.empty()) return Error(why_none);
  if (programs.size() > 1) return Error("several hand-ins bear that name: %1", plain_line(join(sources, ", "), 600));
  return make_contender(name, programs[0].player, programs[0].limits);
}

}  // namespace

Result<ClassEntries> enter_class(const ClassDownload& download, const Game& game, const BotLimits& limits,
                                 TermNames& names) {
  const Roster* const roster = download.roster;
  const HandInSearch search{
      .kind = HandInSearch::Kind::programs,
      .roster = roster,
      .marks_a_project = [&](const std::string& name) { return marks_a_project(name, download.program); },
      .name_encoding = download.name_encoding};
  const Result<HandIns> hand_ins = find_hand_ins(std::array{download.path.string()}, search);
  LUDO_TRY(hand_ins);
  std::vector<const HandIn*> nobodys;
  const Entrants entrants = gather_entrants(roster, hand_ins->list, nobodys);
  const auto is_numbered = [](const Entrants::value_type& each) {
    const std::vector<std::string> words = folded_words(each.second.name);
    return !words.empty() && words[0].substr(0, words[0].find_first_of("0123456789")) == "participant";
  };
  if (!entrants.empty() && std::ranges::all_of(entrants, is_numbered)) {
    return Error(
        "under anonymous marking, nothing says who is who from week to week: use as the roster this assignment's "
        "worksheet with the students' names, which Moodle gives once identities are revealed");
  }
  name_newcomers(entrants, names);

  ClassEntries entries{.unpacked = hand_ins->unpacked};
  std::map<std::string, const Entrant*> by_name;
  for (const auto& [key, entrant] : entrants) by_name[names.at(key)] = &entrant;
  std::vector<std::string> missing;
  for (const auto& [name, entrant] : by_name) {
    if (entrant->hand_ins.empty()) {
      missing.push_back(name);
    } else if (Result<Contender> player = contender_of(*entrant, name, download, game, limits)) {
      entries.players.push_back(*std::move(player));
    } else {
      entries.absent.push_back(name);
      entries.notices.push_back(i18n("%1 is not entered: %2", name, player.error().text()));
    }
  }
  for (const HandIn* hand_in : nobodys) {
    const ChosenProgram chosen = choose_program(*hand_in, roster, game, download.program, limits);
    entries.notices.push_back(
        i18n("%1 is not entered: %2", plain_line(short_name(hand_in->name), 200), chosen.refusal->reason));
  }
  if (!missing.empty()) entries.notices.push_back(i18n("not entered, with nothing handed in: %1", join(missing, ", ")));
  entries.absent.insert(entries.absent.end(), missing.begin(), missing.end());
  return entries;
}

}  // namespace ludo
