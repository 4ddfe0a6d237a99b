// Choosing who sits where, before a game or in the middle of one.
#pragma once

#include <optional>
#include <vector>

#include "game/model/game.hpp"
#include "ui/kit/form.hpp"

namespace ludo {

FormRow seat_row(Colour colour, const Seat& seat);

class SeatEditor {
public:
  static constexpr int label_width = 14;
  static constexpr int value_width = 15;

  /// In a game that has begun, no colour can join or leave.
  enum class Mode : std::uint8_t { new_game, hosting, in_game };

  /// Only the `colours` get a row.
  SeatEditor(Seats seats, Mode mode, ColourSet colours = four_colours);

  const Seats& seats() const { return seats_; }

  /// For a game that only some of the bots can play.
  void offer_only(const std::vector<std::string>& bots);
  /// A seat that becomes a person's again gets the name that it had in `earlier`.
  void remember(const Seats& earlier);

  /// A row for each seat that can change.
  std::vector<FormRow> rows() const;
  /// The indexes in a form of the first seat's row, and of the row to go to when done.
  struct FormPlaces {
    int first_seat;
    int done;
  };
  /// Acts on a seat's row, which may begin or end the typing of a name. Enter after a name leads to
  /// the next person who has none, or else to `done`.
  void pick(Form& form, Pick pick, const Input& input, FormPlaces places);
  /// On a person's row, a capital, or a letter that does nothing else, begins a new name. Returns
  /// whether the input began a name.
  bool starts_name(Form& form, int row, const Input& input) const;

private:
  int row_after_name(int index, FormPlaces places) const;
  void step(Colour colour, Pick pick);

  Seats seats_;
  ColourList colours_;
  std::vector<Seat> seat_choices_;
  PerColour<std::string> names_;
};

/// A SeatEditor that opens over a game.
class SeatsDialog {
public:
  /// The editor's rows, and after them a button that closes the dialog.
  using Rows = std::vector<FormRow> (*)(const SeatEditor&);

  /// For the colours that are played here.
  SeatsDialog(const Game& game, ColourSet colours);
  SeatsDialog(SeatEditor editor, std::optional<Colour> on_turn, Rows rows);

  /// Returns `seats` with the dialog's changes.
  Seats applied_to(Seats seats) const;
  bool is_typing() const { return form_.is_typing(); }

  /// Returns whether the dialog stays open.
  bool update(const Input& input);
  Grid draw(Size window, const Theme& theme) const;

private:
  Seats before_;
  SeatEditor editor_;
  Rows rows_;
  Form form_;
};

}  // namespace ludo
