// Who sits where.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/error.hpp"
#include "game/model/setup.hpp"

namespace ludo {

/// Reads a list such as "human:Ada,medium,empty,easy", in colour order. Two seats are red and
/// yellow, unless the game starts from a position: then a short list takes the position's colours.
Result<Seats> read_seats(std::string_view text, const std::optional<Position>& position,
                         const std::vector<std::string>& outside_bots = {});

/// Reads one seat of a list, such as "human:Ada" or "medium". An outside bot's name wins over a
/// built-in bot that yields it.
Result<Seat> read_seat(std::string_view text, const std::vector<std::string>& outside_bots = {});

/// What a list of seats may hold.
std::vector<std::string> seat_words();

/// One person, and a medium bot for each other colour.
Seats default_seats(const std::optional<Position>& position);

/// The name of the first person in the seats; empty if there is no person.
std::string first_name_in(const Seats& seats);
/// A person of that name, and every other colour remote.
Seats hosting_seats(const std::string& name, const std::optional<Position>& position);
/// The same rules, for the setup's first person and guests.
Setup setup_for_hosting(Setup setup);

/// Whether the seats suit the rules and the position.
Result<> check_seats(const Setup& setup);
/// Like check_seats, but some seats may still be open.
Result<> check_lobby_seats(Setup setup);

}  // namespace ludo
