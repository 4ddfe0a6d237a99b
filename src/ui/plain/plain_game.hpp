// A game line by line, for screen readers and pipes.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "game/game.hpp"
#include "ui/kit/screen.hpp"

namespace ludo {

/// What to print, and what to do after that.
struct Reply {
  enum class Next : std::uint8_t {
    read_line,  ///< the text ends in a prompt
    submit,
    proceed,
    pause_and_proceed,  ///< there is something to take in
    quit,
  };

  std::string text;
  Next next;
  std::optional<Submission> submission = std::nullopt;
};

class PlainGame {
public:
  /// With `bell`, the text rings it when a person's turn comes.
  explicit PlainGame(Game game, bool bell = false) : game_(std::move(game)), bell_(bell) {}

  Reply start() const;
  Reply on_event(const Event& event);
  Reply on_refusal(Refusal refusal) const;
  /// The answer to a prompt.
  Reply on_line(std::string_view line);

private:
  Reply go_on(std::string text) const;
  Reply ask(std::string text) const;
  Reply submitting(const Action& action) const;
  std::string how_to_roll() const;
  std::string call_to_roll() const;
  Reply on_seat_line(std::string_view rest, const std::optional<Seats>& warned_of);
  Result<Colour> colour_called(std::string_view word) const;
  Reply on_roll_line(std::string_view word) const;
  Reply on_move_line(std::string_view word) const;
  Reply not_understood(std::string_view word, const std::string& advice) const;

  Game game_;
  bool bell_;
  std::optional<Seats> warned_of_;  ///< what the last line asked for, if it left no person
};

}  // namespace ludo
