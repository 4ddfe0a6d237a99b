// Driving the form for a new game.
#pragma once

#include "support/check.hpp"
#include "ui/screens.hpp"

namespace ludo::test {

inline User<NewGame> new_game(const char* rules = "classic",
                              const char* seats = "human,snail,duck,hare",
                              const std::vector<SavedRules>& saved = {}) {
  return User(NewGame(setup_of(rules, seats), saved, Speed::normal));
}

inline Setup started_by(User<NewGame>& user) {
  return request_of<StartGame>(user.press('s')).setup;
}

/// Goes down to the row with that text.
inline void go_to(User<NewGame>& user, std::string_view text) {
  for (int row = 0; row < 50 && !contains(user.cursor_row(), text); ++row) user.send(Key::down);
  REQUIRE(contains(user.cursor_row(), text));
}

}  // namespace ludo::test
