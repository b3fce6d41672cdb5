#pragma once

#include <cereal/cereal.hpp>
#include <string>
#include <string_view>

namespace ludo {

/// Who gives a seat's orders. It is parsed once from the text that people type and files keep.
class PlayerSpec {
 public:
  enum class Kind : std::uint8_t {
    human,    // human
    bot,      // bot:NAME, which is built in
    command,  // cmd:WORDS
    jar,      // jar:FILE
    unknown
  };

  PlayerSpec() = default;
  // Implicit, so that a flag's value or a literal can be given as it is.
  PlayerSpec(std::string text);
  PlayerSpec(const char* text) : PlayerSpec(std::string(text)) {}
  static PlayerSpec bot(std::string_view name) { return "bot:" + std::string(name); }

  Kind kind() const { return kind_; }
  bool is_human() const { return kind_ == Kind::human; }
  bool is_bot() const { return kind_ == Kind::bot; }
  bool is_program() const { return kind_ == Kind::command || kind_ == Kind::jar; }
  /// What follows the colon: a bot's name, a command or a jar's path.
  std::string argument() const { return text_.substr(text_.find(':') + 1); }
  const std::string& text() const { return text_; }

  bool operator==(const PlayerSpec&) const = default;

  template <class Archive>
  void save(Archive& ar) const {
    ar(text_);
  }
  template <class Archive>
  void load(Archive& ar) {
    ar(text_);
    *this = PlayerSpec(std::move(text_));
  }

 private:
  std::string text_ = "human";
  Kind kind_ = Kind::human;
};

}  // namespace ludo
