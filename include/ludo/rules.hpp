// A variant of Ludo is a set of option values. docs/rules.md explains each one.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "ludo/board.hpp"
#include "ludo/small.hpp"

namespace ludo {

inline constexpr int max_pawns = 4;

enum class FirstPlayer : std::uint8_t { random, highest_roll };
enum class Bonus : std::uint8_t { six, capture, goal, any_double };
enum class ThirdSix : std::uint8_t { forfeit, play, send_last, send_foremost };
enum class Stacking : std::uint8_t { none, free, protected_pair, blockade };
enum class OnProtected : std::uint8_t { share, forbid, backfire };
enum class Overshoot : std::uint8_t { forbid, bounce };
enum class EntryCapture : std::uint8_t { never, when_full, always };

/// The defaults are the classic rules. Every function that takes rules expects valid ones.
/// Later versions may add values, and at the end options whose defaults change no game.
struct Rules {
  Board board = Board::ring52;
  int pawns = max_pawns;
  std::optional<int> pawns_to_win = std::nullopt;  ///< all pawns, if empty
  bool start_out = false;
  FirstPlayer first_player = FirstPlayer::highest_roll;  ///< for the caller, who has the dice
  SmallSet<int> entry_rolls = {6};
  int entry_tries = 1;
  SmallSet<Bonus> roll_again_on = {Bonus::six};
  ThirdSix third_six = ThirdSix::forfeit;
  Stacking stacking = Stacking::blockade;
  int max_stack = max_pawns;
  bool blockade_stops_owner = false;
  bool stack_on_start = true;
  SmallSet<int> safe_squares = {};  ///< in the first quarter; the other quarters repeat it
  bool own_start_safe = false;
  SmallSet<int> star_squares = {};  ///< given like safe_squares
  OnProtected on_protected = OnProtected::share;
  Overshoot overshoot = Overshoot::forbid;
  bool finish_jump = true;
  bool must_enter = false;
  bool must_capture = false;
  bool teams = false;
  bool play_on = false;
  int pawns_out = 1;  ///< how many `start_out` puts on the start square
  bool save_sixes = false;
  bool capture_first = false;
  int capture_bonus = 0;  ///< the length of a further step: 0, 10 or 20
  int goal_bonus = 0;     ///< given like capture_bonus
  bool capture_goes_home = false;
  bool all_out_bonus = false;
  bool open_blockade = false;
  EntryCapture entry_capture = EntryCapture::never;
  bool clear_start = true;
  int dice_count = 1;
  bool entry_sum = false;

  friend bool operator==(const Rules&, const Rules&) = default;
};

/// The preset of that name, such as "italian", in any letter case.
std::optional<Rules> preset_rules(std::string_view name);

/// Whether every option is in range and none contradicts another.
bool is_valid(const Rules& rules);

/// True for a colour and itself, and for partners.
constexpr bool same_side(const Rules& rules, Colour a, Colour b) {
  return a == b || (rules.teams && static_cast<int>(a) % 2 == static_cast<int>(b) % 2);
}

}  // namespace ludo
