// The journal in which a server keeps a table. docs/serving.md gives the format.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "game/model/game.hpp"
#include "game/table/online_requests.hpp"
#include "io/address.hpp"
#include "online/dice/dice_ledger.hpp"
#include "online/server/lobby.hpp"
#include "online/server/transcript.hpp"

namespace ludo {

inline constexpr int table_version = 2;

/// What the host of a table needs to open it again.
struct HostInfo {
  Address listening;
  std::string token;
};

struct TableHeader {
  std::string id = {};
  std::string opened = {};  ///< UTC, as in a save
  TablePlan plan;           ///< with its code, and the seed of the bots
  /// Of the server's chains. A table of version 1 has none until it is resumed.
  std::string secret = {};
  std::optional<HostInfo> host = std::nullopt;
  std::string previous = {};  ///< the id of the table whose rematch this is
  bool has_made_up_code = false;
};

struct StoredTable {
  TableHeader header;
  Lobby lobby;
  std::string started = {};
  std::optional<Game> game = std::nullopt;  ///< once it has begun
  DiceLedger dice = {};
  Transcript transcript = {};
  bool host_left = false;  ///< on purpose
  std::size_t bytes = 0;   ///< without a last line that is torn

  bool is_over() const { return game && game->phase() == Phase::over; }
};

/// The setup of the game that the lobby's players begin.
Setup setup_from_lobby(const TableHeader& header, const Lobby& lobby);

std::string table_header_line(const TableHeader& header);
std::string lobby_line(const Lobby& lobby);
std::string secret_line(const std::string& secret);
std::string start_line(const std::string& time);
std::string host_line(bool has_left);

/// Errors name `path` and the line.
Result<StoredTable> parse_table(std::string_view bytes, const std::string& path);
Result<StoredTable> read_table(const std::string& path);

}  // namespace ludo
