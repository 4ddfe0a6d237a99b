// The part of the statistics for Empires. Each text is empty if no game of it has been played.
#pragma once

#include <string>

#include "game/stats/statistics.hpp"

namespace ludo::empires {

std::string results_tables(const Statistics& statistics, int columns);
/// With no table, for a screen reader.
std::string results_sentences(const Statistics& statistics);

}  // namespace ludo::empires
