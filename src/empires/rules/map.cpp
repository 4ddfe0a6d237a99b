#include "empires/rules/map.hpp"

namespace ludo::empires {
namespace {

// Red's quarter runs right along the left arm, up the top arm, and across its tip.
constexpr Tile tile_in_first_quarter(int step) {
  if (step < 5) return {1 + step, 6};
  return step < 11 ? Tile{6, 10 - step} : Tile{step - 4, 0};
}

constexpr auto path_tiles = [] {
  PerColour<std::array<Tile, goal + 1>> paths;
  for (const Colour colour : all_colours) {
    for (Progress progress = gate; progress <= road.ring_end; ++progress) {
      const Square square = square_of(colour, progress);
      paths[colour][progress] =
          turned(tile_in_first_quarter(square % road.quarter()), square / road.quarter());
    }
    for (Progress progress = road.ring_end + 1; progress <= goal; ++progress)
      paths[colour][progress] = turned({progress - road.ring_end, 7}, static_cast<int>(colour));
  }
  return paths;
}();

bool yields_enough(const Numbers& numbers, const Map& map, Tile tile, const Gains& least) {
  const Gains yield = yield_round(numbers, map, tile);
  return yield.production >= least.production && yield.trade >= least.trade;
}

Terrain terrain_drawn(const Numbers& numbers, int draw) {
  for (const Terrain terrain : every<Terrain>) {
    draw -= numbers.terrain_in_36[terrain];
    if (draw < 0) return terrain;
  }
  return Terrain::plain;
}

}  // namespace

Tile tile_of(Colour colour, Progress progress) {
  return path_tiles[colour][progress];
}

Gains yield_round(const Numbers& numbers, const Map& map, Tile tile) {
  Gains yield;
  for (const Tile neighbour : neighbours(tile)) yield += numbers.terrain[map[neighbour]];
  return yield;
}

bool is_fair(const Numbers& numbers, const Map& map) {
  for (const Progress site : {inner_site, camp_site}) {
    const Tile tile = tile_of(Colour::red, site);
    if (map[tile] == Terrain::water || !yields_enough(numbers, map, tile, numbers.least_for_site))
      return false;
  }
  for (int index = 0; index < map_cells; ++index) {
    if (map[tile_at(index)] != map[turned(tile_at(index), 1)]) return false;
  }
  return yields_enough(numbers, map, capital_tile(Colour::red), numbers.least_for_capital);
}

Map draw_map(const Numbers& numbers, const std::function<int()>& draw) {
  constexpr int middle = map_side / 2;
  Map map;
  do {
    map[{middle, middle}] = terrain_drawn(numbers, draw());
    for (int index = 0; index < middle * (middle + 1); ++index) {
      const Terrain terrain = terrain_drawn(numbers, draw());
      for (int quarters = 0; quarters < 4; ++quarters)
        map[turned({index % middle, index / middle}, quarters)] = terrain;
    }
  } while (!is_fair(numbers, map));
  return map;
}

}  // namespace ludo::empires
