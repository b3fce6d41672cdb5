#pragma once

#include <filesystem>

#include "formats/common/table.h"

namespace ludo {

/// Safe as text or as a quoted attribute, in HTML and in XML.
std::string escaped(std::string_view text);

/// The value of an `href`. A relative path stays relative.
std::string link_to(const std::filesystem::path& file);

/// A page that needs no other file and runs no script. `body` is HTML; the titles are text.
std::string html_page(std::string_view title, std::string_view subtitle, std::string_view body);

/// A row of large figures, each given as {figure, label} in text.
std::string html_figures(const std::vector<Row>& figures);

/// The cells are HTML, and the first row is the heading. `alignment` has an 'l' or an 'r' for each column; its last
/// letter stands for the rest.
std::string html_table(const std::vector<Row>& rows, std::string_view alignment);

/// A small bar, filled to `share` (0 to 1), to go beside the figure that it shows.
std::string html_meter(double share);

}  // namespace ludo
