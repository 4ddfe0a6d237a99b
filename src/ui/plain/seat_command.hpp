#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "base/error.hpp"
#include "game/model/setup.hpp"

namespace ludo {

/// The line "seat WHO PLAYER" of plain mode, in either game. WHO is a colour or a person's name.
class SeatCommand {
public:
  /// The game's seats with one colour handed to the player that the text names.
  using Handover = std::function<Result<Seats>(Colour colour, std::string_view player)>;

  struct Outcome {
    std::string text = {};  ///< what to say, if the seats stay as they are
    std::optional<Seats> seats = std::nullopt;
  };

  /// Every line comes here first; any other command returns nullopt. A change that leaves no person
  /// must be typed twice, unless the game still prompts for bots, as with a real die.
  std::optional<Outcome> on_line(std::string_view line, const Seats& seats,
                                 const Handover& hand_over, bool prompts_for_bots = false);

private:
  std::optional<Seats> warned_of_;  ///< what the last line asked for, if it left no person
};

}  // namespace ludo
