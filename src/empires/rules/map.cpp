#include "empires/rules/map.hpp"

namespace ludo::empires {
namespace {

// Red's quarter runs right along the left arm, up the top arm, and across its tip.
constexpr Tile tile_in_first_quarter(int step) {
  if (step < 5) return {1 + step, 6};
  return step < 11 ? Tile{6, 10 - step} : Tile{step - 4, 0};
}

constexpr Tile tile_on_ring(Square square) {
  return turned(tile_in_first_quarter(square % road.quarter()), square / road.quarter());
}

constexpr auto path_tiles = [] {
  PerColour<std::array<Tile, goal + 1>> paths;
  for (const Colour colour : all_colours) {
    for (Progress progress = gate; progress <= road.ring_end; ++progress)
      paths[colour][progress] = tile_on_ring(square_of(colour, progress));
    for (Progress progress = road.ring_end + 1; progress <= goal; ++progress)
      paths[colour][progress] = turned({progress - road.ring_end, 7}, static_cast<int>(colour));
  }
  return paths;
}();

constexpr int steps_between(Tile a, Tile b) {
  return std::max(a.x - b.x, b.x - a.x) + std::max(a.y - b.y, b.y - a.y);
}

constexpr auto hinterlands = [] {
  std::array<Hinterland, road.squares> lands;
  for (int index = 0; index < map_cells; ++index) {
    const Tile tile = tile_at(index);
    if (!(tile - Tile{1, 1}).is_on_map() || !(tile + Tile{1, 1}).is_on_map()) continue;
    int least = map_side;
    for (Square square = 0; square < road.squares; ++square)
      least = std::min(least, steps_between(tile, tile_on_ring(square)));
    for (Square square = 0; square < road.squares; ++square) {
      const Tile own = tile_on_ring(square);
      if (steps_between(tile, own) == least && distance(tile, own) <= 2)
        lands[square].push_back(tile);
    }
  }
  return lands;
}();

}  // namespace

Tile tile_of(Colour colour, Progress progress) {
  return path_tiles[colour][progress];
}

const Hinterland& hinterland_of(Square square) {
  return hinterlands[square];
}

Gains yield_round(const Numbers& numbers, const Map& map, Tile tile) {
  Gains yield;
  for (const Tile neighbour : neighbours(tile)) yield += numbers.terrain[map[neighbour]];
  return yield;
}

}  // namespace ludo::empires
