// Running scores, head starts and the next opponent, in words.
#pragma once

#include <string>
#include <vector>

#include "game/stats/family.hpp"

namespace ludo {

/// The score of today, and then that of all days if it is another. None before the first result
/// between these players.
std::vector<std::string> tell_scores(const Family& family, const Seats& seats);

std::string tell_next_opponents(const NextOpponents& next);
/// For the key that takes the suggestion: "play Fox".
std::string next_opponents_label(const NextOpponents& next);

/// A sentence for each player who has a head start.
std::vector<std::string> tell_head_starts(const Setup& setup);

/// A sentence for each person whose colour a bot played at the end.
std::vector<std::string> tell_stand_ins(const Game& game);

}  // namespace ludo
