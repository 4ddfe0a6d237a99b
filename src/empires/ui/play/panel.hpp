#pragma once

#include "empires/ui/play/play_screen.hpp"

namespace ludo::empires {

/// Whose turn it is, what they have, and the choices or else how everyone stands.
void draw_panel(Grid& grid, Rect area, const Theme& theme, const PlayScreen& screen);

/// Draws one row of the prompt's list of choices.
void draw_choice(Grid& grid, Rect line, const Theme& theme, const Prompt& prompt, int index);

}  // namespace ludo::empires
