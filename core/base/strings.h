#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace ludo {

/// Without ASCII white space at either end.
std::string_view trim(std::string_view text);

/// The runs of characters between any of `separators`; never an empty one.
std::vector<std::string_view> split(std::string_view text, std::string_view separators = " \t\r\n");

/// The lines of a text file, without its byte-order mark and its LF, CRLF or CR line ends.
std::vector<std::string_view> split_lines(std::string_view text);

std::string join(std::span<const std::string> parts, std::string_view separator);
std::string ascii_lower(std::string_view text);

/// Equal but for ASCII letter case.
bool same_word(std::string_view a, std::string_view b);

/// A whole decimal number with an optional sign, and nothing else.
std::optional<std::int64_t> parse_integer(std::string_view word);

/// The candidate that is fewest edits away from `word`, for "did you mean".
std::string nearest_word(std::string_view word, std::span<const std::string> candidates);

/// Well-formed UTF-8 without control characters: safe to show on one line of a terminal or a label.
bool is_plain_line(std::string_view text, std::size_t bytes_max = std::string_view::npos);

/// `text` made a plain line of at most `bytes_max` bytes: what cannot be shown becomes '?'.
std::string plain_line(std::string_view text, std::size_t bytes_max = std::string_view::npos);

}  // namespace ludo
