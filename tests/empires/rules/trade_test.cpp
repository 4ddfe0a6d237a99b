// Collecting trade, and exchanging it for culture.
#include "empires/rules/stage.hpp"

namespace ludo::empires::test {
namespace {

/// Each has 10 trade and 2 culture.
World bargaining() {
  World world = stage(Phase::trade);
  for (const Colour colour : {red, yellow}) {
    world.empires[colour].trade = 10;
    world.empires[colour].culture = 2;
  }
  return world;
}

std::vector<int> purses_of(const World& world) {
  return {world.empires[red].trade, world.empires[red].culture, world.empires[yellow].trade,
          world.empires[yellow].culture};
}

TEST_CASE("a player collects the trade of all its cities") {
  World world = stage(Phase::upkeep);
  world.map.cells.fill(Terrain::desert);
  put_city(world, red, 5);
  world.mover().trade = 1;
  const Report report = play(world, Pass{});
  CHECK(report.income == 16);
  CHECK(report.trade_wasted == 0);
  CHECK(world.empires[red].trade == 17);
  CHECK(world.empires[yellow].trade == 0);
}

TEST_CASE("trade above the limit is wasted") {
  World world = stage(Phase::upkeep);
  world.map.cells.fill(Terrain::desert);
  world.mover().trade = first_edition.most_trade - 3;
  CHECK(play(world, Pass{}).trade_wasted == 5);
  CHECK(world.empires[red].trade == first_edition.most_trade);
}

TEST_CASE("an offer waits for the partner, who can only answer it") {
  World world = bargaining();
  CHECK(check(world, Respond{true}) == Violation{ViolationKind::not_now});
  play(world, Exchange{yellow, 2, 7});
  CHECK(world.actor() == yellow);
  CHECK(purses_of(world) == std::vector{10, 2, 10, 2});
  CHECK(legal_orders(world) == std::vector<Order>{Respond{true}, Respond{false}});
  CHECK(check(world, Exchange{yellow, 1, 1}) == Violation{ViolationKind::not_now});
}

TEST_CASE("the answer settles the exchange and ends the phase, so there is one offer in a turn") {
  const auto after = [](int culture, bool accepts) {
    World world = bargaining();
    play(world, Exchange{yellow, culture, 7});
    play(world, Respond{accepts});
    CHECK(world.actor() == red);
    CHECK(world.turn.phase == Phase::production);
    return purses_of(world);
  };
  CHECK(after(2, true) == std::vector{3, 4, 17, 0});
  CHECK(after(-2, true) == std::vector{17, 0, 3, 4});
  CHECK(after(2, false) == std::vector{10, 2, 10, 2});
}

TEST_CASE("neither side of an exchange can give more than it has") {
  const World world = bargaining();
  CHECK(check(world, Exchange{yellow, 2, 10}) == allowed);
  CHECK(check(world, Exchange{yellow, 3, 10}) ==
        Violation{ViolationKind::partner_lacks_culture, 2});
  CHECK(check(world, Exchange{yellow, 2, 11}) == Violation{ViolationKind::too_little_trade, 11});
  CHECK(check(world, Exchange{yellow, -2, 10}) == allowed);
  CHECK(check(world, Exchange{yellow, -3, 10}) == Violation{ViolationKind::too_little_culture});
  CHECK(check(world, Exchange{yellow, -2, 11}) ==
        Violation{ViolationKind::partner_lacks_trade, 10});
}

TEST_CASE("an exchange takes nobody over the limit of trade") {
  World world = bargaining();
  world.empires[red].trade = world.empires[yellow].trade = first_edition.most_trade - 3;
  CHECK(check(world, Exchange{yellow, 1, 3}) == allowed);
  CHECK(check(world, Exchange{yellow, 1, 4}) == Violation{ViolationKind::partner_is_full});
  CHECK(check(world, Exchange{yellow, -1, 3}) == allowed);
  CHECK(check(world, Exchange{yellow, -1, 4}) == Violation{ViolationKind::too_much_trade});
}

TEST_CASE("an exchange is with another player, and both sides give something") {
  for (const Exchange exchange :
       {Exchange{red, 1, 3}, Exchange{green, 1, 3}, Exchange{yellow, 0, 3}, Exchange{yellow, 1, 0},
        Exchange{yellow, 1, -3}}) {
    CHECK(check(bargaining(), exchange) == Violation{ViolationKind::no_such_thing});
  }
}

}  // namespace
}  // namespace ludo::empires::test
