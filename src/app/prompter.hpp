#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "base/error.hpp"
#include "base/line_buffer.hpp"

namespace ludo {

/// A listener can't tell when the bots are done, and an Enter that was meant to hurry them must
/// not answer the prompt that follows. Words go into `lines`, and all that a script sends is kept.
void drop_early_enters(LineBuffer& lines);

/// Questions and answers on standard output and input, until either ends or the person quits.
class Prompter {
public:
  using Reader = std::function<Result<>(std::string_view line)>;

  explicit Prompter(bool ascii) : ascii_(ascii) {}

  void say(const std::string& text);
  /// Asks until the reader takes a line. Returns false if the person goes back or leaves instead.
  bool ask(const std::string& question, std::string_view prompt, const Reader& reader);
  void drop_early_enters() { ludo::drop_early_enters(lines_); }
  /// For a game that goes on with the input.
  LineBuffer hand_over() { return std::exchange(lines_, {}); }

  void end(Result<> result);
  bool has_ended() const { return result_.has_value(); }
  Result<> result() const { return result_.value_or(Result<>()); }

private:
  std::optional<std::string> next_line();

  bool ascii_;
  LineBuffer lines_;
  std::optional<Result<>> result_;
};

}  // namespace ludo
