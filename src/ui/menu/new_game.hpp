// Choosing the players and the rules of a game.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "game/config/settings.hpp"
#include "ui/menu/house_rules.hpp"
#include "ui/menu/seat_editor.hpp"
#include "ui/screen.hpp"

namespace ludo {

struct SavedRules {
  std::string name;
  Result<Rules> rules;  ///< or why their file can't be read
};

struct NewGame {
  /// Rules that can be chosen.
  struct RulesChoice {
    std::string name;
    std::string summary;
    Result<Rules> rules;
    bool is_saved = false;
    std::optional<int> rolls = std::nullopt;  ///< in a typical game
  };

  NewGame(const Setup& suggested, const std::vector<SavedRules>& saved, Speed pace,
          SeatEditor::Mode mode = SeatEditor::Mode::new_game);

  bool is_hosting;  ///< then seats may be remote, and the dice are the table's
  SeatEditor players;
  Variant variant;
  DiceMode dice;
  Speed speed;
  std::vector<RulesChoice> choices;
  std::size_t choices_timed = 0;  ///< how many `choices` have `rolls` for these players
  Size window = usual_window;
  Form form;
  std::optional<HouseRules> house_rules;
};

Effects update(NewGame& screen, const Input& input, Time now);
Grid draw(const NewGame& screen, const Theme& theme);

}  // namespace ludo
