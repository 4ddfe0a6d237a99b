// What a seat may ask for, and what can happen in a game.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "game/model/setup.hpp"
#include "ludo/moves.hpp"

namespace ludo {

/// A roll for who begins.
struct OpeningRolled {
  Colour colour;
  Roll roll;
  friend bool operator==(const OpeningRolled&, const OpeningRolled&) = default;
};

struct Began {
  Colour colour;
  friend bool operator==(const Began&, const Began&) = default;
};

struct Rolled {
  Colour colour;
  Roll roll;
  /// How the die was first thrown, if the roll is redone after the dice mode has changed.
  std::optional<DiceMode> thrown = std::nullopt;
  friend bool operator==(const Rolled&, const Rolled&) = default;
};

struct Moved {
  Colour colour;
  Progress from;
  std::optional<int> step = std::nullopt;  ///< the pawn's smallest, if none is given
  friend bool operator==(const Moved&, const Moved&) = default;
};

/// A move's step, under rules that let a pawn have several.
std::optional<int> step_to_record(const Rules& rules, const Move& move);

/// The roll or the hand had no move.
struct Passed {
  Colour colour;
  friend bool operator==(const Passed&, const Passed&) = default;
};

/// Takes back the last events that still stand. Undone, DiceChanged, SeatChanged and Hinted are
/// never taken back.
struct Undone {
  int events;
  friend bool operator==(const Undone&, const Undone&) = default;
};

struct DiceChanged {
  DiceMode dice;
  friend bool operator==(const DiceChanged&, const DiceChanged&) = default;
};

/// A person or a bot takes over a colour.
struct SeatChanged {
  Colour colour;
  Seat seat;
  std::string fault = {};  ///< what the outside bot in that seat did wrong, if that is the reason
  friend bool operator==(const SeatChanged&, const SeatChanged&) = default;
};

/// The coach helped with the choice at hand, by a hint or as the tutor.
struct Hinted {
  Colour colour;
  std::optional<Progress> stopped = std::nullopt;  ///< the pawn whose move the tutor stopped
  std::optional<int> step = std::nullopt;          ///< of that move, as in Moved
  friend bool operator==(const Hinted&, const Hinted&) = default;
};

/// `medium` takes over from an outside bot.
SeatChanged stand_in_for(Colour colour, std::string_view fault);

/// The events that lead from one seating to another.
std::vector<SeatChanged> seat_changes(const Seats& before, const Seats& after);

/// A game is its setup and a list of events. They hold only facts that the rules can't work out.
using Event = std::variant<OpeningRolled, Began, Rolled, Moved, Passed, Undone, DiceChanged,
                           SeatChanged, Hinted>;

struct RollDie {
  std::optional<Roll> typed = std::nullopt;  ///< what real dice showed
  friend bool operator==(const RollDie&, const RollDie&) = default;
};

struct PickMove {
  Progress from;
  std::optional<int> step = std::nullopt;  ///< as in Moved
  friend bool operator==(const PickMove&, const PickMove&) = default;
};

inline PickMove pick_of(const Rules& rules, const Move& move) {
  return {move.from, step_to_record(rules, move)};
}

/// Takes back the last choice that a person made, and all that followed.
struct Undo {
  friend bool operator==(const Undo&, const Undo&) = default;
};

/// Does again the next thing that a person did before an undo took it back.
struct Redo {
  friend bool operator==(const Redo&, const Redo&) = default;
};

struct UseDice {
  DiceMode dice;
  friend bool operator==(const UseDice&, const UseDice&) = default;
};

struct UseSeats {
  Seats seats;
  friend bool operator==(const UseSeats&, const UseSeats&) = default;
};

/// Asks for a hint. A screen works the hint out itself, once the table has granted this action.
struct TakeHint {
  std::optional<Progress> stopped = std::nullopt;  ///< as in Hinted
  std::optional<int> step = std::nullopt;
  friend bool operator==(const TakeHint&, const TakeHint&) = default;
};

using Action = std::variant<RollDie, PickMove, Undo, Redo, UseDice, UseSeats, TakeHint>;

/// Why an action or an event doesn't fit the game as it stands.
enum class Refusal : std::uint8_t {
  game_over,
  not_their_turn,
  not_begun,
  already_begun,
  already_rolled,
  not_rolled,
  no_such_roll,
  no_such_move,
  must_move,
  nothing_to_undo,
  nothing_to_redo,
  wrong_dice,
  seat_not_in_play,
  no_such_bot,
  unfit_net,
  // The refusals from here on arise only at a table over the network.
  not_their_seat,
  not_their_choice,
  game_begun,
  seat_taken,
  seat_unchanged,
  seats_unfit,
  not_the_owner,
  hints_off,
  undo_off,
  too_fast,
  too_many_changes,
  no_such_watcher,
  wrong_link,
  no_connection,
  not_understood,
};

/// Translated, to follow a place in an error message.
std::string describe(Refusal refusal);

}  // namespace ludo
