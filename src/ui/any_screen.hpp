#pragma once

#include "ui/kit/one_screen.hpp"
#include "ui/menu/games_screen.hpp"
#include "ui/menu/main_menu.hpp"
#include "ui/menu/new_game.hpp"
#include "ui/menu/settings_screen.hpp"
#include "ui/network/host_screen.hpp"
#include "ui/network/join_screen.hpp"
#include "ui/network/lobby_screen.hpp"
#include "ui/play/game_screen.hpp"
#include "ui/play/replay_screen.hpp"
#include "ui/review/review_screen.hpp"

namespace ludo {

using AnyScreen = OneScreenOf<MainMenu, NewGame, GamesScreen, SettingsScreen, TextPage, GameScreen,
                              ReplayScreen, ReviewScreen, HostScreen, JoinScreen, LobbyScreen>;

}  // namespace ludo
