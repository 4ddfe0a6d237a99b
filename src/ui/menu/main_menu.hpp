// The first screen.
#pragma once

#include <optional>

#include "game/recent_games.hpp"
#include "ui/kit/form.hpp"

namespace ludo {

struct MainMenu {
  std::optional<RecentGame> unfinished;
  Size window = usual_window;
  Form form = Form();
};

Effects update(MainMenu& menu, const Input& input, Time now);
Grid draw(const MainMenu& menu, const Theme& theme);

}  // namespace ludo
