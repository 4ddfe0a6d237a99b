// A table over the network, as the screens see it: who is there, and what they may ask for.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "base/error.hpp"
#include "game/model/game.hpp"

namespace ludo {

/// 5836 spells LUDO on the keys of a telephone.
inline constexpr std::uint16_t usual_port = 5836;
inline constexpr int longest_chat_line = 200;  ///< in columns

/// What whoever opens a table decides, beside the rules.
struct TableOptions {
  static constexpr int longest_wait = 86'400;

  bool hints = false;  ///< allows hints, and the rest of the coach
  bool undo = false;
  int wait = 60;  ///< seconds until a bot plays for someone who is away

  friend bool operator==(const TableOptions&, const TableOptions&) = default;
};

/// What the server tells one connection about its table, whenever any of it changes.
struct Presence {
  Seats seats = {};  ///< the lobby's seats; once the game has begun, the seats that it began with
  ColourSet own = {};
  ColourSet away = {};
  std::vector<std::string> watchers = {};
  bool is_owner = false;  ///< may fill seats and start
  bool starts_when_full = false;
  bool has_begun = false;
  bool has_rematch = false;  ///< someone has opened the next table

  friend bool operator==(const Presence&, const Presence&) = default;
};

struct ChatLine {
  std::string name;
  std::optional<Colour> colour;  ///< none for someone without a seat
  std::string text;

  friend bool operator==(const ChatLine&, const ChatLine&) = default;
};

struct OnlineStatus {
  enum class Link : std::uint8_t {
    connecting,  ///< the table has not answered yet
    up,
    lost,       ///< and the client is reconnecting
    host_left,  ///< on purpose, and the client is reconnecting
    ended,      ///< for good, by the `fault`
  };

  Link link = Link::connecting;
  std::optional<Error> fault = std::nullopt;

  std::vector<std::string> addresses = {};  ///< each as HOST:PORT, the likeliest first
  std::string code = {};
  bool is_hosted_here = false;
  Setup setup = {};
  TableOptions options = {};
  Presence presence = {};

  std::vector<ChatLine> chat = {};  ///< the last lines
  std::size_t lines_said = 0;       ///< counting the lines that `chat` has dropped

  /// Grows when the game begins, and when the server's game replaces the game that was shown.
  int generation = 0;
  std::string commitment = {};
  std::optional<int> rolls_checked = std::nullopt;  ///< once the dice have proved fair

  bool plays(Colour colour) const { return link == Link::up && presence.own.contains(colour); }
  /// Watchers may always use the coach, since they have nothing to gain by it.
  bool allows_coach() const { return options.hints || presence.own.empty(); }
};

/// Why the players who hold the `own` colours may not undo now, if they may not.
std::optional<Refusal> check_undo(const TableOptions& options, ColourSet own, const Game& game);
inline std::optional<Refusal> check_undo(const OnlineStatus& online, const Game& game) {
  return check_undo(online.options, online.presence.own, game);
}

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

using LobbyRequest = std::variant<Say, ChangeColour, SetSeat, StartNow>;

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

}  // namespace ludo
