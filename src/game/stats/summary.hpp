// All that the statistics need of one saved game.
#pragma once

#include <string>
#include <vector>

#include "game/saves/save_file.hpp"
#include "game/stats/dice_tally.hpp"
#include "game/stats/skill.hpp"

namespace ludo {

struct SeatSummary {
  /// A person with no name goes by their colour's word. A person whose name an earlier colour has
  /// too gets their colour's word after the name.
  std::string name;
  bool human = false;
  bool shadows_built_in = false;  ///< as in Seat
  bool won = false;
  int caught = 0;  ///< pawns, or in Empires battles won
  int lost = 0;
  DiceTally dice;       ///< rolled by the program
  DiceTally real_dice;  ///< thrown by hand and typed in
  /// The last person who played the colour, even if a bot made most of its rolls; named like
  /// `name`.
  std::string person;
  int head_start = 0;
  SkillTally skill;          ///< only of a person, in a finished game
  std::string civilisation;  ///< in Empires, as a save names it
};

struct Summary {
  std::string id;
  std::string origin;
  std::string started;
  std::string rules;   ///< such as "kids", "kids pawns=3" or "ours (kids pawns=3)"
  std::string ending;  ///< the last position
  Seed seed = 0;
  bool finished = false;
  bool undone = false;
  bool hinted = false;
  bool practice = false;
  bool set_up = false;  ///< the game began from a position that someone chose
  int rolls = 0;
  std::vector<SeatSummary> seats;
  bool is_empires = false;
  int rounds = 0;            ///< of Empires
  std::string victory = {};  ///< of Empires, as the arena's JSON names it
};

/// What SeatSummary calls the player of a colour.
std::string recorded_name(const Seats& seats, Colour colour);

Summary summary_of(const SavedGame& saved);

}  // namespace ludo
