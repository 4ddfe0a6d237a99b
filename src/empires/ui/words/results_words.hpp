#pragma once

#include <string>

#include "empires/game/arena.hpp"

namespace ludo::empires {

/// A match's results for people: by bot, by victory and by place in the turn order.
std::string results_text(const ArenaPlan& plan, const MatchResults& results);

}  // namespace ludo::empires
