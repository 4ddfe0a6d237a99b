// Moments from games between bots, and someone at the screen.
#pragma once

#include <functional>

#include "empires/game/games.hpp"
#include "empires/ui/play/layout.hpp"
#include "empires/ui/play/play_screen.hpp"
#include "ui/screens.hpp"

namespace ludo::empires::test {

using namespace std::chrono_literals;
using ludo::test::full_theme;
using ludo::test::place_of;
using ludo::test::requests;
using ludo::test::text_of;

using Moment = std::function<bool(const Game&)>;

/// The first game between four bots that comes to such a moment. Ada takes the seat that must act.
inline Game game_at(const Moment& is_wanted, const Numbers& numbers = usual_numbers) {
  for (Seed seed = 1; seed < 100; ++seed) {
    for (Game game(setup_of("medium,medium,medium,medium", seed, numbers)); game.goes_on_alone();
         game.go_on()) {
      if (game.world().awaits_roll() || !is_wanted(game)) continue;
      Seats seats = game.seats();
      seats[game.world().actor()] = {Seat::Kind::human, "Ada"};
      game.change_seats(seats);
      return game;
    }
  }
  throw std::runtime_error("no game came to that");
}

/// Red is Greece, whose capital can make 2 culture.
inline Game first_turn(std::string_view seats = "human:Ada,medium") {
  Setup setup = setup_of(seats, 4);
  setup.civilisations[red] = Civilisation::greece;
  return Game(setup);
}

inline Game game_in(Phase phase, int round) {
  return game_at([=](const Game& game) {
    return game.world().round >= round && game.world().turn.phase == phase;
  });
}

/// The first that has such a label.
inline const Choice* choice_called(const Prompt& prompt, std::string_view label) {
  const auto found = std::ranges::find_if(prompt.choices, [&](const Choice& choice) {
    return choice.option().label.starts_with(label);
  });
  return found != prompt.choices.end() ? &*found : nullptr;
}

/// Where the first unit to be asked about can attack that.
inline Game game_before_attack(std::string_view target) {
  return game_at([=](const Game& game) {
    if (game.world().turn.phase != Phase::movement) return false;
    const Prompt prompt = prompt_for(game);
    const Choice* attack = choice_called(prompt, "Attack");
    return attack != nullptr && contains(attack->option().label, target);
  });
}

/// The middle of a cell of the map, in the usual window.
inline Point middle_of(Tile tile) {
  return layout_for(usual_window).pane.at((3 * tile.x) + 1, tile.y);
}

inline std::string text_in(const Grid& grid, Rect area) {
  std::string text;
  for (int y = 0; y < area.size.height; ++y) {
    for (int x = 0; x < area.size.width; ++x) text += grid.at(area.at(x, y)).text;
  }
  return text;
}

struct Player {
  explicit Player(Game played, Speed speed = Speed::instant, bool explains = false)
      : game(std::move(played)), screen(game, {.speed = speed}, explains) {
    resize(usual_window);
  }

  Player(const Player&) = delete;
  Player& operator=(const Player&) = delete;
  ~Player() = default;

  const World& world() const { return screen.game.world(); }
  Grid grid(const Theme& theme = full_theme()) const { return draw(screen, theme); }
  std::string text() const { return text_of(grid()); }

  Effects send(const Input& input) { return last = update(screen, input, now); }
  Effects resize(Size window) {
    screen.window = window;
    return send(Shown{});
  }
  /// At a person's pace.
  Effects press(Key key) {
    now += 1s;
    return send(key);
  }
  Effects press(char32_t letter) { return press(key_of(letter)); }
  void choose(std::string_view label) {
    const Choice* choice = choice_called(screen.prompt.value(), label);
    REQUIRE(choice != nullptr);
    press(choice->key.front());
  }
  void click(Point point) {
    now += 1s;
    std::visit([&](auto press) { send(press); }, grid().click_at(point));
  }
  void click(std::string_view text) { click(place_of(grid(), text)); }
  /// Until the screen has nothing more to do by itself.
  void wait() {
    while (last.has<Wake>()) {
      now = std::max(now, last.get<Wake>()->at);
      send(Tick{});
    }
  }
  /// With Enter, until the turn is another's.
  void finish_turn() {
    for (const Colour colour = world().turn.colour; world().turn.colour == colour;)
      press(Key::enter);
  }

  Game game;
  PlayScreen screen;
  Time now = {};
  Effects last;
};

}  // namespace ludo::empires::test
