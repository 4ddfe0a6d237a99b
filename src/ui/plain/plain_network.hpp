// The lines that are said to a table over the network, and not to its game.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "game/table/online_requests.hpp"

namespace ludo {

struct NetworkReply {
  std::string text = {};
  std::optional<LobbyRequest> request = std::nullopt;
  bool quits = false;
};

/// How to join, the rules, and who is there. Each text in this file ends in a newline.
std::string plain_welcome(const OnlineStatus& online);
/// What has changed at the table, including the chat, which the full screen shows apart.
std::string plain_news(const OnlineStatus& before, const OnlineStatus& after);

/// Answers say, who, give and quit, and before the game the lobby's words too. Any other line is
/// left for the game. `seats` are the current players.
std::optional<NetworkReply> on_network_line(const OnlineStatus& online, const Seats& seats,
                                            std::string_view line);
std::string plain_lobby_help(const OnlineStatus& online);

}  // namespace ludo
