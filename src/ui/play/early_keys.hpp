// Keys that come while something still moves, and are kept until the game can take them.
#pragma once

#include <optional>

#include "game/model/game.hpp"
#include "grid/key.hpp"

namespace ludo {

struct EarlyKey {
  Key key;
  Need need;  ///< the key is dropped if the game needs anything else of a person first
};

/// The face of a die that a key of 1 to 6 stands for.
std::optional<int> typed_face(Key key);

/// What a key is for, given the game with the event that is being shown. `keyboard` is the colour
/// of whoever acted last, of those that are played `here`. `submitted` says that their action is
/// still on its way.
std::optional<EarlyKey> early_key_for(Key key, const Game& game, ColourSet here,
                                      std::optional<Colour> keyboard, bool submitted);

}  // namespace ludo
