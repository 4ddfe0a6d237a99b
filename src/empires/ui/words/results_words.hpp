#pragma once

#include <string>

#include "empires/game/arena.hpp"

namespace ludo::empires {

/// A match's results for people: by bot, victory, place in the turn order and civilisation.
std::string results_text(const ArenaPlan& plan, const MatchResults& results);

}  // namespace ludo::empires
