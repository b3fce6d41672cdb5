#include "classroom/grading/remarks.h"

#include <algorithm>
#include <set>

namespace ludo {
namespace {

constexpr std::size_t kRemarksMax = 6;

/// Keeps the first of the remarks that differ only in their file or their figures, and counts the others.
class RemarkList {
 public:
  void add(const Text& remark) { add(remark, remark.str()); }

  void add(const Text& remark, std::string gist) {
    std::erase_if(gist, [](char letter) { return letter >= '0' && letter <= '9'; });
    const auto known = std::ranges::find(remarks_, gist, &Remark::gist);
    if (known == remarks_.end()) {
      if (remarks_.size() < kRemarksMax) remarks_.push_back({std::move(gist), remark.str()});
    } else if (known->text != remark.str()) {
      ++known->more;
    }
  }

  std::vector<std::string> lines() const {
    std::vector<std::string> lines;
    lines.reserve(remarks_.size());
    for (const Remark& remark : remarks_)
      lines.push_back(remark.more == 0 ? remark.text
                                       : i18n("%1 (and %2 more like it)", remark.text, remark.more).str());
    return lines;
  }

 private:
  struct Remark {
    std::string gist;
    std::string text;
    int more = 0;
  };

  std::vector<Remark> remarks_;
};

std::string why_refused(const Mark& mark, Reader reader) {
  const std::string why = join(mark.reason_lines(), "; ");
  return reader == Reader::teacher && !mark.key_owner.empty() ? i18n("%1 (%2)", why, mark.key_owner).str() : why;
}

void add_open_questions(RemarkList& remarks, const StudentGrade& student, Reader reader) {
  for (const Mark* mark : student.marks) {
    const std::string why = mark->undecided ? why_refused(*mark, reader) : "";
    if (mark->undecided) remarks.add(i18n("%1 is not graded: %2", short_name(mark->file), why), why);
  }
  for (const Mark* mark : student.related) {
    if (!mark->may_be_anyones()) {
      remarks.add(i18n("%1 earns nothing: it was played with a classmate's key", short_name(mark->file)), "borrowed");
    } else if (reader == Reader::teacher) {
      const Text unlisted = i18n("no student or group on the roster is called %1", mark->unlisted_name);
      remarks.add(i18n("%1 may be theirs: %2", short_name(mark->file),
                       mark->student_id ? unlisted.str() : why_refused(*mark, reader)));
    }
  }
}

/// One remark for each kind of fault, with the first match in which to look for it.
void add_faults(RemarkList& remarks, const StudentGrade& student) {
  const auto played = std::ranges::count_if(student.marks, &Mark::accepted);
  std::set<Fault> told;
  for (const Mark* mark : student.marks) {
    if (!mark->fault || !told.insert(mark->fault->kind).second) continue;
    const auto is_alike = [&](const Mark* other) { return other->fault && other->fault->kind == mark->fault->kind; };
    remarks.add(i18n("the program failed in %1 of %2 matches, first on seed %3 in seat %4 at step %5: %6",
                     std::ranges::count_if(student.marks, is_alike), played, mark->seed, mark->seat, mark->fault->step,
                     mark->fault->reason));
  }
}

void add_randomness(RemarkList& remarks, const StudentGrade& student) {
  if (const auto mark = std::ranges::find_if(student.marks, &Mark::differs_at); mark != student.marks.end()) {
    remarks.add(
        i18n("the program chose otherwise when seed %1 was played again in seat %2, at step %3, so its grade may "
             "change from run to run: seed its random numbers, and do not let the clock decide its moves",
             (*mark)->seed, (*mark)->seat, (*mark)->differs_at));
  }
}

}  // namespace

std::string short_name(const std::string& file) {
  const std::filesystem::path path = file;
  return (path.has_filename() ? path : path.parent_path()).filename().string();
}

std::vector<std::string> remarks_on(const StudentGrade& student, Reader reader) {
  RemarkList remarks;
  add_open_questions(remarks, student, reader);
  std::set<std::string> hand_ins;
  for (const Mark* mark : student.marks) {
    if (!mark->hand_in.empty()) hand_ins.insert(mark->hand_in);
  }
  if (hand_ins.size() > 1) {
    std::vector<std::string> names;
    std::ranges::transform(hand_ins, std::back_inserter(names), short_name);
    remarks.add(i18n("the best of these hand-ins counts: %1", plain_line(join(names, ", "), 600)));
  }
  for (const Mark* mark : student.marks) {
    for (const std::string& flag : mark->flags) remarks.add(flag);
    if (reader == Reader::teacher && !mark->same_orders.empty()) remarks.add(mark->same_orders);
  }
  if (reader != Reader::feedback_page) add_faults(remarks, student);
  add_randomness(remarks, student);
  for (const Mark* mark : student.marks) {
    if (mark->accepted() || mark->undecided) continue;
    const std::string why = why_refused(*mark, reader);
    remarks.add(i18n("%1 is refused: %2", short_name(mark->file), why), why);
  }
  return remarks.lines();
}

}  // namespace ludo
