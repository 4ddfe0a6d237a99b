// What a screen may ask of a table over the network.
#pragma once

#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "game/table/online_status.hpp"

namespace ludo {

struct Say {
  std::string text;
};

/// Moves one of the sender's own players to an open colour, in the lobby.
struct ChangeColour {
  Colour from;
  Colour to;
};

/// In the lobby the owner opens, empties or gives a bot a seat that no person has. In a game,
/// players hand their own seats to a bot, and take them back.
struct SetSeat {
  Colour colour;
  Seat seat;
};

/// Bots take the seats that are still open.
struct StartNow {};

/// The owner gives a vacant seat to a watcher, in the lobby or in a game.
struct GiveSeat {
  Colour colour;
  int watcher;  ///< a Watcher::id
};

/// A player whose time has run out has pressed a key.
struct StillHere {};

using LobbyRequest = std::variant<Say, ChangeColour, SetSeat, StartNow, GiveSeat, StillHere>;

/// What it takes to open a table. The `human` seats are those at the opener's keyboard.
struct TablePlan {
  Setup setup = {};
  TableOptions options = {};
  std::string code = {};  ///< if empty, a code is made up
  bool starts_when_full = false;
};

/// What it takes to come to a table.
struct Invitation {
  std::string address = {};
  std::string code = {};
  std::vector<std::string> names = {""};  ///< of the people at this keyboard
  bool watches = false;
};

/// Takes the address and the code from a text that holds a whole "ludo join" command. Returns
/// whether the text holds one.
bool take_join_command(Invitation& invitation, std::string_view text);

}  // namespace ludo
