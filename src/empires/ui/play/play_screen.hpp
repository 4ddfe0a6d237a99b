// The screen on which Empires is played. It gives the orders, and lets the bots go on as time
// passes.
#pragma once

#include "empires/ui/prompt/prompt.hpp"
#include "empires/ui/words/lessons.hpp"
#include "ui/play/play_shell.hpp"

namespace ludo::empires {

enum class Pane : std::uint8_t { map, city, tracks, race };

struct PlayScreen final : PlayShell {
  /// A click on a unit or a city is a pick of this item, plus its slot.
  static constexpr int first_slot_item = 1000;

  /// The game must outlive the screen. The screen's menu is the start screen, since Continue in the
  /// main menu would open a game of Ludo.
  PlayScreen(Game& played, Settings wanted, bool explains)
      : PlayShell(std::move(wanted), GoTo::empires), game(played), tutorial(game, explains) {
    least_window = {50, 18};
  }

  bool shows_result() const { return game.world().is_over && !battle; }
  /// For the round, the phase and the roll. The game may have gone past a battle that is shown.
  const World& moment() const { return battle ? game.history().back().before : game.world(); }
  /// Whose empire the panes show.
  Colour viewer() const;

  // The overrides are defined in play_keys.cpp.
  Effects press_own_key(Key key, Time now) override;
  Effects click(Pick pick, Time now) override;
  Effects undo(Time now) override;
  std::string undo_extent() const override;
  TextPage help() const override;
  TextPage log() const override;
  bool open_seats() override;
  Effects change_seats(const SeatsDialog& closed) override;

  Game& game;
  Tutorial tutorial;

  std::optional<Prompt> prompt;
  std::optional<Topic> lesson;
  std::optional<Battle> battle;  ///< a person's battle, shown until it is dismissed
  std::optional<Pane> pane;      ///< asked for, in place of the pane that suits the phase
  Slot city = capital_slot;      ///< shown in the city pane
  mutable int top_choice = 0;    ///< only drawing knows how many choices fit

  Time next_step = {};
  std::optional<int> hurried_round;
  /// A key that comes twice may be held. Its choice is taken at this time, unless a key follows.
  std::optional<Time> choose_at;
  bool has_waited = true;  ///< the last key may have been meant to hurry the bots
};

Effects update(PlayScreen& screen, const Input& input, Time now);
Grid draw(const PlayScreen& screen, const Theme& theme);

void take_highlighted(PlayScreen& screen, Time now);
/// After orders were given. Drops the prompt, and holds up a battle that a person was in.
void note_orders(PlayScreen& screen, Time now);

}  // namespace ludo::empires
