#include "formats/common/html.h"

#include <fmt/format.h>

#include "core/base/strings.h"

namespace ludo {
namespace {

constexpr std::string_view kPageStyle = R"(
:root { color-scheme: light dark; --page: #eeeae1; --panel: #fbf9f4; --line: #e6e1d5; --text: #1b2230; --muted: #5a6575;
  --accent: #c27c08; --good: #1c7f4d; --warning: #b5540c; --danger: #c4342c; }
@media (prefers-color-scheme: dark) { :root { --page: #141a24; --panel: #1d2633; --line: #2a3648; --text: #e9eef5;
  --muted: #9aa9bd; --accent: #f2b544; --good: #5fcf94; --warning: #f59449; --danger: #f0665e; } }
body { margin: 0 auto; padding: 2rem 1rem 4rem; max-width: 68rem; background: var(--page); color: var(--text);
  font: 15px/1.45 system-ui, sans-serif; overflow-wrap: break-word; }
h1 { margin: 0; font-size: 2rem; } h2 { margin: 2.2rem 0 .6rem; font-size: 1.2rem; }
p { margin: .3rem 0 .8rem; } p, small, th, .muted { color: var(--muted); }
a { color: inherit; text-decoration-color: var(--accent); text-underline-offset: .2em; }
.panel, .figures div { background: var(--panel); border-radius: 10px; } .panel { overflow-x: auto; }
.figures { display: grid; grid-template-columns: repeat(auto-fit, minmax(9rem, 1fr)); gap: .7rem; margin-top: 1.2rem; }
.figures div { padding: .8rem 1rem; color: var(--muted); } .figures b { display: block; font-size: 1.6rem; color: var(--text); }
table { width: 100%; border-collapse: collapse; font-variant-numeric: tabular-nums; }
th, td { padding: .5rem .8rem; text-align: left; vertical-align: baseline; } th { font-size: .85rem; }
td { border-top: 1px solid var(--line); } .r { text-align: right; } td.r { white-space: nowrap; }
.meter { display: inline-block; width: 5rem; height: .5rem; margin-left: .6rem; border-radius: .25rem; background: var(--line); }
.meter i { display: block; height: 100%; border-radius: inherit; background: var(--accent); }
.good { color: var(--good); } .warning { color: var(--warning); } .danger { color: var(--danger); }
.spread { display: flex; gap: .4rem; padding: 1rem; text-align: center; align-items: end; }
.spread div { flex: 1; white-space: nowrap; } .spread i { display: block; min-height: 2px; border-radius: 4px 4px 0 0; background: var(--accent); }
.chart { padding: 1.2rem 2.6rem 1rem; } .chart svg { overflow: visible; } .chart > svg { display: block; width: 100%; height: 16rem; }
.chart line { stroke: var(--line); } .chart text { fill: var(--muted); font-size: .7rem; } .chart circle { fill: currentColor; }
.chart polyline { fill: none; stroke: currentColor; stroke-width: 2.5; stroke-linecap: round; vector-effect: non-scaling-stroke; }
.chart .other { color: var(--muted); opacity: .4; } .chart .other polyline { stroke-width: 1; }
.chart div { display: flex; flex-wrap: wrap; gap: .2rem 1.2rem; margin-top: 2.4rem; }
pre { margin: .4rem 0 1rem; padding: .8rem 1rem; white-space: pre-wrap; overflow-wrap: anywhere; } pre, code { font-size: .85rem; }
h3 { margin: 1.2rem 0 .2rem; font-size: 1rem; } li { margin: .3rem 0; } td details { margin: 0; white-space: nowrap; }
td summary { padding: 0; font-weight: 400; } tr:target { background: var(--line); }
details { margin: .6rem 0; } summary { cursor: pointer; padding: .3rem 0; font-weight: 600; }
)";

}  // namespace

std::string escaped(std::string_view text) {
  std::string html;
  for (const char letter : plain_line(text)) {
    const bool special = std::string_view("&<>\"'").find(letter) != std::string_view::npos;
    html += special ? fmt::format("&#{};", static_cast<int>(letter)) : std::string(1, letter);
  }
  return html;
}

std::string link_to(const std::filesystem::path& file) {
  std::string link = file.has_root_name() ? "file:///" + file.root_name().generic_string() : "";
  for (const char letter : (file.root_directory() / file.relative_path()).generic_string()) {
    const bool plain = (letter >= '-' && letter <= '9') || (letter >= 'a' && letter <= 'z') ||
                       (letter >= 'A' && letter <= 'Z') || letter == '_';
    link += plain ? std::string(1, letter) : fmt::format("%{:02X}", static_cast<unsigned char>(letter));
  }
  return link;
}

std::string html_page(std::string_view title, std::string_view subtitle, std::string_view body) {
  return fmt::format(R"(<!DOCTYPE html>
<html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>{0}</title><style>{1}</style></head>
<body><h1>{0}</h1><p>{2}</p>
{3}</body></html>
)",
                     escaped(title), kPageStyle, escaped(subtitle), body);
}

std::string html_figures(const std::vector<Row>& figures) {
  std::string html = "<div class=\"figures\">";
  for (const Row& figure : figures)
    html += fmt::format("<div><b>{}</b>{}</div>", escaped(figure[0]), escaped(figure[1]));
  return html + "</div>\n";
}

std::string html_table(const std::vector<Row>& rows, std::string_view alignment) {
  std::string html = "<div class=\"panel\"><table>\n";
  for (const Row& row : rows) {
    html += "<tr>";
    for (std::size_t i = 0; i < row.size(); ++i) {
      html += fmt::format("<{0}{1}>{2}</{0}>", &row == rows.data() ? "th" : "td",
                          alignment[std::min(i, alignment.size() - 1)] == 'r' ? " class=\"r\"" : "", row[i]);
    }
    html += "</tr>\n";
  }
  return html + "</table></div>\n";
}

std::string html_meter(double share) {
  return fmt::format(R"(<span class="meter"><i style="width:{:.0f}%"></i></span>)", share * 100);
}

}  // namespace ludo
