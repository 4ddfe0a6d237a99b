// What the saved games say about the people who play here: who they are, and how they stand.
#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "game/model/game.hpp"
#include "game/stats/summary.hpp"

namespace ludo {

/// The wins of each colour's player, in the games between the same players.
struct RunningScore {
  int games = 0;
  PerColour<int> wins;  ///< of two bots of one kind, the first has them all
};

/// The same seats with each of the ladder's bots one step up or down.
struct NextOpponents {
  bool is_up;
  int in_a_row;  ///< wins or losses
  Seats seats;
  /// Of the strongest bot on the way up, or the weakest on the way down, unless it played before.
  std::optional<Colour> newcomer;
};

class Family {
public:
  /// Games count as today's from that stamp of time_now() on.
  explicit Family(std::string today_since = "") : today_since_(std::move(today_since)) {}

  /// Takes the saved games, the last played first. `played` is when that was.
  void add_earlier(const Summary& game, const std::string& played);
  /// Adds a game that has just ended, unless it is no result.
  void add_latest(const Game& game);

  /// The names of the people who played last, the latest first.
  const std::vector<std::string>& people() const { return people_; }

  /// Two or more people keep their score whichever bots play too. One person has a score against
  /// each company of bots.
  RunningScore score(const Seats& seats, bool only_today) const;

  /// After a few wins or losses in a row against these bots.
  std::optional<NextOpponents> next_opponents(const Seats& seats) const;

private:
  /// A player, as a text that is the same in every game.
  using Player = std::string;

  struct Outcome {
    std::multiset<Player> bots;
    std::set<Player> winners;
    bool is_today;
    bool people_won;
  };

  /// The people, and the bots too if there is only one person.
  using Company = std::multiset<Player>;

  const std::vector<Outcome>& outcomes_of(const Seats& seats) const;

  std::string today_since_;
  std::vector<std::string> people_;
  std::set<std::string> counted_;                     ///< so that a copy of a file counts once
  std::map<Company, std::vector<Outcome>> outcomes_;  ///< the latest first
};

}  // namespace ludo
