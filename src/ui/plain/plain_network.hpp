// The lines that are said to a table over the network, and not to its game.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "game/table/online_status.hpp"

namespace ludo {

struct NetworkReply {
  std::string text = {};
  std::optional<LobbyRequest> request = std::nullopt;
  bool quits = false;
};

/// How to come, the rules, and who is there. Each text ends its last line.
std::string plain_welcome(const OnlineStatus& online);
/// With the chat, which a game's screen shows apart.
std::string plain_news(const OnlineStatus& before, const OnlineStatus& after);

/// For say, who and quit, and before the game for the lobby's words too. Any other line is left
/// for the game. `seats` are those who play now.
std::optional<NetworkReply> on_network_line(const OnlineStatus& online, const Seats& seats,
                                            std::string_view line);
std::string plain_lobby_help(const OnlineStatus& online);

}  // namespace ludo
