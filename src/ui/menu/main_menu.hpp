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

/// A step of the search for a Continue that will be the form's first row. The form says meanwhile
/// that it is looking. If it `is_shown`, its cursor stays with its row, so that the new one doesn't
/// slip under a finger that is on its way to Enter.
void step_search(UnfinishedSearch& search, Form& form, bool is_shown);

Effects update(MainMenu& menu, const Input& input, Time now);
Grid draw(const MainMenu& menu, const Theme& theme);

}  // namespace ludo
