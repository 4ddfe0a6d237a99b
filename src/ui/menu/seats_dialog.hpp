#pragma once

#include "game/model/game.hpp"
#include "ui/menu/seat_editor.hpp"

namespace ludo {

/// A SeatEditor that opens over a game.
class SeatsDialog {
public:
  /// For the colours that are played here. `people` are on offer too.
  SeatsDialog(const Game& game, ColourSet colours, const std::vector<std::string>& people);
  /// `help` is for the button that closes the dialog.
  SeatsDialog(SeatEditor editor, std::optional<Colour> on_turn, std::string help);

  /// Returns `seats` with the dialog's changes.
  Seats applied_to(Seats seats) const;
  /// Whether the input is part of a name, and so no command.
  bool takes(const Input& input) const {
    return form_.is_typing() || editor_.begins_name(form_, form_.cursor, input);
  }

  /// Returns whether the dialog stays open.
  bool update(const Input& input);
  Grid draw(Size window, const Theme& theme) const;

private:
  std::vector<FormRow> rows() const;

  Seats before_;
  SeatEditor editor_;
  std::string help_;
  Form form_;
};

}  // namespace ludo
