// The 15 by 15 cells, their terrain, and where Ludo's path runs over them.
#pragma once

#include <algorithm>

#include "empires/rules/numbers.hpp"
#include "ludo/board.hpp"

namespace ludo::empires {

inline constexpr int map_side = 15;
inline constexpr int map_cells = map_side * map_side;
inline constexpr Track road = track_of(Board::ring52);

// Places on a colour's own path, which are the same for each colour.
inline constexpr Progress gate = start_square;
inline constexpr Progress inner_site = 5;
inline constexpr Progress camp_site = 9;
inline constexpr Progress village_square = 12;
inline constexpr Progress goal = road.home;

/// A cell, counted from the top left.
struct Tile {
  int x = 0;
  int y = 0;

  constexpr int index() const { return (y * map_side) + x; }
  constexpr bool is_on_map() const { return x >= 0 && y >= 0 && x < map_side && y < map_side; }
  friend constexpr Tile operator+(Tile a, Tile b) { return {a.x + b.x, a.y + b.y}; }
  friend constexpr Tile operator-(Tile a, Tile b) { return {a.x - b.x, a.y - b.y}; }
  friend constexpr bool operator==(Tile, Tile) = default;
};

constexpr Tile tile_at(int index) {
  return {index % map_side, index / map_side};
}

/// A diagonal step counts as one.
constexpr int distance(Tile a, Tile b) {
  return std::max({a.x - b.x, b.x - a.x, a.y - b.y, b.y - a.y});
}

constexpr Tile turned(Tile tile, int quarters) {
  for (; quarters > 0; --quarters) tile = {map_side - 1 - tile.y, tile.x};
  return tile;
}

constexpr std::array<Tile, 8> neighbours(Tile tile) {
  const auto [x, y] = tile;
  return {{{x - 1, y - 1},
           {x, y - 1},
           {x + 1, y - 1},
           {x - 1, y},
           {x + 1, y},
           {x - 1, y + 1},
           {x, y + 1},
           {x + 1, y + 1}}};
}

/// For any progress but the yard.
Tile tile_of(Colour colour, Progress progress);

constexpr Tile capital_tile(Colour colour) {
  return turned({1, 5}, static_cast<int>(colour));
}

/// A square of the ring, counted from red's gate.
using Square = int;

constexpr Square square_of(Colour colour, Progress progress) {
  return road.ring_square(colour, progress);
}

/// How far along that colour's path the square is. The square before its gate is past `ring_end`.
constexpr Progress progress_at(Colour colour, Square square) {
  return ((square + road.squares - square_of(colour, gate)) % road.squares) + 1;
}

/// For an edition with fixed sites.
constexpr bool is_site(Square square) {
  const Progress progress = (square % road.quarter()) + 1;
  return progress == inner_site || progress == camp_site;
}

inline Tile tile_of(Square square) {
  return tile_of(static_cast<Colour>(square / road.quarter()), (square % road.quarter()) + 1);
}

/// Squares of the ring, whichever way is shorter.
constexpr int squares_between(Square a, Square b) {
  const int ahead = (b - a + road.squares) % road.squares;
  return std::min(ahead, road.squares - ahead);
}

using Hinterland = SmallList<Tile, 8>;

/// The cells whose city could have its gate on the square: the square's own cell, and those up to
/// two away that have eight neighbours and no nearer square of the ring.
const Hinterland& hinterland_of(Square square);

struct Map {
  std::array<Terrain, map_cells> cells{};

  Terrain& operator[](Tile tile) { return cells[tile.index()]; }
  Terrain operator[](Tile tile) const { return cells[tile.index()]; }
  friend bool operator==(const Map&, const Map&) = default;
};

/// What the eight cells round `tile` yield.
Gains yield_round(const Numbers& numbers, const Map& map, Tile tile);

}  // namespace ludo::empires
