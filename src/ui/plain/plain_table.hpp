// The lines that are said to a table over the network, and not to its game.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "game/company.hpp"

namespace ludo {

struct TableReply {
  std::string text = {};
  std::optional<Wish> wish = std::nullopt;
  bool quits = false;
};

/// How to come, the rules, and who is there. Each text ends its last line.
std::string plain_welcome(const Company& company);
/// With the chat, which a game's screen shows apart.
std::string plain_news(const Company& before, const Company& after);

/// For say, who and quit, and before the game for the lobby's words too. Any other line is left
/// for the game. `seats` are those who play now.
std::optional<TableReply> on_table_line(const Company& company, const Seats& seats,
                                        std::string_view line);
std::string plain_lobby_help(const Company& company);

}  // namespace ludo
