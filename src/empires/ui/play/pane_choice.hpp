// Which pane suits the moment, and what is marked on it.
#pragma once

#include <span>

#include "empires/ui/board/panes.hpp"
#include "empires/ui/play/play_screen.hpp"

namespace ludo::empires {

/// The ways that units went in those entries.
std::vector<Marker> trails_of(std::span<const Entry> entries, const Theme& theme);

/// Whether there is a battle to show: just fought, or an attack that awaits confirmation.
bool has_battle(const PlayScreen& screen);

/// Returns the pane that it drew, or none for a battle.
std::optional<Pane> draw_pane(Grid& grid, Rect area, const Theme& theme, const PlayScreen& screen);

}  // namespace ludo::empires
