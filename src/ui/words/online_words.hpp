// A table over the network and the people at it, in sentences.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "game/table/online_status.hpp"

namespace ludo {

/// What has changed, but for the chat and the game.
std::vector<std::string> tell_news(const OnlineStatus& before, const OnlineStatus& after);
/// The sentence for a hint or a change of player at a seat that is not ours; else nullopt.
std::optional<std::string> tell_aside(const OnlineStatus& online, const Game& game,
                                      const Event& event);
std::string tell_chat(const ChatLine& line);

/// The address, the code and the table's options.
std::vector<std::string> tell_table(const OnlineStatus& online);
/// What a friend types to come, as in "ludo join 10.0.0.5:5836 --code K7M-4QX".
std::string join_command_line(const OnlineStatus& online);
/// Who can reach a table that is hosted here, behind a tunnel or on a server.
std::string tell_table_place(bool on_server, bool behind_tunnel);
std::string tell_table_options(const TableOptions& options);
/// What the lobby waits for.
std::string tell_start(const OnlineStatus& online);
std::string tell_seat(const OnlineStatus& online, const Seats& seats, Colour colour);
/// Who is watching. Empty if nobody is.
std::string tell_watchers(const OnlineStatus& online);
std::string tell_absence(const OnlineStatus& online, Colour colour);
std::string tell_link(const OnlineStatus& online);
std::string tell_game_replaced();
std::string tell_dice_check(const OnlineStatus& online);

/// "90 seconds" or "2 minutes"
std::string wait_text(int seconds);

}  // namespace ludo
