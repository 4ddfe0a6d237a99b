// The free choice of a city's cell, and the maps that make it a choice.
#include <set>

#include "empires/rules/stage.hpp"

namespace ludo::empires::test {
namespace {

World with_settler_on(Progress place) {
  World world = stage(Phase::upkeep, usual_numbers);
  put(world, red, scout, place);
  return world;
}

std::set<int> cells_open_to(const World& world, Colour colour) {
  std::set<int> cells;
  for (Progress place = yard; place <= goal; ++place) {
    for (const City& site : sites_from(world, colour, place))
      cells.insert(tile_of(colour, site).index());
  }
  return cells;
}

TEST_CASE("every cell that meets the conditions can be settled, by every colour, and no other") {
  World world = stage(Phase::upkeep, usual_numbers, {red, green, yellow, blue});
  world.map[{4, 4}] = world.map[{7, 3}] = Terrain::water;
  // The corners are out of sight of every square, and so never meet the conditions.
  world.revealed.reset();
  for (const Colour colour : all_colours) {
    reveal(world, capital_tile(colour));
    for (Progress place = gate; place <= goal; ++place) reveal(world, tile_of(colour, place));
  }
  const auto is_seen = [&](Tile tile) { return tile.is_on_map() && world.revealed[tile.index()]; };
  std::set<int> expected;
  for (int index = 0; index < map_cells; ++index) {
    const Tile tile = tile_at(index);
    const bool is_clear = std::ranges::all_of(all_colours, [&](Colour colour) {
      return distance(tile, capital_tile(colour)) >= 3 &&
             distance(tile, tile_of(colour, camp_site)) > 1 &&
             distance(tile, tile_of(colour, village_square)) > 1;
    });
    if (is_clear && world.map[tile] != Terrain::water &&
        std::ranges::all_of(neighbours(tile), is_seen)) {
      expected.insert(index);
    }
  }
  REQUIRE(expected.size() > 30);
  for (const Colour colour : all_colours) CHECK(cells_open_to(world, colour) == expected);
}

TEST_CASE(
    "a city off the road works the cells round its own, and has its gate where the scout was") {
  World world = with_settler_on(5);
  const Tile cell = tile_of(red, 5) + Tile{-1, -2};
  CHECK(check(world, FoundCity{0, {-1, -2}}) == Violation{ViolationKind::not_a_site});
  world = with_settler_on(4);
  REQUIRE(tile_of(red, 4) + Tile{0, -2} == cell);
  surround(world, cell, Terrain::forest);
  play(world, FoundCity{0, {0, -2}});
  const City& city = *world.empires[red].cities[1];
  CHECK(tile_of(red, city) == cell);
  CHECK(city.citizens == 1);
  CHECK(output_of(world, red, city).production == 16 + 1);
  CHECK(target_at(world, yellow, own_progress(yellow, 4)) == Target::city);
  play(world, Recruit{1, Line::sword}, {1});
  CHECK(unit_of(world, red)->progress == 4);
}

TEST_CASE("the conditions are for the city's cell, and not for the scout's") {
  World world = with_settler_on(4);
  const FoundCity order{0, {0, -2}};
  const Tile cell = tile_of(red, 4) + order.offset;
  world.map[tile_of(red, 4)] = Terrain::water;
  put(world, yellow, sword(1), 3);
  CHECK(check(world, order) == allowed);
  world.revealed[(cell + Tile{-1, -1}).index()] = false;
  CHECK(check(world, order) == Violation{ViolationKind::hidden_ground});
  world.revealed.set();
  world.map[cell] = Terrain::water;
  CHECK(check(world, order) == Violation{ViolationKind::on_water});
}

TEST_CASE("the first edition keeps its cities on the road") {
  World world = stage(Phase::upkeep);
  put(world, red, scout, 4);
  CHECK(check(world, FoundCity{0, {0, -2}}) == Violation{ViolationKind::not_a_site});
}

TEST_CASE("a map's quarters differ in shape, but have the same terrain, and so have the capitals") {
  for (unsigned seed = 0; seed < 10; ++seed) {
    std::mt19937 random(seed);
    Map map = seeded_map(random, usual_numbers);
    CHECK_FALSE(is_fair(first_edition, map));
    REQUIRE(is_fair(usual_numbers, map));
    for (const Colour colour : all_colours) {
      CHECK(yield_round(usual_numbers, map, capital_tile(colour)) ==
            yield_round(usual_numbers, map, capital_tile(red)));
    }
    map[{3, 3}] = map[{3, 3}] == Terrain::plain ? Terrain::forest : Terrain::plain;
    CHECK_FALSE(is_fair(usual_numbers, map));
  }
}

}  // namespace
}  // namespace ludo::empires::test
