// What the plain menu asks before a game. Each gives nothing if the person goes back or leaves.
#pragma once

#include <optional>

#include "game/table/online_requests.hpp"
#include "session/lines/line_driver.hpp"
#include "ui/screen.hpp"

namespace ludo {

std::optional<Effect> ask_for_new_game(LineDriver& driver, const Settings& settings);
// `host` and `invitation` hold the answers that Enter gives.
std::optional<Effect> ask_for_table(LineDriver& driver, HostTable host);
std::optional<Effect> ask_for_invitation(LineDriver& driver, Invitation invitation);
/// A new game of Empires, or the last one.
std::optional<Effect> ask_for_empires(LineDriver& driver, const Settings& settings);

}  // namespace ludo
