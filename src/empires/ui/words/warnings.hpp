// What a player should know before they choose.
#pragma once

#include <string>
#include <vector>

#include "empires/rules/world.hpp"
#include "game/model/setup.hpp"

namespace ludo::empires {

struct Warning {
  enum class Weight : std::uint8_t {
    grave,    ///< the capital would fall, or a rival is one step from winning
    serious,  ///< another city would fall, the capital nearly would, or a rival is close
    slight,
  };

  Weight weight;
  std::string text;
};

/// The gravest warning comes first.
std::vector<Warning> warnings_for(const World& world, const Seats& seats, Colour colour);

}  // namespace ludo::empires
