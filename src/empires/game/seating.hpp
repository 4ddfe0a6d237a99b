// Who may play Empires.
#pragma once

#include <optional>
#include <string_view>

#include "base/error.hpp"
#include "empires/bots/bot.hpp"
#include "game/model/setup.hpp"

namespace ludo::empires {

inline constexpr std::string_view any_civilisation = "any";

/// None for a person, or for a bot that doesn't play Empires.
std::optional<BotLevel> level_of(const Seat& seat);

Result<> check_seating(const Seats& seats);

/// A list such as "human:Ada,medium,empty,hard". Two seats are red and yellow.
Result<Seats> read_seating(std::string_view text);

/// Refuses a civilisation that two colours have.
Result<Civilisations> check_civilisations(const Civilisations& civilisations);

/// A list such as "rome,any,china", for the seats that are taken, clockwise from red. Seats past
/// its end get any.
Result<Civilisations> read_civilisations(std::string_view text, ColourSet seated);
/// What read_civilisations reads.
std::string civilisations_text(const Civilisations& civilisations, ColourSet seated);

/// The seats of a game that has begun, with `colour` handed to a seat such as "human:Ada".
Result<Seats> with_seat(Seats seats, Colour colour, std::string_view text);

/// The seats with the same people, and the nearest bot of Empires for each of Ludo's bots.
Seats seating_like(Seats seats);

}  // namespace ludo::empires
