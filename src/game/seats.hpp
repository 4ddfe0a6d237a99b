// Who sits where.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/error.hpp"
#include "game/setup.hpp"

namespace ludo {

/// Reads a list such as "human:Ada,medium,empty,easy", in colour order. Two seats are red and
/// yellow, unless the game starts from a position: then a short list takes its colours.
Result<Seats> read_seats(std::string_view text, const std::optional<Position>& position);

/// One of such a list.
Result<Seat> read_seat(std::string_view text);

/// What a list of seats may hold.
std::vector<std::string> seat_words();

/// One person, and a medium bot for each other colour.
Seats default_seats(const std::optional<Position>& position);

/// The name of a bot in these seats that this program doesn't have.
std::optional<std::string> unknown_bot(const Seats& seats);

/// Whether the seats suit the rules and the position.
Result<> check_seats(const Setup& setup);

}  // namespace ludo
