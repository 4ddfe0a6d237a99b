// The steps in hand, and what else a turn has in store, in a player's words.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "ludo/moves.hpp"

namespace ludo {

/// The longest first.
std::vector<std::string> step_words(Hand steps);
/// "6, 6 and 3"
std::string steps_text(Hand steps);

struct HandText {
  std::string label;  ///< "Saved:", "For the catch:"
  Hand steps;
};

/// The steps to be played, or without a roll the sixes that are saved. Nothing if that is just the
/// roll.
std::optional<HandText> hand_text(const Rules& rules, const Position& position,
                                  std::optional<Roll> roll);

/// "Ada rolled 4", or for `no_roll` "Ada plays on".
std::string tell_roll(const std::string& name, Roll roll);

/// The beginning of a sentence on a move: "Ada rolls 4", "Ada takes the 20 for the catch".
std::string step_lead(const Rules& rules, const Position& position, const Move& move,
                      const std::string& name);

/// "3", or "3+2" for both dice at once.
std::string step_text(const Rules& rules, const Position& position, const Move& move);
/// The roll that is not played: "a third six", "a third double".
std::string third_roll_text(const Rules& rules);
/// A warning of steps that wasted_steps has found.
std::string tell_waste(Hand steps);

/// The colours in the race that have yet to capture, under rules that ask for it.
ColourSet yet_to_catch(const Rules& rules, const Position& position);

/// A warning before a roll that could send a pawn back, and otherwise nothing.
std::string tell_stake(const Rules& rules, const Position& position);

}  // namespace ludo
