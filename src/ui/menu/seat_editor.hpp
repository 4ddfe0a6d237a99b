// Choosing who sits where, before a game or in the middle of one.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "game/model/setup.hpp"
#include "ui/kit/form.hpp"

namespace ludo {

/// A few words on how a bot plays.
using BotBlurb = std::string (*)(const Seat& bot);
std::string ludo_blurb(const Seat& bot);

FormRow seat_row(Colour colour, const Seat& seat, BotBlurb blurb = ludo_blurb);

/// The seven bots that the menus offer, the weakest first.
std::vector<Seat> ladder_seats();

class SeatEditor {
public:
  static constexpr int label_width = 13;
  static constexpr int value_width = 16;

  /// In a game that has begun, no colour can join or leave.
  enum class Mode : std::uint8_t { new_game, hosting, in_game };

  /// Only the `colours` get a row.
  SeatEditor(Seats seats, Mode mode, ColourSet colours = four_colours);

  const Seats& seats() const { return seats_; }
  void set_seats(const Seats& seats) { seats_ = seats; }
  /// For a game with other bots.
  void offer_bots(std::vector<Seat> bots, BotBlurb blurb);
  /// Adds the people and the bots of those seats to the ones on offer.
  void remember(const Seats& earlier);
  void remember(const std::vector<std::string>& people);

  /// A row for each seat that can change.
  std::vector<FormRow> rows() const;

  /// The indexes in a form of the first seat's row, and of the row to go to when done.
  struct FormPlaces {
    int first_seat;
    int done;
  };
  /// Acts on a seat's row, which may open its list or end the typing of a name. Enter after a name
  /// leads to the next person who has none, or else to `done`.
  void pick(Form& form, Pick pick, const Input& input, FormPlaces places);
  /// Whether the input begins a name. Any letter does in a seat's list, and on the row of a person
  /// who has no name. On other seats' rows a capital does.
  bool begins_name(const Form& form, int row, const Input& input) const;
  /// Takes the input if it begins a name, or if a seat's list is open. `row` is the form's cursor,
  /// counted from the first seat.
  bool takes(Form& form, int row, const Input& input);
  /// The list of everyone who could take a seat, if one is open.
  std::optional<Grid> draw_list(Size window, const Theme& theme) const;

private:
  std::vector<Seat> choices_for(Colour colour) const;
  std::vector<FormRow> list_rows() const;
  void use_list(Form& form, const Input& input);
  int row_after_name(int index, FormPlaces places) const;

  Seats seats_;
  Mode mode_;
  ColourList colours_;
  std::vector<Seat> bots_ = ladder_seats();
  BotBlurb blurb_ = ludo_blurb;
  std::vector<std::string> people_;
  std::optional<Colour> listed_;  ///< the seat whose list is open
  Form list_;
};

}  // namespace ludo
