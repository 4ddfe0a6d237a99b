// Who sits where.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/error.hpp"
#include "bots/roster.hpp"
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

/// Null for a person, and for an outside bot whatever its name.
const BotKind* built_in_bot(const Seat& seat);
/// Whether the seat is a built-in bot with no net of its own, which every machine has.
bool is_stock_bot(const Seat& seat);
/// Whether the seat is a built-in bot whose name an outside bot may have too. Files mark such
/// seats.
bool needs_built_in_mark(const Seat& seat);
/// The seat of the user's own program with this name.
Seat outside_bot_seat(std::string name);

/// The bot that plays a seat which has passed check_bots(). For `slot`, see Roster::outside_player.
SeatedBot bot_for_seat(Roster& roster, const Seat& seat, int slot);

/// The names of the bots in these seats that are not built in.
std::vector<std::string> outside_bots_in(const Seats& seats);

/// Whether the roster has every bot in these seats, with any net that it names.
Result<> check_bots(Roster& roster, const Seats& seats, const Rules& rules);

/// The seats, with the built-in net in place of any net that can no longer be used. It adds a
/// notice for each such net.
Seats with_nets_at_hand(Roster& roster, Seats seats, const Rules& rules,
                        std::vector<std::string>& notices);

/// The seats with absolute paths for their nets, since a save may be resumed from another folder.
Seats with_whole_paths(Seats seats);

/// Whether the seats suit the rules and the position.
Result<> check_seats(const Setup& setup);
/// Like check_seats, but some seats may still be open.
Result<> check_lobby_seats(Setup setup);

}  // namespace ludo
