#pragma once

#include "empires/ui/play/play_screen.hpp"

namespace ludo::empires {

/// Whose turn it is, what they have, and the choices or else how everyone stands.
void draw_panel(Grid& grid, Rect area, const Theme& theme, const PlayScreen& screen);

/// Each player's name, and their stores where there is room.
void draw_players(Grid& grid, Rect area, const Theme& theme, const World& world, const Seats& seats,
                  Colour on_turn);

/// Draws one of the prompt's choices. Returns the number of rows used.
int draw_choice(Grid& grid, Rect area, const Theme& theme, const Prompt& prompt, int index);

}  // namespace ludo::empires
