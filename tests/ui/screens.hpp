// Driving screens, and reading their grids.
#pragma once

#include <algorithm>
#include <chrono>
#include <stdexcept>
#include <string>

#include "base/text/text.hpp"
#include "game/table/online_requests.hpp"
#include "support/games.hpp"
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
#include "ui/themes.hpp"

namespace ludo::test {

using namespace std::chrono_literals;

using AnyScreen = OneScreenOf<MainMenu, NewGame, GamesScreen, ResumeScreen, SettingsScreen,
                              PageScreen, GameScreen, ReplayScreen, ReviewScreen, PuzzleScreen,
                              HostScreen, JoinScreen, LobbyScreen>;

inline const Theme& full_theme() {
  static const Theme theme = make_theme(ThemeName::standard, ColourDepth::full, false);
  return theme;
}

/// Each theme at each depth of colour, with and without ASCII.
inline std::vector<Theme> every_theme() {
  std::vector<Theme> themes;
  for (std::size_t name = 0; name < theme_words.size(); ++name) {
    for (const ColourDepth depth : {ColourDepth::direct, ColourDepth::full, ColourDepth::eight}) {
      for (const bool ascii : {false, true})
        themes.push_back(make_theme(static_cast<ThemeName>(name), depth, ascii));
    }
  }
  return themes;
}

inline std::string text_of(const Grid& grid) {
  std::string text;
  for (int y = 0; y < grid.size().height; ++y) text += grid.row_text(y) + "\n";
  return text;
}

/// Where the text first stands.
inline Point place_of(const Grid& grid, std::string_view text) {
  for (int y = 0; y < grid.size().height; ++y) {
    const std::string row = grid.row_text(y);
    if (const auto found = row.find(text); found != std::string::npos)
      return {columns_of(row.substr(0, found)), y};
  }
  throw std::runtime_error("no " + std::string(text) + " on this screen:\n" + text_of(grid));
}

/// Someone at a screen, with a clock of their own.
template <typename Screen>
struct User {
  explicit User(Screen screen) : any{std::move(screen)} { resize(usual_window); }

  Screen& screen() { return std::get<Screen>(any.screen); }
  Grid grid(const Theme& theme = full_theme()) const { return draw(any, theme); }
  std::string text() const { return text_of(grid()); }
  std::string cursor_row() const { return grid().row_text(grid().cursor.y); }

  Effects send(const Input& input) { return update(any, input, now); }
  Effects send(const GameNews& news) { return update(any, news, now); }
  Effects resize(Size window) {
    any.resize(window);
    return send(Shown{});
  }
  Effects press(char32_t letter) { return send(key_of(letter)); }
  void type(std::u32string_view letters) {
    for (const char32_t letter : letters) press(letter);
  }
  Effects click(Point point) {
    return std::visit([&](auto press) { return send(press); }, grid().click_at(point));
  }
  Effects click(std::string_view text) { return click(place_of(grid(), text)); }
  Effects wait(std::chrono::milliseconds time) {
    now += time;
    return send(Tick{});
  }

  AnyScreen any;
  Time now = {};
};

struct Viewer : User<GameScreen> {
  explicit Viewer(const Setup& setup, Speed speed = Speed::instant)
      : Viewer(Game(setup), {.speed = speed}) {}
  Viewer(const Game& game, const Settings& settings) : User(GameScreen(game, settings)) {}
};

inline constexpr std::array phone_windows{Size{46, 19}, Size{40, 24}};

/// Red has three moves with a 3, of which one catches, and Yellow has two.
inline constexpr auto three_moves = "red=0,5,20,54 yellow=0,0,8,49 turn=red";

inline Viewer choosing() {
  Viewer viewer(setup_of("classic", "human,medium", three_moves));
  viewer.send(Rolled{Colour::red, Roll{3}});
  return viewer;
}

/// A table over the network, of which those who play Red are the owner.
inline OnlineStatus online_status_of(std::string_view seats, ColourSet own,
                                     std::string_view position = "") {
  const Setup setup = setup_of("classic", seats, position);
  return {.link = OnlineStatus::Link::up,
          .addresses = {"192.0.2.1:5836", "[fd00::1]:5836"},
          .code = "K7M-4QX",
          .fingerprint = std::string(64, 'f'),
          .setup = setup,
          .presence = {.seats = setup.seats,
                       .own = own,
                       .is_owner = own.contains(Colour::red),
                       .has_begun = setup.position.has_value()}};
}

inline GameScreen screen_at_table(const OnlineStatus& online,
                                  const Settings& settings = {.speed = Speed::instant}) {
  GameScreen screen(Game(online.setup), settings);
  screen.sit_at(online);
  return screen;
}

template <typename Wanted>
Wanted request_of(const Effects& effects) {
  return effects.get<Wanted>().value();
}

/// Whether the screen asks for another screen or a file, or asks anything of a lobby.
inline bool requests(const Effects& effects) {
  return effects.has<LobbyRequest>() || std::ranges::any_of(effects, is_request);
}

/// With every game read.
inline GamesScreen games_screen_of(const std::vector<ListedGame>& games) {
  std::vector<ListedSave> saves;
  saves.reserve(games.size());
  for (const ListedGame& game : games) saves.push_back(game.save);
  GamesScreen screen(saves);
  screen.add(games);
  return screen;
}

}  // namespace ludo::test
