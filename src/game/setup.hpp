// What is fixed before a game's first event.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "base/dice.hpp"
#include "ludo/position.hpp"
#include "ludo/rules.hpp"

namespace ludo {

struct Variant {
  std::string name = "classic";  ///< the preset or the file that the rules began as
  Rules rules = {};

  friend bool operator==(const Variant&, const Variant&) = default;
};

struct Seat {
  enum class Kind : std::uint8_t { empty, human, bot };

  Kind kind = Kind::empty;
  std::string name = {};  ///< the bot's, or the person's if they gave one

  bool is_human() const { return kind == Kind::human; }
  friend bool operator==(const Seat&, const Seat&) = default;
};

using Seats = PerColour<Seat>;

inline ColourSet taken(const Seats& seats) {
  ColourSet colours;
  for (const Colour colour : all_colours) {
    if (seats[colour].kind != Seat::Kind::empty) colours.insert(colour);
  }
  return colours;
}

struct Setup {
  Variant variant = {};
  Seats seats = {};
  Seed seed = 0;
  std::optional<Position> position = std::nullopt;  ///< with one, nobody rolls for who begins

  friend bool operator==(const Setup&, const Setup&) = default;
};

}  // namespace ludo
