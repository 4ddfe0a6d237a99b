// What the bots of the ladder say. It depends only on the game, so a replay says the same.
#pragma once

#include <optional>
#include <string>

#include "game/model/game.hpp"

namespace ludo {

struct Remark {
  Colour by;
  std::string words;
};

/// Now and then, on a play that concerns a person.
std::optional<Remark> remark_on_play(const Game& game, std::size_t play);

/// On about every second finished game that a person played.
std::optional<Remark> remark_on_result(const Game& game);

/// Fox: "Well played!"
std::string tell_remark(const Seats& seats, const Remark& remark);

}  // namespace ludo
