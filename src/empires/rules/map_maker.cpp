#include "empires/rules/map_maker.hpp"

#include <random>

namespace ludo::empires {
namespace {

constexpr int middle = map_side / 2;
constexpr int quarter_cells = middle * (middle + 1);

constexpr Tile quarter_tile(int index, int quarter) {
  return turned({index % middle, index / middle}, quarter);
}

constexpr bool is_by_capital(int index) {
  return distance(quarter_tile(index, 0), capital_tile(Colour::red)) == 1;
}

bool yields_enough(const Numbers& numbers, const Map& map, Tile tile, const Gains& least) {
  const Gains yield = yield_round(numbers, map, tile);
  return yield.production >= least.production && yield.trade >= least.trade;
}

bool suits_fixed_sites(const Numbers& numbers, const Map& map) {
  for (const Progress site : {inner_site, camp_site}) {
    const Tile tile = tile_of(Colour::red, site);
    if (map[tile] == Terrain::water || !yields_enough(numbers, map, tile, *numbers.least_for_site))
      return false;
  }
  for (int index = 0; index < map_cells; ++index) {
    if (map[tile_at(index)] != map[turned(tile_at(index), 1)]) return false;
  }
  return true;
}

/// How many cells of each terrain a quarter has: away from its capital, and beside it.
std::array<Per<Terrain, int>, 2> census_of(const Map& map, int quarter) {
  std::array<Per<Terrain, int>, 2> census{};
  for (int index = 0; index < quarter_cells; ++index)
    ++census[is_by_capital(index) ? 1 : 0][map[quarter_tile(index, quarter)]];
  return census;
}

Terrain terrain_drawn(const Numbers& numbers, int draw) {
  for (const Terrain terrain : every<Terrain>) {
    draw -= numbers.terrain_in_36[terrain];
    if (draw < 0) return terrain;
  }
  return Terrain::plain;
}

int like_neighbours(const Map& map, Tile tile) {
  return static_cast<int>(std::ranges::count_if(
      neighbours(tile), [&](Tile each) { return each.is_on_map() && map[each] == map[tile]; }));
}

/// Shuffles each quarter, and then lets like cells gather into woods, ranges and lakes, so that
/// sites differ. No swap changes a quarter's census.
void shape_land(Map& map, std::minstd_rand& random) {
  constexpr int shuffling_swaps = 1000;
  constexpr int gathering_swaps = 1200;
  for (int swap = 0; swap < shuffling_swaps + gathering_swaps; ++swap) {
    const auto one = static_cast<int>(random() % quarter_cells);
    const auto other = static_cast<int>(random() % quarter_cells);
    if (is_by_capital(one) != is_by_capital(other)) continue;
    const Tile a = quarter_tile(one, swap % 4);
    const Tile b = quarter_tile(other, swap % 4);
    const int likeness = like_neighbours(map, a) + like_neighbours(map, b);
    std::swap(map[a], map[b]);
    if (swap >= shuffling_swaps && like_neighbours(map, a) + like_neighbours(map, b) < likeness)
      std::swap(map[a], map[b]);
  }
}

}  // namespace

bool is_fair(const Numbers& numbers, const Map& map) {
  if (numbers.has_fixed_sites() && !suits_fixed_sites(numbers, map)) return false;
  for (int quarter = 1; quarter < 4; ++quarter) {
    if (census_of(map, quarter) != census_of(map, 0)) return false;
  }
  return yields_enough(numbers, map, capital_tile(Colour::red), numbers.least_for_capital);
}

Map draw_map(const Numbers& numbers, const std::function<int()>& draw) {
  Map map;
  do {
    map[{middle, middle}] = terrain_drawn(numbers, draw());
    for (int index = 0; index < quarter_cells; ++index) {
      const Terrain terrain = terrain_drawn(numbers, draw());
      for (int quarter = 0; quarter < 4; ++quarter) map[quarter_tile(index, quarter)] = terrain;
    }
  } while (!is_fair(numbers, map));
  if (numbers.has_fixed_sites()) return map;
  std::uint32_t seed = 0;
  for (int digit = 0; digit < 6; ++digit) seed = (36 * seed) + static_cast<std::uint32_t>(draw());
  // The standard fixes this generator's numbers, so a seed gives one map on every machine.
  std::minstd_rand random(seed);
  shape_land(map, random);
  return map;
}

}  // namespace ludo::empires
