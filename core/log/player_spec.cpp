#include "core/log/player_spec.h"

namespace ludo {

PlayerSpec::PlayerSpec(std::string text) : text_(std::move(text)), kind_(Kind::unknown) {
  if (text_ == "human") kind_ = Kind::human;
  if (text_.starts_with("bot:")) kind_ = Kind::bot;
  if (text_.starts_with("cmd:")) kind_ = Kind::command;
  if (text_.starts_with("jar:")) kind_ = Kind::jar;
}

}  // namespace ludo
