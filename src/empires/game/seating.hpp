// Who may play Empires.
#pragma once

#include <optional>
#include <string_view>

#include "base/error.hpp"
#include "empires/bots/bot.hpp"
#include "game/model/setup.hpp"

namespace ludo::empires {

/// None for a person, or for a bot that doesn't play Empires.
std::optional<BotLevel> level_of(const Seat& seat);

Result<> check_seating(const Seats& seats);

/// A list such as "human:Ada,medium,empty,hard". Two seats are red and yellow.
Result<Seats> read_seating(std::string_view text);

/// The seats of a game that has begun, with `colour` handed to a seat such as "human:Ada".
Result<Seats> with_seat(Seats seats, Colour colour, std::string_view text);

/// The seats with the same people, and the nearest bot of Empires for each of Ludo's bots.
Seats seating_like(Seats seats);

}  // namespace ludo::empires
