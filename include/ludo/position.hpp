// Where the pawns stand and whose roll it is.
#pragma once

#include <array>
#include <compare>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "ludo/board.hpp"
#include "ludo/hand.hpp"
#include "ludo/rules.hpp"
#include "ludo/small.hpp"

namespace ludo {

using ColourList = SmallList<Colour, all_colours.size()>;
using PawnList = SmallList<Progress, max_pawns>;

/// The two pawns of a blockade that stood when the dice were rolled.
struct PartedPair {
  Progress rear = yard;
  Progress front = yard;

  friend constexpr auto operator<=>(const PartedPair&, const PartedPair&) = default;
};

using PartedList = SmallList<PartedPair, max_pawns / 2>;

/// The state of a game before a roll, or between the moves of one. It is a small value, and only
/// this library changes it. A default-constructed position has no seats and no turn.
class Position {
public:
  ColourSet seated() const { return seated_; }
  /// The progress of each of a colour's pawns, ascending; none for an empty seat.
  PawnList pawns(Colour colour) const {
    PawnList list;
    const int count = seated_.contains(colour) ? pawn_count_ : 0;
    for (int i = 0; i < count && i < max_pawns; ++i) list.push_back(pawns_[colour][i]);
    return list;
  }
  /// Empty once the game is over.
  std::optional<Colour> turn() const { return turn_; }
  /// The sixes or doubles rolled in a row, counted only where a third is not played.
  int sixes() const { return sixes_; }
  /// The tries at entering used in this turn.
  int tries() const { return tries_; }
  /// The steps that the colour on turn must play before anyone rolls.
  Hand steps() const { return steps_; }
  /// With steps in hand: whether the colour rolls again when they are gone.
  bool again() const { return again_; }
  /// With `third_six=send_last`: the pawn that a third six would send to the yard.
  std::optional<Progress> last() const {
    return last_ != yard ? std::optional<Progress>(last_) : std::nullopt;
  }
  /// On board 68 with two dice, while steps are in hand: the mover's blockades at the roll,
  /// ascending. No such pair may come together again before the next roll.
  PartedList parted() const {
    PartedList pairs;
    for (std::size_t i = 0; i < parted_.size() && parted_[i] != yard; i += 2)
      pairs.push_back({parted_[i], parted_[i + 1]});
    return pairs;
  }
  /// With `entry_capture=when_full`: whether that pawn came second to a start square that two
  /// colours share.
  bool came_later(Colour colour, Progress progress) const {
    return (later_ & later_bit(colour, progress)) != 0;
  }
  /// With `capture_first`: the colours that have captured.
  ColourSet caught() const { return caught_; }
  /// The colours that have finished, in the order in which they finished.
  const ColourList& done() const { return done_; }

  friend bool operator==(const Position&, const Position&) = default;

private:
  friend class PositionEditor;  // internal to the library

  /// Fills the places of pawns that are not in the game. It is beyond every progress.
  static constexpr std::int8_t no_pawn = 126;
  using Places = std::array<std::int8_t, max_pawns>;
  static constexpr Places no_pawns{no_pawn, no_pawn, no_pawn, no_pawn};

  /// A bit for each colour on each start square of board 68, and none for another progress.
  static constexpr unsigned later_bit(Colour colour, Progress progress) {
    constexpr Track track = track_of(Board::ring68);
    if (!track.on_ring(progress) || progress % track.quarter() != start_square) return 0;
    return 1U << ((4 * static_cast<int>(colour)) + (progress / track.quarter()));
  }

  PerColour<Places> pawns_{{no_pawns, no_pawns, no_pawns, no_pawns}};
  Hand steps_;
  ColourSet seated_;
  ColourSet racing_;  ///< seated and not done
  ColourList done_;
  std::optional<Colour> turn_;
  std::uint8_t pawn_count_ = 0;
  std::uint8_t sixes_ = 0;
  std::uint8_t tries_ = 0;
  bool again_ = false;
  std::int8_t last_ = yard;
  Places parted_ = {};
  std::uint16_t later_ = 0;
  ColourSet caught_;
};

/// Two to four colours are `seated` (four with teams), and `first` is one of them.
Position start_position(const Rules& rules, ColourSet seated, Colour first);

/// The winning colour, or both partners; empty while nobody has won.
ColourSet winners(const Rules& rules, const Position& position);

/// Why a text is not a position. Later versions may add causes.
struct PositionError {
  enum class Cause : std::uint8_t {
    not_a_field,  ///< `word` is not KEY=VALUE
    unknown_key,
    repeated_key,
    not_a_number,
    out_of_range,  ///< `word` is above `limit`, or below `least`
    unknown_colour,
    too_few_colours,
    teams_need_four,
    wrong_pawn_count,  ///< `limit` pawns are needed
    stacked,           ///< `word` is the progress, here and in the next three
    stack_too_high,
    stacked_on_start,
    stacked_at_home,
    not_seated,  ///< `word` is the colour, here and in the next four
    done_twice,  ///< or twice in another `key`
    done_too_soon,
    missing_from_done,
    turn_of_finished,
    turn_missing,
    turn_after_end,
    unused_field,    ///< the rules have no use for `key`
    no_such_step,    ///< `word` is the step
    too_many_steps,  ///< `limit` is the most
    needs_steps,
    needs_sixes,
    no_such_pawn,  ///< `word` is what `key` has for a pawn
    square_full,   ///< `word` is the progress
  };

  Cause cause = Cause::not_a_field;
  std::string key = {};   ///< the field at fault, if there is one
  std::string word = {};  ///< the part of the field that is wrong
  int limit = 0;
  int least = 0;
};

/// Reads a line such as "red=0,0,5,57 yellow=0,12,12,30 turn=red sixes=1" and checks it against the
/// rules. Letter case, stray spaces and the order of fields and pawns don't matter. If the text is
/// no valid position, `*error` gets the reason, unless `error` is null.
std::optional<Position> parse_position(const Rules& rules, std::string_view text,
                                       PositionError* error = nullptr);

std::string to_string(const Position& position);

}  // namespace ludo
