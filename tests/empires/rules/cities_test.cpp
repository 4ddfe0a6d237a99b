// Where cities are founded, and what they yield.
#include "empires/rules/stage.hpp"

namespace ludo::empires::test {
namespace {

World with_scout_on(Progress place) {
  World world = stage(Phase::upkeep);
  put(world, red, scout, place);
  return world;
}

Output yield_of(Terrain terrain) {
  World world = stage(Phase::production);
  world.map[{0, 4}] = terrain;
  return capital_output(world);
}

TEST_CASE("a mountain yields 1 production, a forest 2, a plain nothing, desert and water 1 trade") {
  CHECK(yield_of(Terrain::mountain).production == 1);
  CHECK(yield_of(Terrain::mountain).trade == 0);
  CHECK(yield_of(Terrain::forest).production == 2);
  CHECK(yield_of(Terrain::forest).trade == 0);
  CHECK(yield_of(Terrain::plain).production == 0);
  CHECK(yield_of(Terrain::plain).trade == 0);
  CHECK(yield_of(Terrain::desert).production == 0);
  CHECK(yield_of(Terrain::desert).trade == 1);
  CHECK(yield_of(Terrain::water).production == 0);
  CHECK(yield_of(Terrain::water).trade == 1);
}

TEST_CASE("a city's cell yields nothing, and its eight neighbours yield") {
  World world = stage(Phase::production);
  const City& city = put_city(world, red, 5);
  world.map[capital_tile(red)] = world.map[tile_of(red, 5)] = Terrain::forest;
  CHECK(capital_output(world).production == 0);
  CHECK(output_of(world, red, city).production == 0);
  world.map.cells.fill(Terrain::mountain);
  CHECK(capital_output(world).production == 8);
  CHECK(output_of(world, red, city).production == 8);
}

TEST_CASE("a neighbour yields nothing while an enemy unit stands on it") {
  World world = producing(16);
  put(world, red, sword(1), gate);
  put(world, yellow, sword(1), 3);
  put(world, yellow, sword(1), yard);
  CHECK(capital_output(world).production == 16);
  put(world, yellow, scout, 2);
  CHECK(capital_output(world).production == 14);
  put(world, yellow, sword(1), 2);
  CHECK(capital_output(world).production == 14);
  surround(world, capital_tile(red), Terrain::water);
  capital_of(world, red).has[Building::harbour] = true;
  CHECK(capital_output(world).trade ==
        7 * (1 + first_edition.buildings[Building::harbour].gains.water_trade));
}

TEST_CASE("an enemy in its own lane takes a neighbour too") {
  World world = stage(Phase::production);
  world.map.cells.fill(Terrain::mountain);
  const City& city = put_city(world, red, 31);
  put_in(world.empires[yellow].units, scout, 56);
  CHECK(output_of(world, red, city).production == 7);
}

TEST_CASE("a scout founds a city where it stands, and is used up") {
  World world = with_scout_on(5);
  play(world, FoundCity{0});
  CHECK(!unit_of(world, red));
  CHECK(world.empires[red].cities[1] == City{.progress = 5});
}

TEST_CASE("a new city trades and builds in the turn of its founding") {
  World world = with_scout_on(5);
  surround(world, tile_of(red, 5), Terrain::desert);
  play(world, FoundCity{0});
  CHECK(world.empires[red].trade == 8);
  CHECK(check(world, MakeCulture{1}) == allowed);
}

TEST_CASE("only a scout founds a city, and only at upkeep") {
  World world = with_scout_on(5);
  CHECK(check(world, FoundCity{put(world, red, sword(3), 5)}) ==
        Violation{ViolationKind::not_a_scout});
  world.turn.phase = Phase::production;
  CHECK(check(world, FoundCity{0}) == Violation{ViolationKind::not_now});
}

TEST_CASE("a player has at most 3 cities, the capital included") {
  World world = with_scout_on(5);
  put(world, red, scout, 18);
  put(world, red, scout, 31);
  world.empires[red].known[TechTrack::society] = 1;  // keeps the upkeep open
  play(world, FoundCity{0});
  play(world, FoundCity{1});
  CHECK(slots_of(world.empires[red].cities).size() == 3);
  CHECK(check(world, FoundCity{2}) == Violation{ViolationKind::too_many_cities});
}

TEST_CASE("a city is not founded on water") {
  for (const Terrain terrain : every<Terrain>) {
    World world = with_scout_on(5);
    world.map[tile_of(red, 5)] = terrain;
    CHECK(check(world, FoundCity{0}) ==
          (terrain == Terrain::water ? Violation{ViolationKind::on_water} : allowed));
  }
}

TEST_CASE("a city needs all eight neighbours revealed") {
  for (const Tile tile : neighbours(tile_of(red, 5))) {
    World world = with_scout_on(5);
    world.revealed[tile.index()] = false;
    CHECK(check(world, FoundCity{0}) == Violation{ViolationKind::hidden_ground});
  }
}

TEST_CASE("a city has all eight neighbours on the map, and never touches a village or a camp") {
  const World world = stage(Phase::upkeep);
  for (Progress place = gate; place <= road.ring_end; ++place) {
    if (check_site(world, red, {place})) continue;
    CAPTURE(place);
    const Tile tile = tile_of(red, place);
    CHECK(std::ranges::all_of(neighbours(tile), &Tile::is_on_map));
    for (const Colour colour : all_colours) {
      CHECK(distance(tile, tile_of(colour, 9)) > 1);
      CHECK(distance(tile, tile_of(colour, 12)) > 1);
    }
  }
  CHECK(check_site(world, red, {9}) == Violation{ViolationKind::neutral_near});
}

TEST_CASE("a city may not touch an enemy unit") {
  World world = with_scout_on(5);
  put(world, red, sword(1), 4);
  put(world, yellow, sword(1), 7);
  CHECK(check(world, FoundCity{0}) == allowed);
  put(world, yellow, scout, 6);
  CHECK(check(world, FoundCity{0}) == Violation{ViolationKind::enemy_near});
}

TEST_CASE("a city is at least 3 cells from every other city, diagonals counting") {
  // No two sites are that close, so the other city is put where none could be founded.
  const auto with_city_on = [](Colour colour, Progress place) {
    World world = with_scout_on(5);
    put_city(world, colour, place);
    return check(world, FoundCity{0});
  };
  REQUIRE(tile_of(red, 5) == Tile{5, 6});
  REQUIRE(tile_of(red, 7) == Tile{6, 4});
  REQUIRE(tile_of(red, 8) == Tile{6, 3});
  for (const Colour colour : {red, yellow}) {
    CHECK(with_city_on(colour, 3) == Violation{ViolationKind::too_near_city});
    CHECK(with_city_on(colour, 7) == Violation{ViolationKind::too_near_city});
    CHECK(with_city_on(colour, 2) == allowed);
    CHECK(with_city_on(colour, 8) == allowed);
  }
  CHECK(with_city_on(red, 5) == Violation{ViolationKind::too_near_city});
}

TEST_CASE("the sites are progress 5 of each colour, and 9 once its camp has fallen") {
  World world = stage(Phase::upkeep, first_edition, {red, green, yellow, blue});
  const auto sites = [&](Colour colour) {
    std::vector<Progress> places;
    for (Progress place = yard; place <= goal; ++place) {
      if (!check_site(world, colour, {place})) places.push_back(place);
    }
    return places;
  };
  for (const Colour colour : all_colours) CHECK(sites(colour) == std::vector{5, 18, 31, 44});
  world.camps = {};
  for (const Colour colour : all_colours)
    CHECK(sites(colour) == std::vector{5, 9, 18, 22, 31, 35, 44, 48});
  put_city(world, yellow, 5);
  CHECK(sites(red) == std::vector{9, 18, 22, 31, 35, 44, 48});
  CHECK(check(with_scout_on(6), FoundCity{0}) == Violation{ViolationKind::not_a_site});
}

}  // namespace
}  // namespace ludo::empires::test
