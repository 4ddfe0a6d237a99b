#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "app/line_input.hpp"
#include "base/error.hpp"

namespace ludo {

/// Questions and answers on standard output and input, until either ends or the person quits.
class Prompter {
public:
  using Reader = std::function<Result<>(std::string_view line)>;

  explicit Prompter(bool ascii) : ascii_(ascii) {}

  void say(const std::string& text);
  /// Asks until the reader takes a line. Returns false if the person goes back or leaves instead.
  bool ask(const std::string& question, std::string_view prompt, const Reader& reader);
  /// Asks, at a terminal, whether to go on from a copy of a game that another program holds.
  bool wants_copy();
  /// For a game that goes on with the input.
  LineInput& input() { return input_; }

  void end(Result<> result);
  bool has_ended() const { return result_.has_value(); }
  Result<> result() const { return result_.value_or(Result<>()); }

private:
  void write(const std::string& text);
  std::optional<std::string> next_line();

  bool ascii_;
  LineInput input_;
  std::optional<Result<>> result_;
};

/// Prompter::wants_copy, where there is no prompter yet.
bool person_wants_copy();

}  // namespace ludo
