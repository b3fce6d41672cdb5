#include "replays/sidecars/desync_report.h"

#include <fmt/format.h>

namespace ludo {
namespace {

constexpr std::string_view kReportMark = ".desync-";

}  // namespace

std::string desync_report(const Header& header, const DesyncNote& note) {
  const auto name = [&](std::size_t reported) { return header.machines[note.hashes[reported].machine].name; };
  std::string report =
      fmt::format("Desync at step {} of {}, match {}\n\n", note.step, header.setup.game, to_string(match_id(header)));
  for (const std::string& order : note.orders) report += fmt::format("Order:    {}\n", order);
  for (const MachineId machine : note.minority) {
    report += fmt::format("Minority: {}, who {}\n", header.machines[machine].name,
                          note.repaired.contains(machine) ? "replayed the agreed log and now agrees"
                                                          : "replayed the agreed log and still differs");
  }
  report += "\nFields that differ\n";
  for (const FieldDifference& field : note.fields) {
    report += fmt::format("  {}\n", field.path);
    for (std::size_t i = 0; i < field.values.size(); ++i)
      report += fmt::format("    {}: {}\n", name(i), field.values[i]);
  }
  if (note.fields.empty()) report += "  none among those listed\n";
  if (note.fields_left_out > 0) report += fmt::format("  and {} more\n", note.fields_left_out);
  report += "\nMachines\n";
  for (std::size_t i = 0; i < note.hashes.size(); ++i) {
    report += fmt::format("  {}: hash {}, {}\n", name(i), to_string(note.hashes[i].hash), note.hashes[i].build);
  }
  return report;
}

std::filesystem::path desync_report_path(const std::filesystem::path& replay, std::uint32_t step) {
  return replay.parent_path() / fmt::format("{}{}{}.txt", replay.stem().string(), kReportMark, step);
}

std::optional<ReportedDesync> desync_of_report(const std::filesystem::path& report) {
  const std::string stem = report.stem().string();
  const std::size_t mark = stem.rfind(kReportMark);
  if (report.extension() != ".txt" || mark == std::string::npos) return std::nullopt;
  const std::optional<std::int64_t> step = parse_integer(std::string_view(stem).substr(mark + kReportMark.size()));
  if (!step || *step < 0 || *step > UINT32_MAX) return std::nullopt;
  return ReportedDesync{report.parent_path() / (stem.substr(0, mark) + ".replay"), static_cast<std::uint32_t>(*step)};
}

}  // namespace ludo
