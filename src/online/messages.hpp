// What clients and servers say to each other. docs/protocol.md describes each message.
#pragma once

#include <chrono>
#include <cstdint>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "base/files/file.hpp"
#include "game/model/event.hpp"
#include "game/table/online_requests.hpp"
#include "online/dice/dice_records.hpp"

namespace ludo {

inline constexpr int network_protocol = 2;
inline constexpr std::size_t longest_from_client = 8 * kilobyte;
inline constexpr std::size_t longest_from_server = 64 * kilobyte;
/// The server sends a ping after a quarter of this time, so a live connection is never so silent.
inline constexpr std::chrono::milliseconds longest_silence(20'000);

/// A message of a later version, which is passed over.
struct Unknown {};

/// A first message, or an answer to one, in a version that we don't speak.
struct OtherProtocol {
  int version;
};

struct Join {
  std::string code;
  std::string token;
  std::vector<std::string> names = {""};
  ColourSet colours = {};  ///< the colours that the players would like
  bool watches = false;
  std::string table = {};  ///< the id of the table to join; no other table will do
  bool rematch = false;    ///< join the table that follows `table`
  bool wants_turns = false;
};

struct Open {
  TablePlan plan;
  std::string token;
  std::string name = {};  ///< for the chat, if the opener has no seat
  bool wants_turns = false;
};

/// Answers WantChain, or a WantLink for a chain whose secret is lost.
struct Commit {
  int chain;
  std::string commitment;
};

/// Answers WantLink.
struct GiveLink {
  int draw;
  std::string link;
  Links before = {};  ///< the links of that draw, if the client has seen it made
};

/// A roll, a move, an undo, a redo or a hint.
struct Act {
  Colour colour;
  Action action;
};

struct Leave {};
struct Pong {};

using FromClient = std::variant<Unknown, OtherProtocol, Join, Open, Commit, GiveLink, Act,
                                LobbyRequest, Leave, Pong>;

struct Welcome {
  std::string table;
  std::string code;
  Setup setup;  ///< without its seats
  TableOptions options;
};

/// The events and records of the dice so far follow this message.
struct Started {
  Seats seats;
  Seed seed;  ///< of the bots' choices alone
  std::string time;
  int past;  ///< how many follow
};

struct WantChain {
  int chain;
};

struct WantLink {
  int draw;
};

struct Ping {};

/// The server's last word on a connection.
struct Goodbye {
  enum class Reason : std::uint8_t {
    other,  ///< of a later version
    version,
    malformed,
    wrong_code,
    table_gone,
    no_seat,
    too_late,
    code_taken,
    no_tables,
    table_full,
    server_full,
    busy,
    flood,
    stalled,
    replaced,
    damaged,
    stopping,
    host_left,
  };

  Reason reason;
  std::string detail = {};  ///< in English
  int protocol = network_protocol;
};

using FromServer =
    std::variant<Unknown, OtherProtocol, Welcome, Presence, Started, Event, DiceRecord, WantChain,
                 WantLink, Countdown, ChatLine, Refusal, Ping, Goodbye>;

/// client_line and server_line end the line. Neither writes an Unknown or an OtherProtocol.
std::string client_line(const FromClient& message);
std::string server_line(const FromServer& message);

/// Asks for what the game needs from a person, for a client that doesn't know the rules.
std::string turn_line(const Game& game);
/// Tells such a client that the game is over.
std::string end_line(const Game& game);

/// All text in a message that was read is printable and short, and no name can pass for a file's.
Result<FromClient> read_from_client(std::string_view line);
Result<FromServer> read_from_server(std::string_view line);

std::string_view to_string(Goodbye::Reason reason);
/// The error to show to the player who got the goodbye.
Error describe(const Goodbye& goodbye);
/// Whether reconnecting could help.
bool is_temporary(Goodbye::Reason reason);

}  // namespace ludo
