#include "replays/sidecars/step_notes.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/base/strings.h"
#include "platform/files.h"

namespace ludo {
namespace {

struct NotesLine {
  std::string raw;
  StepNote note;  // With no text for a blank line.
  bool names_step = false;
};

/// `12` or `Step 12`.
std::optional<std::uint32_t> step_named_by(std::string_view head) {
  const std::vector<std::string_view> words = split(head);
  if (words.empty() || words.size() > 2 || (words.size() == 2 && !same_word(words[0], "step"))) return std::nullopt;
  const std::optional<std::int64_t> step = parse_integer(words.back());
  if (!step || *step < 0 || *step > UINT32_MAX) return std::nullopt;
  return static_cast<std::uint32_t>(*step);
}

std::string note_text(std::string_view typed) {
  std::string text(trim(typed));
  std::ranges::replace(text, '\t', ' ');
  return plain_line(text, kStepNotesBytesMax);
}

Result<std::vector<NotesLine>> read_notes_lines(const std::filesystem::path& path) {
  std::vector<NotesLine> lines;
  if (!file_exists(path)) return lines;
  const Result<Bytes> text = read_file(path, kStepNotesBytesMax);
  LUDO_TRY(text);
  if (text->find('\0') != Bytes::npos) return Error("%1 is not UTF-8 text: save it again as UTF-8", path.string());
  std::uint32_t step = 0;
  for (const std::string_view line : split_lines(*text)) {
    const std::size_t colon = line.find(':');
    const auto named = colon == std::string_view::npos ? std::nullopt : step_named_by(line.substr(0, colon));
    step = named.value_or(step);
    lines.push_back({std::string(line), {step, note_text(named ? line.substr(colon + 1) : line)}, named.has_value()});
  }
  while (!lines.empty() && lines.back().raw.empty()) lines.pop_back();
  return lines;
}

Result<void> write_notes_lines(const std::filesystem::path& path, const std::vector<NotesLine>& lines) {
  Bytes text;
  for (const NotesLine& line : lines) text += line.raw + "\n";
  if (text.size() > kStepNotesBytesMax) return Error("a replay's notes may take at most %1 bytes", kStepNotesBytesMax);
  return replace_file(path, text);
}

}  // namespace

std::filesystem::path step_notes_path(const std::filesystem::path& replay) {
  return replay.parent_path() / (replay.stem().string() + ".notes.txt");
}

Result<std::vector<StepNote>> read_step_notes(const std::filesystem::path& replay) {
  Result<std::vector<NotesLine>> lines = read_notes_lines(step_notes_path(replay));
  LUDO_TRY(lines);
  std::vector<StepNote> notes;
  for (NotesLine& line : *lines) {
    if (!line.note.text.empty()) notes.push_back(std::move(line.note));
  }
  std::ranges::stable_sort(notes, {}, &StepNote::step);
  return notes;
}

Result<void> add_step_note(const std::filesystem::path& replay, const StepNote& note) {
  const std::string text = note_text(note.text);
  if (text.empty() || text.size() > kStepNoteBytesMax) {
    return Error("a note is one line of 1 to %1 bytes", kStepNoteBytesMax);
  }
  Result<std::vector<NotesLine>> lines = read_notes_lines(step_notes_path(replay));
  LUDO_TRY(lines);
  const auto later = std::ranges::find_if(*lines, [&](const NotesLine& line) { return line.note.step > note.step; });
  lines->insert(later, {fmt::format("{}: {}", note.step, text)});
  return write_notes_lines(step_notes_path(replay), *lines);
}

Result<void> remove_step_note(const std::filesystem::path& replay, const StepNote& note) {
  Result<std::vector<NotesLine>> lines = read_notes_lines(step_notes_path(replay));
  LUDO_TRY(lines);
  const auto found = std::ranges::find(*lines, note, &NotesLine::note);
  if (found == lines->end()) return {};
  // Lines below that leaned on this one for their step must now name it.
  for (auto next = found + 1; found->names_step && next != lines->end() && !next->names_step; ++next) {
    if (!next->note.text.empty()) next->raw = fmt::format("{}: {}", note.step, next->raw);
  }
  lines->erase(found);
  return write_notes_lines(step_notes_path(replay), *lines);
}

}  // namespace ludo
