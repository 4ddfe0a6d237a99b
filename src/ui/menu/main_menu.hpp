// The first screen.
#pragma once

#include <optional>

#include "game/library/recent_games.hpp"
#include "ui/kit/form.hpp"
#include "ui/menu/pending_continue.hpp"
#include "ui/screen.hpp"

namespace ludo {

struct MainMenu {
  std::optional<RecentGame> unfinished;
  PendingContinue pending = {};
  Size window = usual_window;
  Form form = Form();
};

Effects update(MainMenu& menu, const Input& input, Time now);
Grid draw(const MainMenu& menu, const Theme& theme);

}  // namespace ludo
