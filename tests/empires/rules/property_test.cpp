// What holds in every game, however it is played.
#include <limits>

#include "empires/rules/stage.hpp"

namespace ludo::empires::test {
namespace {

int below(std::mt19937& random, std::size_t count) {
  return static_cast<int>(random() % count);
}

Order random_order(const World& world, std::mt19937& random) {
  if (world.awaits_roll()) return DieRoll{1 + below(random, 6)};
  const Exchange exchange{all_colours[below(random, 4)], below(random, 7) - 3, below(random, 10)};
  if (!check(world, exchange)) return exchange;
  const std::vector<Order> orders = legal_orders(world);
  REQUIRE(!orders.empty());
  // Left to pure chance, units are sacrificed before they ever meet.
  const auto is_lively = [](const Order& order) {
    if (const auto* march = std::get_if<March>(&order)) return march->steps > 2 || march->as_army;
    return std::holds_alternative<Recruit>(order) || std::holds_alternative<FoundCity>(order) ||
           std::holds_alternative<Learn>(order);
  };
  Order order = orders[below(random, orders.size())];
  for (int tries = 0; tries < 3 && !is_lively(order); ++tries)
    order = orders[below(random, orders.size())];
  return order;
}

Draw random_draw(const World& world, const Order& order, std::mt19937& random) {
  const DrawKind luck = draw_kind_for(world, order);
  if (luck == DrawKind::none) return {};
  const UnitFacts& range = range_of_draw(world, order);
  Draw draw{range.weakest + below(random, range.strongest - range.weakest + 1)};
  if (luck == DrawKind::defender) draw.line = ranked_lines[below(random, ranked_lines.size())];
  return draw;
}

// These name the first rule that is broken: an assertion for each would take most of the time.

std::string_view fault_in_stores(const Numbers& numbers, const Empire& before,
                                 const Empire& after) {
  if (after.trade < 0 || after.trade > numbers.most_trade) return "trade is out of range";
  if (after.culture < 0) return "culture is negative";
  if (after.coins < std::max(0, before.coins - (numbers.razes_cities ? 0 : 1))) return "coins fell";
  if (after.bonuses < before.bonuses || after.bonuses > after.steps) return "bonuses are wrong";
  if (after.steps < before.steps || after.steps > culture_steps) return "steps are wrong";
  for (const TechTrack track : every<TechTrack>) {
    if (after.known[track] < before.known[track] || after.known[track] > 4) return "a wrong level";
  }
  if (static_cast<int>(after.government) > after.known[TechTrack::society])
    return "unknown government";
  return {};
}

std::string_view fault_in_units(const Empire& before, const Empire& after) {
  std::array<int, goal> standing{};
  for (const Slot slot : slots_of(after.units)) {
    const Unit& unit = *after.units[slot];
    if (unit.progress < yard || unit.progress >= goal) return "a unit is off its path";
    if (unit.is_soldier() != (unit.strength > 0)) return "a wrong strength";
    if (unit.progress == yard) continue;
    if (++standing[unit.progress] > 2) return "three units share a square";
    if (before.units[slot] && unit.progress < before.units[slot]->progress) return "a step back";
  }
  return {};
}

std::string_view fault_on_ring(const World& world) {
  std::array<ColourSet, road.squares> holders{};
  const auto hold = [&](Colour colour, const auto& things) {
    for (const auto& thing : things) {
      if (thing && road.on_ring(thing->progress))
        holders[square_of(colour, thing->progress)].insert(colour);
    }
  };
  for (const Colour colour : all_colours) {
    hold(colour, world.empires[colour].units);
    // A conqueror ends the game standing on the gate.
    if (!world.is_over) hold(colour, world.empires[colour].cities);
  }
  for (Square square = 0; square < road.squares; ++square) {
    const bool is_neutral = world.camps.contains(square) || world.villages.contains(square);
    if (holders[square].size() + (is_neutral ? 1 : 0) > 1) return "two sides share a square";
  }
  return {};
}

std::string_view fault_in_cities(const World& world, Colour colour) {
  const Empire& empire = world.empires[colour];
  if (!empire.cities[capital_slot] || !empire.cities[capital_slot]->is_capital())
    return "no capital";
  for (const Slot slot : slots_of(empire.cities)) {
    const City& city = *empire.cities[slot];
    const Sites sites = sites_round(*world.numbers, colour, city.progress);
    if (slot != capital_slot && std::ranges::count(sites, city.offset, &City::offset) == 0)
      return "a city off site";
    if (city_at(empire, city.progress) != slot) return "two cities share a square";
    if (city.citizens > output_of(world, colour, city).room) return "too many citizens";
  }
  return {};
}

std::string_view fault_in_step(const World& before, const World& after) {
  if (after.round < before.round || after.round > 100) return "a wrong round";
  if ((before.revealed & ~after.revealed).any()) return "terrain was hidden again";
  if (after.win && !after.is_over) return "play goes on after a win";
  if (!after.seated.contains(after.actor())) return "an empty seat must act";
  for (const Colour colour : turn_order(after.seated)) {
    const Empire& was = before.empires[colour];
    const Empire& empire = after.empires[colour];
    if (empire.coins >= 15 && !after.win) return "15 coins did not win";
    for (const std::string_view fault :
         {fault_in_stores(*after.numbers, was, empire), fault_in_units(was, empire),
          fault_in_cities(after, colour)}) {
      if (!fault.empty()) return fault;
    }
  }
  return fault_on_ring(after);
}

/// Calls `watch` with the worlds before and after each order, and its report.
template <typename Watch>
void play_random_game(unsigned seed, const Watch& watch) {
  constexpr std::array<ColourSet, 6> seatings{{{red, yellow},
                                               {red, green, yellow},
                                               {red, green, yellow, blue},
                                               {red, blue},
                                               {red, yellow, blue},
                                               {red, green, yellow, blue}}};
  std::mt19937 random(seed);
  const Numbers& numbers = seed / seatings.size() % 2 == 0 ? usual_numbers : first_edition;
  Civilisations civilisations;
  for (const Colour colour : all_colours) {
    if (numbers.civilisations)
      civilisations[colour] =
          every<Civilisation>[(seed + static_cast<unsigned>(colour)) % count_of<Civilisation>];
  }
  World world = new_world(numbers, seeded_map(random, numbers), seatings[seed % seatings.size()],
                          civilisations);
  // A turn has fewer than 20 orders.
  for (int orders = 0; orders < 100 * 4 * 20 && !world.is_over; ++orders) {
    const World before = world;
    const Order order = random_order(world, random);
    const Report report = play(world, order, random_draw(world, order, random));
    watch(before, world, report);
  }
  REQUIRE(world.is_over);
}

TEST_CASE(
    "random games of each edition keep every limit, always have a legal order, and end by round 100") {
  SmallSet<Target> targets;
  bool has_founded = false;
  for (unsigned seed = 0; seed < 36; ++seed) {
    CAPTURE(seed);
    play_random_game(seed, [&](const World& before, const World& after, const Report& report) {
      REQUIRE(fault_in_step(before, after) == "");
      if (report.battle) targets.insert(report.battle->target);
      has_founded = has_founded || after.mover().cities[1];
    });
  }
  // Or the games would prove little.
  CHECK(has_founded);
  CHECK(targets.size() == 5);
}

TEST_CASE("wild numbers in an order are refused, at any moment of a game") {
  using Limits = std::numeric_limits<int>;
  const auto refuses = [](const World& world, int wild) {
    const std::initializer_list<Order> orders{FoundCity{wild},
                                              FoundCity{0, {wild, 0}},
                                              FoundCity{0, {0, wild}},
                                              StirUnrest{wild},
                                              Grow{wild},
                                              MakeWares{wild},
                                              MintCoin{wild},
                                              Withdraw{wild},
                                              Exchange{yellow, wild, 1},
                                              Exchange{yellow, 1, wild},
                                              Exchange{yellow, -1, wild},
                                              Exchange{yellow, wild, wild},
                                              Recruit{wild, Line::sword},
                                              Recruit{0, Line::sword, wild},
                                              Recruit{0, Line::aircraft, wild},
                                              Build{wild, Building::walls},
                                              MakeCulture{wild},
                                              MakeCulture{0, wild},
                                              MakeResearch{wild},
                                              DieRoll{wild},
                                              March{wild, 1},
                                              March{wild, wild, true},
                                              March{0, wild},
                                              March{1, wild, true},
                                              Rest{wild},
                                              Sacrifice{wild}};
    return std::ranges::all_of(orders,
                               [&](const Order& order) { return check(world, order).has_value(); });
  };
  for (unsigned seed = 0; seed < 3; ++seed) {
    play_random_game(seed, [&](const World& before, const World& /*after*/, const Report&) {
      for (const int wild : {Limits::min(), -1000, 1000, Limits::max()})
        REQUIRE(refuses(before, wild));
    });
  }
}

TEST_CASE("a slot or a rank just out of range is refused") {
  World world = producing(16);
  world.mover().known[TechTrack::military] = 4;
  for (const Recruit recruit :
       {Recruit{-1, Line::bow}, Recruit{3, Line::bow}, Recruit{0, Line::bow, 0},
        Recruit{0, Line::bow, 5}, Recruit{0, Line::scout, 2}, Recruit{0, Line::aircraft, 2}}) {
    CHECK(check(world, recruit) == Violation{ViolationKind::no_such_thing});
  }
  CHECK(check(world, MakeCulture{0, -1}) == Violation{ViolationKind::no_such_thing});
  for (const Slot slot : {-1, 0, 6})
    CHECK(check(rolled(1), Rest{slot}) == Violation{ViolationKind::no_such_thing});
}

}  // namespace
}  // namespace ludo::empires::test
