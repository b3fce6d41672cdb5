#pragma once

#include "tests/support/support.h"

namespace ludo {

using ::testing::HasSubstr;

/// `attempt` returns what refusal() does.
template <class Attempt>
void expect_limit(std::size_t most, const std::string& words, const Attempt& attempt) {
  EXPECT_EQ(std::string(attempt(most)), "accepted") << words;
  EXPECT_THAT(std::string(attempt(most + 1)), HasSubstr(words));
}

inline std::string repeated(const std::string& text, std::size_t times) {
  std::string all;
  for (; times > 0; --times) all += text;
  return all;
}

}  // namespace ludo
