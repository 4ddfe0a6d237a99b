// The colours, the boards, and places on them.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

#include "ludo/small.hpp"

namespace ludo {

/// In the order of play.
enum class Colour : std::uint8_t { red, green, yellow, blue };

inline constexpr std::array all_colours{Colour::red, Colour::green, Colour::yellow, Colour::blue};

using ColourSet = SmallSet<Colour>;

/// The colour's word in positions and JSON: "red", "green", "yellow" or "blue".
std::string_view to_string(Colour colour);
/// Ignores letter case.
std::optional<Colour> parse_colour(std::string_view word);

/// One value for each colour.
template <typename T>
struct PerColour {
  std::array<T, all_colours.size()> values{};

  constexpr T& operator[](Colour colour) { return values[static_cast<std::size_t>(colour)]; }
  constexpr const T& operator[](Colour colour) const {
    return values[static_cast<std::size_t>(colour)];
  }
  friend constexpr bool operator==(const PerColour&, const PerColour&) = default;
};

/// A pawn's place, counted along its own path.
using Progress = int;

inline constexpr Progress yard = 0;
inline constexpr Progress start_square = 1;
/// The ring square just behind a colour's start, which only a pawn that goes round again reaches.
inline constexpr Progress behind_start = -1;

/// Named by the number of squares in the ring.
enum class Board : std::uint8_t { ring52, ring40, ring68 };

inline constexpr std::array all_boards{Board::ring52, Board::ring40, Board::ring68};

/// The path of a pawn: yard, ring, lane (not on board 40) and home.
struct Track {
  int squares;        ///< in the whole ring
  Progress ring_end;  ///< the last progress on the ring
  Progress home;      ///< the first progress that counts as home
  Progress last;      ///< the furthest progress; beyond `home` where home is several squares

  constexpr int quarter() const { return squares / 4; }
  constexpr bool on_ring(Progress progress) const {
    return progress >= start_square && progress <= ring_end;
  }
  /// Whether pawns of other colours can come there: on_ring, or `behind_start`.
  constexpr bool is_shared(Progress progress) const {
    return on_ring(progress) || progress == behind_start;
  }
  constexpr bool is_home(Progress progress) const { return progress >= home; }
  /// The square, counted from 0 at red's start, of a progress that is shared.
  constexpr int ring_square(Colour colour, Progress progress) const {
    const int from_start = progress == behind_start ? squares - 1 : progress - 1;
    const int square = (static_cast<int>(colour) * quarter()) + from_start;
    return square < squares ? square : square - squares;
  }
};

constexpr Track track_of(Board board) {
  switch (board) {
    case Board::ring40: return {.squares = 40, .ring_end = 40, .home = 41, .last = 44};
    case Board::ring68: return {.squares = 68, .ring_end = 64, .home = 72, .last = 72};
    case Board::ring52: break;
  }
  return {.squares = 52, .ring_end = 51, .home = 57, .last = 57};
}

}  // namespace ludo
