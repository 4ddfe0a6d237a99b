#pragma once

#include <functional>
#include <vector>

#include "empires/ui/menu/start_screen.hpp"
#include "empires/ui/play/play_screen.hpp"
#include "empires/ui/play/replay_screen.hpp"
#include "ui/menu/games_screen.hpp"
#include "ui/menu/main_menu.hpp"
#include "ui/menu/menu_pages.hpp"
#include "ui/menu/resume_screen.hpp"
#include "ui/menu/settings_screen.hpp"
#include "ui/network/host_screen.hpp"
#include "ui/network/join_screen.hpp"
#include "ui/network/lobby_screen.hpp"
#include "ui/one_screen.hpp"
#include "ui/play/game_screen.hpp"
#include "ui/play/replay_screen.hpp"
#include "ui/puzzle/puzzle_screen.hpp"
#include "ui/review/review_screen.hpp"

namespace ludo {

using AnyScreen =
    OneScreenOf<MainMenu, NewGame, GamesScreen, ResumeScreen, SettingsScreen, PageScreen,
                GameScreen, ReplayScreen, ReviewScreen, PuzzleScreen, HostScreen, JoinScreen,
                LobbyScreen, empires::StartScreen, empires::PlayScreen, empires::ReplayScreen>;

struct StackedScreen {
  AnyScreen any;
  /// For a screen that opens at once and fills as saves are read: takes one short step of that, and
  /// returns whether more is to come.
  std::function<bool(AnyScreen&)> load = {};
};

/// The open screens. The top one is shown, and that of a game is at the bottom.
class ScreenStack {
public:
  bool empty() const { return screens_.empty(); }
  AnyScreen& top() { return screens_.back().any; }
  AnyScreen& bottom() { return screens_.front().any; }

  void push(StackedScreen screen);
  void pop() { screens_.pop_back(); }
  void clear() { screens_.clear(); }
  void resize(Size window);

  bool is_loading() const { return screens_.back().load != nullptr; }
  /// One step, for the top screen.
  void load();

  template <class Screen>
  Screen* bottom_as() {
    return empty() ? nullptr : std::get_if<Screen>(&bottom().screen);
  }
  /// Null unless a game of Ludo or Empires is being played.
  PlayShell* play_shell();

private:
  std::vector<StackedScreen> screens_;
  Size window_ = usual_window;
};

}  // namespace ludo
