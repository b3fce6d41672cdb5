#include "tests/fuzz/mutations.h"

#include <algorithm>
#include <array>

#include "core/math/fixed.h"
#include "core/serialize/byte_archive.h"
#include "tests/fuzz/target.h"

namespace ludo::fuzz {
namespace {

/// At or next to a power of two or of ten, which is where limits and overflows are.
std::int64_t wild_number(Dice& dice, int bits_max) {
  std::uint64_t size = 1;
  const int base = dice.draw(2) == 0 ? 2 : 10;
  for (int power = dice.draw(base == 2 ? bits_max + 1 : bits_max * 3 / 10 + 1); power > 0; --power) size *= base;
  size += dice.draw(3) - 1;
  return static_cast<std::int64_t>(dice.draw(3) == 0 ? 0 - size : size);
}

/// The first of `wanted` from a random place on, or else from the start.
std::size_t find_somewhere(ByteView input, ByteView wanted, Dice& dice) {
  const std::size_t found = input.find_first_of(wanted, dice.draw(input.size() + 1));
  return found != ByteView::npos ? found : input.find_first_of(wanted);
}

}  // namespace

void mutate_encoded_number(Bytes& input, Dice& dice) {
  if (input.empty()) return;
  const auto goes_on = [&](std::size_t place) { return (input[place] & 0x80) != 0; };
  std::size_t first = dice.draw(input.size());
  std::size_t last = first;
  while (first > 0 && goes_on(first - 1)) --first;
  while (last + 1 < input.size() && goes_on(last)) ++last;
  const int kind = dice.draw(3);
  const Bytes number = kind == 0   ? encode(wild_number(dice, 63))
                       : kind == 1 ? encode(static_cast<std::uint32_t>(wild_number(dice, 32)))
                                   : encode(Fixed(static_cast<int>(wild_number(dice, 21))));
  input.replace(first, last + 1 - first, number);
}

void mutate_written_number(Bytes& input, Dice& dice) {
  constexpr ByteView kOfNumbers = "-.0123456789";
  constexpr std::array kOddOnes{"0", "-0.0", "1e-9", "0.0000000003", "1e308", "3.14159265359", "99999999999999999999"};
  const std::size_t digit = find_somewhere(input, kOfNumbers.substr(2), dice);
  if (digit == Bytes::npos) return;
  const std::size_t first = input.find_last_not_of(kOfNumbers, digit) + 1;
  const int kind = dice.draw(4);
  input.replace(first, input.find_first_not_of(kOfNumbers, digit) - first,
                kind == 0 ? kOddOnes[dice.draw(kOddOnes.size())] : std::to_string(wild_number(dice, kind * 21)));
}

void mutate_json_object(Bytes& input, Dice& dice) {
  constexpr std::array kOthers{"null", "{}", "[]", "[[]]", "true", "7", R"("NaN")", R"("\u001b")"};
  const std::size_t first = find_somewhere(input, "{", dice);
  int depth = 0;
  for (std::size_t last = first; last < input.size(); ++last) {
    depth += input[last] == '{' ? 1 : input[last] == '}' ? -1 : 0;
    if (depth > 0) continue;
    const Bytes object = input.substr(first, last + 1 - first);
    Bytes changed = dice.draw(3) == 0 ? kOthers[dice.draw(kOthers.size())] : object;
    for (int copies = changed == object ? 1 << dice.draw(6) : 0; copies > 0; --copies) changed += "," + object;
    input.replace(first, object.size(), changed);
    return;
  }
}

void mutate_quoted_text(Bytes& input, Dice& dice) {
  constexpr std::array kOddOnes{R"(\u001b)", R"(\u0000)", "\t", "\xC2\x9B", "\xE2\x80\xAE", "../", "/", "'", " ", "%1"};
  const std::size_t quote = find_somewhere(input, "\"", dice);
  if (quote == Bytes::npos) return;
  const std::size_t room = std::min(input.find('"', quote + 1), input.size()) - quote;
  input.insert(quote + 1 + dice.draw(room), dice.draw(8) == 0 ? Bytes(300, 'a') : kOddOnes[dice.draw(kOddOnes.size())]);
}

void mutate_part(Bytes& input, Dice& dice) {
  const std::size_t first = input.rfind(Input::kMark, dice.draw(input.size() + 1));
  if (first == Bytes::npos) return;
  const Bytes part = input.substr(first, input.find(Input::kMark, first + 1) - first);
  input.replace(first, part.size(), dice.draw(2) == 0 ? part + part : Bytes());
}

}  // namespace ludo::fuzz
