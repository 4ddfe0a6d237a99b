// What is fixed before a game's first event.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "base/dice.hpp"
#include "game/model/variant.hpp"
#include "ludo/position.hpp"

namespace ludo {

struct Seat {
  /// A `remote` seat waits in a lobby for a person, and is in no game.
  enum class Kind : std::uint8_t { empty, human, bot, remote };

  Kind kind = Kind::empty;
  std::string name = {};          ///< the bot's name, or the person's if they gave one
  bool shadows_built_in = false;  ///< an outside bot that has the name of a built-in one

  bool is_human() const { return kind == Kind::human; }
  bool is_open() const { return kind == Kind::remote; }
  friend bool operator==(const Seat&, const Seat&) = default;
};

using Seats = PerColour<Seat>;

inline constexpr ColourSet four_colours{Colour::red, Colour::green, Colour::yellow, Colour::blue};

inline ColourSet taken(const Seats& seats) {
  ColourSet colours;
  for (const Colour colour : all_colours) {
    if (seats[colour].kind != Seat::Kind::empty) colours.insert(colour);
  }
  return colours;
}

inline int count_people(const Seats& seats, ColourSet among = four_colours) {
  return static_cast<int>(std::ranges::count_if(all_colours, [&](Colour colour) {
    return among.contains(colour) && seats[colour].is_human();
  }));
}

inline int count_open(const Seats& seats) {
  return static_cast<int>(std::ranges::count_if(seats.values, &Seat::is_open));
}

/// The bot that plays wherever nobody chose another bot.
inline Seat usual_bot() {
  return {Seat::Kind::bot, "medium"};
}

inline Seats with_bots_in_open_seats(Seats seats) {
  std::ranges::replace_if(seats.values, &Seat::is_open, usual_bot());
  return seats;
}

/// A colour stays with the last person who played it, even if a bot has taken over.
inline Seats with_last_people(Seats seats, const Seats& last_people) {
  for (const Colour colour : all_colours) {
    if (!seats[colour].is_human() && last_people[colour].is_human())
      seats[colour] = last_people[colour];
  }
  return seats;
}

/// Whether the program rolls, or people throw a real die and type it in.
enum class DiceMode : std::uint8_t { automatic, manual };

inline constexpr std::array<std::string_view, 2> dice_words{"auto", "manual"};

inline std::string_view to_string(DiceMode mode) {
  return dice_words[static_cast<std::size_t>(mode)];
}

struct Setup {
  Variant variant = {};
  Seats seats = {};
  Seed seed = 0;
  DiceMode dice = DiceMode::automatic;
  std::optional<Position> position = std::nullopt;  ///< if set, nobody rolls for who begins
  bool is_practice = false;  ///< a retry of another game, which is no part of the statistics
  /// Pawns that begin out of the yard, beyond any that the rules put there.
  PerColour<int> head_start = {};

  friend bool operator==(const Setup&, const Setup&) = default;
};

}  // namespace ludo
