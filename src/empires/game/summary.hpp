// Games of Empires in the lists and statistics that they share with Ludo's games.
#pragma once

#include "empires/game/saves.hpp"
#include "game/library/summarizer.hpp"

namespace ludo::empires {

/// The header of Empires has no id or time, so copies are known by their header, and `played`
/// stands in for the start.
Summary summary_of(const Game& game, const std::string& played);

/// Empires' own library, and the way to summarize its saves.
SaveSource own_source();

}  // namespace ludo::empires
