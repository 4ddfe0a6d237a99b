// Results and dice over many games.
#pragma once

#include <map>
#include <span>
#include <string>
#include <vector>

#include "game/stats/summary.hpp"

namespace ludo {

struct RatedGame {
  std::string started;
  SkillTally skill;
};

SkillTally skill_over(std::span<const RatedGame> games);
/// The ladder's bot that a person has played like in their latest games. `games` is not empty.
std::string_view plays_like(std::span<const RatedGame> games);

/// A bot that sits in several seats of a game has one game, and a win if any of them won.
struct PlayerRecord {
  std::string name;
  bool human = false;
  bool shadows_built_in = false;  ///< as in Seat
  int games = 0;  ///< finished games; only the dice tallies count unfinished ones too
  int wins = 0;
  int caught = 0;
  int lost = 0;
  int streak = 0;  ///< wins in a row, up to the latest game
  int best_streak = 0;
  int games_with_undo = 0;
  int games_with_hints = 0;
  int games_with_head_start = 0;            ///< the player's own
  std::vector<RatedGame> rated_games = {};  ///< a person's games with a rating, the oldest first
  DiceTally dice = {};
  DiceTally real_dice = {};
  std::map<std::string, int> victories = {};  ///< the wins in Empires, by Summary::victory
};

struct CivilisationRecord {
  int games = 0;
  int wins = 0;
};

struct Records {
  std::string rules;  ///< empty for all rules together
  int games = 0;
  int draws = 0;
  int unfinished = 0;
  std::vector<PlayerRecord> players = {};  ///< people first, then by games played
  std::map<std::string, CivilisationRecord> civilisations = {};
};

struct Statistics {
  Records overall;
  std::vector<Records> by_rules;  ///< the most played first
  bool seeds_repeat = false;      ///< rolls were left out, since a player had them twice
  Records empires = {};           ///< the fields above are for Ludo alone
};

/// Practice games are left out, and of a game from a set-up position only the dice count. Games
/// count in the order they were started. Each copy that was played on has its own result, but only
/// the longest copy's dice count, since copies share their dice. A file's duplicate counts once.
/// Of a player's games with one seed, the program's dice count only in that with their most rolls.
Statistics statistics_of(std::vector<Summary> games);

/// For a page that someone opens to see who wins: nobody is graded unless they ask.
Statistics without_grades(Statistics statistics);

/// One line, the same in every language. docs/statistics.md gives the format.
std::string statistics_json(const Statistics& statistics);

}  // namespace ludo
