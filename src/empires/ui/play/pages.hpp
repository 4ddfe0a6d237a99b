// The pages that open over a game.
#pragma once

#include "empires/game/game.hpp"
#include "ui/kit/frame.hpp"
#include "ui/kit/text_page.hpp"

namespace ludo::empires {

/// The keys, the signs on the map, and the rules.
TextPage help_page(const std::vector<KeyHint>& keys, const Numbers& numbers, bool ascii);
/// With the keys of a game.
TextPage help_page(const Numbers& numbers, bool ascii);
/// The whole log, scrolled to its end.
TextPage log_page(const Game& game);
/// All that each player has.
TextPage empires_page(const World& world, const Seats& seats);

}  // namespace ludo::empires
