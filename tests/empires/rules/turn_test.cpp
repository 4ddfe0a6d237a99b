// The start of a game, the round of phases, the culture track and governments.
#include "empires/rules/stage.hpp"

namespace ludo::empires::test {
namespace {

std::vector<Colour> order_of(ColourSet seated) {
  const Colours order = turn_order(seated);
  return {order.begin(), order.end()};
}

TEST_CASE("turns go clockwise, from the first colour with an empty seat behind it") {
  CHECK(order_of({red, green, yellow, blue}) == std::vector{red, green, yellow, blue});
  CHECK(order_of({red, yellow}) == std::vector{red, yellow});
  CHECK(order_of({red, blue}) == std::vector{blue, red});
  CHECK(order_of({red, yellow, blue}) == std::vector{yellow, blue, red});
}

TEST_CASE("a player starts with a walled capital, a scout, a Warrior, and trade by turn order") {
  for (const ColourSet seated :
       {ColourSet{red, blue}, ColourSet{red, yellow, blue}, ColourSet{red, green, yellow, blue}}) {
    const World world = new_world(first_edition, Map{}, seated);
    const Colours order = turn_order(seated);
    CHECK(world.round == 1);
    CHECK(world.turn.colour == order.front());
    for (std::size_t place = 0; place < order.size(); ++place) {
      World expected = stage(Phase::upkeep);
      const Progress start = gate + first_edition.head_start[order.size() - 2][place];
      put(expected, red, scout, start);
      put(expected, red, sword(first_edition.first_strength), start);
      expected.mover().trade = first_edition.first_trade[order.size() - 2][place];
      expected.mover().cities = {
          City{.offset = capital_tile(order[place]) - tile_of(order[place], gate)}};
      capital_of(expected, red).has[Building::walls] = true;
      CHECK(world.empires[order[place]] == expected.mover());
    }
    CHECK(world.empires[green].cities[capital_slot].has_value() == seated.contains(green));
  }
}

TEST_CASE("a scout's head start goes by the number of players and its place in the order") {
  Numbers numbers = first_edition;
  numbers.head_start = {{{0, 3}, {0, 1, 2}, {0, 2, 3, 1}}};
  const auto scouts = [&](ColourSet seated) {
    const World world = new_world(numbers, Map{}, seated);
    std::vector<int> leads;
    for (const Colour colour : all_colours) {
      if (seated.contains(colour)) leads.push_back(unit_of(world, colour)->progress - gate);
    }
    return leads;
  };
  CHECK(scouts({red, blue}) == std::vector{3, 0});
  CHECK(scouts({red, yellow, blue}) == std::vector{2, 0, 1});
  CHECK(scouts({red, green, yellow, blue}) == std::vector{0, 2, 3, 1});
}

TEST_CASE("the last player's scout starts ahead of the first's, and none starts on a site") {
  for (std::size_t players = 2; players <= all_colours.size(); ++players) {
    const auto& leads = first_edition.head_start[players - 2];
    CHECK(leads[players - 1] > leads.front());
    CHECK(gate + std::ranges::max(leads) < inner_site);
  }
}

TEST_CASE("a turn is upkeep, trade, production, movement and research, in that order") {
  World world = stage(Phase::upkeep);
  put(world, red, scout, 5);
  world.empires[red].trade = 6;
  world.empires[yellow].culture = 1;
  std::vector<std::string> phases;
  while (world.turn.colour == red) {
    if (!world.awaits_roll()) phases.emplace_back(word_of(world.turn.phase));
    idle(world);
  }
  CHECK(phases ==
        std::vector<std::string>{"upkeep", "trade", "production", "movement", "research"});
}

TEST_CASE("each order belongs to its phase") {
  const std::vector<std::pair<Order, Phase>> orders{
      {FoundCity{0}, Phase::upkeep},
      {Govern{Government::republic}, Phase::upkeep},
      {Exchange{yellow, 1, 3}, Phase::trade},
      {Recruit{0, Line::sword}, Phase::production},
      {Build{0, Building::barracks}, Phase::production},
      {MakeCulture{0}, Phase::production},
      {MakeResearch{0}, Phase::production},
      {March{0, 1}, Phase::movement},
      {Rest{0}, Phase::movement},
      {Sacrifice{0}, Phase::movement},
      {Learn{TechTrack::growth}, Phase::research}};
  World world = producing(16);
  put(world, red, scout, 5);
  capital_of(world, red).has[Building::library] = true;
  world.mover().trade = 6;
  world.mover().known[TechTrack::society] = 1;
  world.empires[yellow].culture = 1;
  world.turn.roll = 1;
  for (const auto& [order, own_phase] : orders) {
    for (const Phase phase : every<Phase>) {
      world.turn.phase = phase;
      CHECK(check(world, order) ==
            (phase == own_phase ? allowed : Violation{ViolationKind::not_now}));
    }
  }
}

TEST_CASE("phases with nothing to decide pass by themselves") {
  World world = stage(Phase::production);
  play(world, MakeCulture{0});
  CHECK(world.turn.colour == yellow);
  CHECK(world.turn.phase == Phase::production);
}

TEST_CASE("upkeep waits only for a city that can be founded or a choice of government") {
  const auto first_phase = [](Progress place, int society) {
    World world = stage(Phase::research);
    put(world, yellow, scout, place);
    world.empires[yellow].known[TechTrack::society] = society;
    play(world, Pass{});
    return world.turn.phase;
  };
  CHECK(first_phase(5, 0) == Phase::upkeep);
  CHECK(first_phase(6, 1) == Phase::upkeep);
  CHECK(first_phase(6, 0) == Phase::production);
}

TEST_CASE("a round ends with the last player, and units and cities are then ready again") {
  World world = stage(Phase::production);
  put(world, red, scout, 2);
  play(world, MakeCulture{0});
  play(world, DieRoll{3});
  play(world, March{0, 1});
  CHECK(world.round == 1);
  idle_until_turn_of(world, red);
  CHECK(world.round == 2);
  CHECK(world.turn.roll == 0);
  CHECK(!unit_of(world, red)->has_acted);
  CHECK(!capital_of(world, red).has_acted);
}

TEST_CASE("at upkeep culture buys every step that it can, each dearer than the last") {
  Numbers numbers = first_edition;
  numbers.step_cost = {3, 2};
  World world = stage(Phase::research, numbers);
  world.empires[yellow].culture = 3 + 5 + 6;
  world.empires[red].culture = 3;
  CHECK(play(world, Pass{}).steps == 2);
  CHECK(world.empires[yellow].steps == 2);
  CHECK(world.empires[yellow].culture == 6);
  CHECK(world.empires[red].steps == 0);
}

TEST_CASE("some steps of the culture track bring a great general") {
  int generals = 0;
  for (int step = 1; step < culture_steps; ++step) {
    World world = stage(Phase::research);
    take_steps(world.empires[yellow], step - 1);
    world.empires[yellow].culture = first_edition.step_cost.after(step - 1);
    const Report report = play(world, Pass{});
    CHECK(report.generals == (step % 5 == 0 ? 1 : 0));
    generals += report.generals;
    CHECK(gains_of(first_edition, world.empires[yellow]).generals == generals);
  }
}

TEST_CASE("each level of the social sciences opens a government") {
  for (int level = 1; level <= 4; ++level) {
    World world = stage(Phase::upkeep);
    const Govern govern{every<Government>[level]};
    world.mover().known[TechTrack::society] = level - 1;
    CHECK(check(world, govern) == Violation{ViolationKind::needs_society, level});
    world.mover().known[TechTrack::society] = level;
    play(world, govern);
    CHECK(world.empires[red].government == govern.government);
  }
}

TEST_CASE("the government changes once in a turn, and may change back in the next") {
  World world = stage(Phase::upkeep);
  put(world, red, scout, 5);  // keeps the upkeep open
  world.mover().known[TechTrack::society] = 2;
  CHECK(check(world, Govern{Government::despotism}) == Violation{ViolationKind::has_it});
  play(world, Govern{Government::republic});
  CHECK(check(world, Govern{Government::theocracy}) == Violation{ViolationKind::not_now});
  idle_until_turn_of(world, red);
  CHECK(check(world, Govern{Government::despotism}) == allowed);
}

TEST_CASE("a government's gain and cost count in each city, in battle and on the road") {
  for (const Government government : every<Government>) {
    CAPTURE(word_of(government));
    const Gains& gains = first_edition.governments[government];
    World world = producing(8);
    surround(world, tile_of(red, 5), Terrain::desert);
    const City& city = put_city(world, red, 5);
    world.mover().government = government;
    CHECK(capital_output(world).production == 8 + gains.production);
    CHECK(capital_output(world).culture == first_edition.city_culture + gains.culture);
    CHECK(output_of(world, red, city).trade == 8 + gains.trade);
    CHECK(Forces(world, red).bonuses().sum() == gains.battle);
    CHECK(movement_of(first_edition, world.mover(), 3) == 3 + gains.movement);
  }
}

TEST_CASE("a government's cost takes no yield below nothing") {
  Numbers numbers = first_edition;
  numbers.governments[Government::republic] = {.production = -2, .trade = -2};
  World world = stage(Phase::production, numbers);
  world.mover().government = Government::republic;
  CHECK(capital_output(world).production == 0);
  CHECK(capital_output(world).trade == 0);
}

}  // namespace
}  // namespace ludo::empires::test
