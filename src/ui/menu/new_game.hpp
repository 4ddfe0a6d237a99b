// Choosing the players and the rules of a game.
#pragma once

#include <optional>
#include <vector>

#include "game/config/settings.hpp"
#include "game/stats/family.hpp"
#include "ui/menu/house_rules.hpp"
#include "ui/menu/rules_choices.hpp"
#include "ui/menu/seat_editor.hpp"
#include "ui/screen.hpp"

namespace ludo {

struct NewGame {
  /// What can open over the form, besides a seat's list and the house rules.
  enum class List : std::uint8_t { none, rules, head_start };

  /// The rolls of a typical game, which take a few milliseconds to find.
  struct Lengths {
    Rules rules;
    ColourSet seated;
    int full_rolls;
    int short_rolls;
  };

  NewGame(const Setup& suggested, const std::vector<SavedRules>& saved, Speed pace,
          SeatEditor::Mode mode = SeatEditor::Mode::new_game);

  Setup setup() const;

  /// Then seats may be remote, the dice are the table's, and nobody has a head start.
  bool is_hosting;
  SeatEditor players;
  RulesChoices choices;
  Variant variant;  ///< of the full game
  bool is_short;
  DiceMode dice;
  PerColour<int> head_start;
  Speed speed;
  Family family;
  std::optional<Lengths> lengths;

  Size window = usual_window;
  Form form;
  List list = List::none;
  Form list_form;
  std::optional<HouseRules> house_rules;
};

Effects update(NewGame& screen, const Input& input, Time now);
Grid draw(const NewGame& screen, const Theme& theme);

// These are in new_game_rows.cpp.

inline constexpr int new_game_first_seat_row = 2;

enum class NewGameItem : std::uint8_t {
  start,
  next_opponents,
  gap,
  seat,
  rules,
  full,
  shorter,
  house_rules,
  head_start,
  dice
};

/// The form's rows, and what each is for.
struct NewGameRows {
  std::vector<NewGameItem> items;
  std::vector<FormRow> rows;
};

NewGameRows new_game_rows(const NewGame& screen);
/// The rows of the list that is open. Those of a head start are one for each person.
std::vector<FormRow> new_game_list_rows(const NewGame& screen);

}  // namespace ludo
