// What a table records of its dice, between the events of its game. docs/protocol.md describes it.
#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <variant>

#include "game/model/game.hpp"

namespace ludo {

/// Whoever has a hash chain: the server, or the person in a seat.
enum class Party : std::uint8_t { server, red, green, yellow, blue };

inline Party party_of(Colour colour) {
  return static_cast<Party>(static_cast<int>(colour) + 1);
}

using Links = std::map<Party, std::string>;

struct ChainCommitted {
  Party party;
  int chain;
  std::string commitment;
};

/// A seat has a new holder, who has no chain yet.
struct NewHolder {
  Colour colour;
};

/// The links that make one roll, or the lot for who begins.
struct Drawn {
  int draw;
  Links links;
  bool is_repeat = false;  ///< the server had lost this draw, and a client brought it back
};

/// What made the rolls of a game that began under protocol 1.
struct OldDice {
  std::string secret;
  PerColour<std::string> contributions = {};
};

using DiceRecord = std::variant<ChainCommitted, NewHolder, Drawn, OldDice>;

}  // namespace ludo
