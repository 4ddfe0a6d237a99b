#pragma once

#include <memory>
#include <optional>
#include <string>

#include "bots/roster.hpp"
#include "online/hosting.hpp"

namespace ludo {

/// What the command line gives a session.
struct SessionOptions {
  std::shared_ptr<Roster> roster = std::make_shared<Roster>();
  std::optional<Seed> seed = std::nullopt;  ///< of the next new game; it grows by one each time

  // The rest holds only for the first game.
  std::optional<std::string> save = std::nullopt;
  bool copy = false;                            ///< a resumed game goes on from a copy
  std::optional<DiceMode> dice = std::nullopt;  ///< a resumed game changes to this mode
  ListenAddress listen = {};
  std::string usual_name = {};  ///< for a guest who gives none, and has none at that table yet
};

}  // namespace ludo
