#pragma once

#include <variant>

#include "ui/menu/games_screen.hpp"
#include "ui/menu/main_menu.hpp"
#include "ui/menu/new_game.hpp"
#include "ui/menu/settings_screen.hpp"
#include "ui/network/host_screen.hpp"
#include "ui/network/join_screen.hpp"
#include "ui/network/lobby_screen.hpp"
#include "ui/review/review_screen.hpp"
#include "ui/table/game_screen.hpp"
#include "ui/table/replay_screen.hpp"

namespace ludo {

/// One of the screens, in a window of any size. In one that is too small it shows a notice, and
/// takes no key but q.
struct AnyScreen {
  std::variant<MainMenu, NewGame, GamesScreen, SettingsScreen, TextPage, GameScreen, ReplayScreen,
               ReviewScreen, HostScreen, JoinScreen, LobbyScreen>
      screen;
  Size window = usual_window;
};

Effects update(AnyScreen& any, const Input& input, Time now);
Grid draw(const AnyScreen& any, const Theme& theme);

}  // namespace ludo
