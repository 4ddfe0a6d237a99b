// The path over the map, the drawing of terrain, and what is hidden.
#include <cstdlib>
#include <utility>

#include "empires/rules/stage.hpp"

namespace ludo::empires::test {
namespace {

TEST_CASE("each path runs clockwise round the ring, and then up its own lane") {
  CHECK(tile_of(red, 1) == Tile{1, 6});
  CHECK(tile_of(red, 6) == Tile{6, 5});
  CHECK(tile_of(red, 14) == tile_of(green, 1));
  CHECK(tile_of(red, 51) == Tile{0, 7});
  CHECK(tile_of(red, 57) == Tile{6, 7});
  for (const Colour colour : all_colours) {
    for (Progress progress = 2; progress <= goal; ++progress) {
      const Tile tile = tile_of(colour, progress);
      CHECK(distance(tile, tile_of(colour, progress - 1)) == 1);
      CHECK(tile == turned(tile_of(red, progress), static_cast<int>(colour)));
      if (road.on_ring(progress)) CHECK(tile == tile_of(square_of(colour, progress)));
    }
  }
}

TEST_CASE("a capital is the yard cell beside its start square, which is its gate") {
  CHECK(capital_tile(red) == Tile{1, 5});
  CHECK(capital_tile(green) == Tile{9, 1});
  CHECK(capital_tile(yellow) == Tile{13, 9});
  CHECK(capital_tile(blue) == Tile{5, 13});
  for (const Colour colour : all_colours) {
    const Tile capital = capital_tile(colour);
    const Tile start = tile_of(colour, start_square);
    CHECK(std::abs(capital.x - start.x) + std::abs(capital.y - start.y) == 1);
    CHECK(tile_of(colour, gate) == start);
  }
}

TEST_CASE("a village stands at the tip of each arm and a camp on each progress 9") {
  const World world = stage(Phase::upkeep);
  CHECK(world.villages == SmallSet<Square>{11, 24, 37, 50});
  CHECK(world.camps == SmallSet<Square>{8, 21, 34, 47});
  CHECK(tile_of(Square{11}) == Tile{7, 0});
}

TEST_CASE("a drawn map repeats by quarter turns, and every capital and site is good enough") {
  for (unsigned seed = 0; seed < 20; ++seed) {
    CAPTURE(seed);
    std::mt19937 random(seed);
    const Map map = seeded_map(random);
    Map after_turn;
    for (int i = 0; i < map_cells; ++i) after_turn[turned(tile_at(i), 1)] = map[tile_at(i)];
    CHECK(after_turn == map);
    const auto yields = [&](Tile tile, const Gains& least) {
      const Gains yield = yield_round(first_edition, map, tile);
      return yield.production >= least.production && yield.trade >= least.trade;
    };
    for (const Colour colour : all_colours) {
      CHECK(yields(capital_tile(colour), first_edition.least_for_capital));
      for (const Progress site : {5, 9}) {
        CHECK(map[tile_of(colour, site)] != Terrain::water);
        CHECK(yields(tile_of(colour, site), *first_edition.least_for_site));
      }
    }
  }
}

TEST_CASE("the seed decides the map") {
  const auto map_of = [](unsigned seed) {
    std::mt19937 random(seed);
    return seeded_map(random);
  };
  const Map first = map_of(1);
  CHECK(first == map_of(1));
  CHECK(first != map_of(2));
}

TEST_CASE("each terrain is drawn as often as the table says") {
  Numbers numbers = first_edition;
  numbers.least_for_site = numbers.least_for_capital = {};
  Per<Terrain, int> drawn;
  for (int draw = 0; draw < 36; ++draw) {
    // The middle is drawn first; the rest is kept dry, so that the map is fair at once.
    int next = draw;
    ++drawn[draw_map(numbers, [&] { return std::exchange(next, 0); })[{7, 7}]];
  }
  CHECK(drawn == numbers.terrain_in_36);
}

TEST_CASE("a map is unfair if it is lopsided, a site is water, or a capital or a site is poor") {
  std::mt19937 random(3);
  Map map = seeded_map(random);
  REQUIRE(is_fair(first_edition, map));
  const auto paint = [&](Tile tile, Terrain terrain) {
    for (int quarters = 0; quarters < 4; ++quarters) map[turned(tile, quarters)] = terrain;
  };
  SUBCASE("lopsided") {
    map[{0, 0}] = map[{0, 0}] == Terrain::plain ? Terrain::forest : Terrain::plain;
  }
  SUBCASE("water") {
    paint(tile_of(red, 9), Terrain::water);
  }
  SUBCASE("a capital without trade") {
    for (const Tile tile : neighbours(capital_tile(red))) paint(tile, Terrain::forest);
  }
  SUBCASE("a site without production") {
    for (const Tile tile : neighbours(tile_of(red, 9))) paint(tile, Terrain::desert);
  }
  CHECK(!is_fair(first_edition, map));
}

TEST_CASE("at first only what is in sight of a capital or of its units is revealed") {
  Numbers numbers = first_edition;
  numbers.head_start[0] = {0, 3};
  const World world = new_world(numbers, Map{}, {red, yellow});
  for (int i = 0; i < map_cells; ++i) {
    int nearest = distance(tile_at(i), tile_of(yellow, gate + 3));
    for (const Colour colour : {red, yellow}) {
      nearest = std::min({nearest, distance(tile_at(i), capital_tile(colour)),
                          distance(tile_at(i), tile_of(colour, gate))});
    }
    CHECK(world.revealed[i] == (nearest <= first_edition.sight));
  }
}

TEST_CASE("a unit reveals what is in sight of every square that it passes") {
  World world = rolled(6);
  world.revealed.reset();
  put(world, red, scout, 2);
  play(world, March{0, 6});
  for (int i = 0; i < map_cells; ++i) {
    int nearest = map_side;
    for (Progress passed = 3; passed <= 8; ++passed)
      nearest = std::min(nearest, distance(tile_at(i), tile_of(red, passed)));
    CHECK(world.revealed[i] == (nearest <= first_edition.sight));
  }
}

}  // namespace
}  // namespace ludo::empires::test
