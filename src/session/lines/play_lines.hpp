#pragma once

#include "session/lines/line_driver.hpp"
#include "session/session.hpp"

namespace ludo {

/// Plays the game that the session has just opened, of whatever kind, and closes it. Returns
/// whether the game came to its end.
Result<bool> play_lines(Session& session, LineDriver& driver);

/// After an open() that failed with `error` and made the offer: asks, at a terminal, whether to go
/// on from a copy.
bool wants_copy(LineDriver& driver, Session::CopyOffer offer, const Error& error);

}  // namespace ludo
