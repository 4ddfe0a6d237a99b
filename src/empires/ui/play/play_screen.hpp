// The screen on which Empires is played. It holds the game, and lets the bots go on as time passes.
#pragma once

#include "empires/ui/menu/start_screen.hpp"
#include "empires/ui/prompt/prompt.hpp"
#include "empires/ui/words/lessons.hpp"
#include "game/config/settings.hpp"
#include "ui/kit/key_guard.hpp"

namespace ludo::empires {

enum class Pane : std::uint8_t { map, city, tracks, race };

struct PlayScreen {
  /// A click on a unit is a pick of this item, plus the unit's slot.
  static constexpr int first_unit_item = 1000;

  PlayScreen(Game played, Settings wanted, bool explains)
      : game(std::move(played)), settings(std::move(wanted)), tutorial(game, explains) {}

  bool is_guarded() const { return settings.speed != Speed::instant; }
  bool shows_result() const { return game.world().is_over && !battle; }
  /// Whose empire the panes show.
  Colour viewer() const;

  Game game;
  Settings settings;
  Tutorial tutorial;
  Size window = usual_window;
  std::string message;  ///< it stands until the next key
  std::optional<std::string> save_trouble;

  std::optional<Prompt> prompt;
  std::optional<Topic> lesson;
  std::optional<Battle> battle;  ///< one that a person was in; it waits to be read
  std::optional<TextPage> page;
  std::optional<SeatsDialog> seats;
  std::optional<Pane> pane;    ///< asked for, in place of the one that suits the phase
  Slot city = capital_slot;    ///< in that pane
  mutable int top_choice = 0;  ///< only drawing knows how many fit

  Time next_step = {};
  std::optional<int> hurried_round;
  bool paused = false;
  std::optional<Key> warned_against;  ///< the key that would leave at a cost

  KeyGuard guard;
  /// A key that comes twice may be held. Its choice is taken at this time, if no third follows.
  std::optional<Time> choose_at;
  std::optional<Colour> keyboard;  ///< whose it is
  bool handing_over = false;       ///< they have done nothing with it yet
  bool has_waited = true;          ///< the last key may have been meant to hurry the bots
};

/// It asks for a `Rematch`, or for the menu.
Effects update(PlayScreen& screen, const Input& input, Time now);
Grid draw(const PlayScreen& screen, const Theme& theme);

/// The part of update() that answers a key or a click.
Effects take_press(PlayScreen& screen, const Input& input, Time now);
void take_highlighted(PlayScreen& screen, Time now);
/// After orders were given. Drops the prompt, and holds up a battle that a person was in.
void note_orders(PlayScreen& screen, Time now);

}  // namespace ludo::empires
