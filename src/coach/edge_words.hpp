// What makes the difference between two moves, in a player's words.
#pragma once

#include <string>

#include "coach/edges.hpp"
#include "coach/why.hpp"

namespace ludo {

/// A clause like those of why_text: "keeps a guard 3 squares behind Green".
std::string edge_clause(const Edge& edge, const Names& names);

}  // namespace ludo
