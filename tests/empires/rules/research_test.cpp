// What technology costs, and what it gives.
#include "empires/rules/stage.hpp"

namespace ludo::empires::test {
namespace {

World with_trade_to_learn(int trade, const Numbers& numbers = first_edition) {
  World world = stage(Phase::research, numbers);
  world.mover().trade = trade;
  return world;
}

TEST_CASE("there are five tracks: military, growth, culture, architecture and social sciences") {
  CHECK(legal_orders(with_trade_to_learn(6)) ==
        std::vector<Order>{Pass{}, Learn{TechTrack::military}, Learn{TechTrack::growth},
                           Learn{TechTrack::culture}, Learn{TechTrack::architecture},
                           Learn{TechTrack::society}});
}

TEST_CASE("levels 1 to 4 cost 6, 11, 16 and 21 trade, one after another") {
  for (const TechTrack track : every<TechTrack>) {
    int known = 0;
    for (const int cost : {6, 11, 16, 21}) {
      World world = with_trade_to_learn(cost - 1);
      world.mover().known[track] = known;
      CHECK(check(world, Learn{track}) == Violation{ViolationKind::too_little_trade, cost});
      ++world.mover().trade;
      play(world, Learn{track});
      CHECK(world.empires[red].known[track] == ++known);
    }
    World world = with_trade_to_learn(27);
    world.mover().known[track] = 4;
    CHECK(check(world, Learn{track}) == Violation{ViolationKind::has_it});
  }
}

TEST_CASE("Space Flight is level 5, and costs 26 trade") {
  World world = with_trade_to_learn(25);
  world.mover().known.values.fill(4);
  CHECK(check(world, Learn{}) == Violation{ViolationKind::too_little_trade, 26});
  ++world.mover().trade;
  CHECK(check(world, Learn{}) == allowed);
}

TEST_CASE("Space Flight needs enough tracks completed, whichever they are") {
  const int tracks = first_edition.tracks_for_space;
  World world = with_trade_to_learn(26);
  world.mover().known.values.fill(3);
  for (int completed = 0; completed < tracks; ++completed) {
    CHECK(check(world, Learn{}) == Violation{ViolationKind::needs_tracks, tracks});
    world.mover().known.values[4 - completed] = 4;
  }
  CHECK(check(world, Learn{}) == allowed);
}

TEST_CASE("researching uses up all stored trade, whatever the price, and ends the turn") {
  World world = with_trade_to_learn(27);
  CHECK(play(world, Learn{TechTrack::military}).trade_paid == 27);
  CHECK(world.empires[red].trade == 0);
  CHECK(world.turn.colour == yellow);
}

TEST_CASE("a player who learns nothing keeps its trade") {
  World world = with_trade_to_learn(20);
  play(world, Pass{});
  CHECK(world.empires[red].trade == 20);
}

TEST_CASE("each research point counts as 3 trade, in the turn that it is made") {
  World world = with_trade_to_learn(4);
  world.mover().known[TechTrack::military] = 1;
  world.turn.research = 2;
  CHECK(check(world, Learn{TechTrack::military}) == Violation{ViolationKind::too_little_trade, 11});
  world.mover().trade = 5;
  CHECK(check(world, Learn{TechTrack::military}) == allowed);
  idle_until_turn_of(world, red);
  CHECK(research_funds(world) == 5);
}

TEST_CASE("a technology gives its coins and its culture when it is learnt") {
  for (const TechTrack track : every<TechTrack>) {
    for (int known = 0; known < 4; ++known) {
      const Gains& gains = first_edition.technologies[track][known];
      World world = with_trade_to_learn(21);
      world.mover().known[track] = known;
      play(world, Learn{track});
      CHECK(world.empires[red].coins == gains.coins);
      CHECK(world.empires[red].culture == gains.culture_once);
    }
  }
}

TEST_CASE("the lasting gains of the levels learnt add up, in each city") {
  Numbers numbers = first_edition;
  numbers.technologies[TechTrack::growth] = {{{.production = 1, .trade = 2},
                                              {.production = 2, .culture = 3},
                                              {.production = 9, .trade = 9, .culture = 9}}};
  World world = stage(Phase::production, numbers);
  world.mover().known[TechTrack::growth] = 2;
  put_city(world, red, 5);
  CHECK(capital_output(world).production == 3);
  CHECK(income_of(world, red) == 4);
  CHECK(play(world, MakeCulture{1}).gained.culture_once == numbers.city_culture + 3);
}

TEST_CASE("the military track opens higher ranks and aircraft, and lower ranks stay open") {
  for (int level = 0; level <= 4; ++level) {
    World world = producing(16);
    world.mover().known[TechTrack::military] = level;
    const auto opens = [&](Line line, int rank) {
      const int needed = first_edition.unit(line, rank).military;
      CHECK(check(world, Recruit{0, line, rank}) ==
            (needed <= level ? allowed : Violation{ViolationKind::needs_military, needed}));
      return needed <= level;
    };
    int best = 0;
    for (int rank = 1; rank <= 4; ++rank) best = opens(Line::horse, rank) ? rank : best;
    CHECK(best_rank(first_edition, world.mover()) == best);
    opens(Line::aircraft, 1);
  }
}

TEST_CASE("a keyword technology strengthens the units that have the keyword, old ones too") {
  Numbers numbers = first_edition;
  numbers.boosts.fill({1, Keyword::bow, 0});
  numbers.boosts[0] = {1, Keyword::bow, 1};
  numbers.boosts[1] = {2, Keyword::ranged, 2};
  const auto blow = [&](Line line, int level) {
    World world = rolled(1, numbers);
    world.mover().known[TechTrack::military] = level;
    put(world, red, soldier(line, 2), 2);
    put(world, yellow, soldier(Line::aircraft, 1), 3);
    return play(world, March{0, 1}).battle->defender.fighters[0].wounds;
  };
  CHECK(blow(Line::bow, 0) == 2);
  CHECK(blow(Line::bow, 1) == 3);
  CHECK(blow(Line::bow, 2) == 5);
  CHECK(blow(Line::siege, 1) == 2);
  CHECK(blow(Line::siege, 2) == 4);
  CHECK(blow(Line::sword, 4) == 2);
}

}  // namespace
}  // namespace ludo::empires::test
