#pragma once

#include <string>

#include "game/statistics.hpp"

namespace ludo {

/// Tables of results and charts of dice, for 80 columns.
std::string statistics_text(const Statistics& statistics, bool ascii);

/// One game in a line, with the leading player first.
std::string summary_text(const Summary& summary);

}  // namespace ludo
