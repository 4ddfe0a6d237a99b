// From a seat to the bot that plays it.
#pragma once

#include <string>
#include <vector>

#include "base/error.hpp"
#include "bots/roster.hpp"
#include "game/model/setup.hpp"

namespace ludo {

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

}  // namespace ludo
