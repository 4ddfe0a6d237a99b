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

/// The address, the code, the key and the table's options.
std::vector<std::string> tell_table(const OnlineStatus& online);
/// What a friend types to come, as in "ludo join 10.0.0.5:5836 --code K7M-4QX-B2WDH".
std::string join_command_line(const OnlineStatus& online);
/// As much of a fingerprint as people need to compare, in groups.
std::string fingerprint_text(const std::string& fingerprint);
/// Who can reach a table.
std::string tell_table_place(bool on_server, bool only_loopback);
std::string tell_table_options(const TableOptions& options);
/// What the lobby waits for.
std::string tell_start(const OnlineStatus& online);
std::string tell_seat(const OnlineStatus& online, const Seats& seats, Colour colour);
/// Who is watching. Empty if nobody is.
std::string tell_watchers(const OnlineStatus& online);
std::string tell_absence(const OnlineStatus& online, Colour colour);
/// Why we are not playing, if we would like to be; or else why nobody is. Empty if all is well.
std::string tell_hold_up(const OnlineStatus& online, const std::string& how_to_play_on = "");
std::string tell_countdown(const OnlineStatus& online);
/// Which seats can be given.
std::string tell_vacancy();
/// Why the owner can't give a seat now, if they can't.
std::optional<std::string> tell_no_seat_to_give(const Presence& presence);
std::string watcher_name(const Watcher& watcher);
std::string tell_link(const OnlineStatus& online);
std::string tell_game_replaced();
std::string tell_dice_check(const OnlineStatus& online);
/// What "proven" and "unproven" mean.
std::string tell_proof();

/// "90 seconds" or "2 minutes"
std::string wait_text(int seconds);

}  // namespace ludo
