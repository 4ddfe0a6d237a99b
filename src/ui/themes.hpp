#pragma once

#include "game/config/settings.hpp"
#include "ui/kit/theme.hpp"

namespace ludo {

/// The nearest to the named theme that the terminal can show.
Theme make_theme(ThemeName name, ColourDepth depth, bool ascii);

}  // namespace ludo
