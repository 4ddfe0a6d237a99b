// Who sits where.
#pragma once

#include <optional>
#include <string_view>

#include "base/error.hpp"
#include "game/setup.hpp"

namespace ludo {

/// Reads a list such as "human:Ada,medium,empty,easy", in colour order. Two seats are red and
/// yellow, unless the game starts from a position: then a short list takes its colours.
Result<Seats> read_seats(std::string_view text, const std::optional<Position>& position);

/// One person, and a medium bot for each other colour.
Seats default_seats(const std::optional<Position>& position);

/// Whether the seats suit the rules and the position.
Result<> check_seats(const Setup& setup);

}  // namespace ludo
