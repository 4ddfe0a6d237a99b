#include "game/model/head_start.hpp"

#include <algorithm>

#include "base/formats/read_values.hpp"
#include "base/text/text.hpp"
#include "base/text/translate.hpp"
#include "rules/standing.hpp"
#include "rules/words.hpp"

namespace ludo {
namespace {

Result<Colour> colour_of_player(std::string_view name, const Seats& seats) {
  if (const auto colour = parse_colour(name)) return *colour;
  for (const Colour colour : all_colours) {
    if (seats[colour].is_human() && !name.empty() &&
        case_folded(seats[colour].name) == case_folded(name))
      return colour;
  }
  return bad_input(tr("{word} is no colour, and nobody who plays", "word"_a = in_quotes(name)));
}

}  // namespace

Position first_position(const Setup& setup, ColourSet seated, Colour first) {
  if (setup.position) return *setup.position;
  return start_position(setup.variant.rules, seated, first, setup.head_start);
}

Result<PerColour<int>> read_head_start(std::string_view text, const Setup& setup) {
  Setup wanted = setup;
  wanted.head_start = {};
  for (const std::string_view part : split(text, ',')) {
    if (trimmed(part).empty()) continue;
    const std::size_t sign = part.rfind('=');
    const auto colour = colour_of_player(trimmed(part.substr(0, sign)), setup.seats);
    if (!colour) return Failed(colour.error());
    const auto pawns =
        sign == std::string_view::npos
            ? 1
            : read_count(part.substr(sign + 1), 0, longest_head_start(setup.variant.rules));
    if (!pawns) return Failed(pawns.error());
    wanted.head_start[*colour] = static_cast<int>(*pawns);
  }
  return check_head_start(wanted).map([&] { return wanted.head_start; });
}

PerColour<int> head_start_for(const Seats& seats, const Setup& earlier) {
  PerColour<int> pawns;
  for (const Colour colour : all_colours) {
    const Seat& seat = seats[colour];
    const auto* moved = std::ranges::find(earlier.seats.values, seat);
    if (seat == earlier.seats[colour]) {
      pawns[colour] = earlier.head_start[colour];
    } else if (seat.is_human() && !seat.name.empty() && moved != earlier.seats.values.end()) {
      pawns[colour] = earlier.head_start.values[moved - earlier.seats.values.begin()];
    }
  }
  return pawns;
}

Result<> check_head_start(const Setup& setup) {
  if (has_head_start(setup) && setup.position)
    return bad_input(tr("a game from a position has no head start"));
  for (const Colour colour : all_colours) {
    const int pawns = setup.head_start[colour];
    if (pawns != 0 && !taken(setup.seats).contains(colour))
      return bad_input(tr("nobody plays {colour}", "colour"_a = to_string(colour)));
    const int most = longest_head_start(setup.variant.rules);
    if (pawns < 0 || pawns > most)
      return bad_input(tr("these rules allow a head start of 0 to {most}", "most"_a = most));
  }
  return {};
}

Setup with_fitting_head_start(Setup setup) {
  for (const Colour colour : all_colours) {
    int& pawns = setup.head_start[colour];
    pawns = setup.seats[colour].is_human()
                ? std::min(pawns, longest_head_start(setup.variant.rules))
                : 0;
  }
  return setup;
}

}  // namespace ludo
