// What a bot does in one turn: war, cities and exchanges.
#include "empires/bots/matches.hpp"

namespace ludo::empires::test {
namespace {

/// Medium with each favourite. Hard judges only the worlds of real games; see strategist_test.cpp.
std::vector<BotConfig> wary_minds() {
  using enum Victory;
  return {fond_of(culture), fond_of(technology), fond_of(economy), fond_of(military)};
}

/// Yellow gets an army, three squares from red's gate, that just beats red's capital if it is
/// empty.
void besiege(World& world) {
  const int total = Forces(world, red).defence_of(capital_of(world, red)) + 1;
  auto& units = world.empires[yellow].units;
  for (const int strength : {total / 2, total - (total / 2)})
    put_in(units, sword(strength), own_progress(yellow, gate) - 3);
}

bool capital_would_fall(const World& world) {
  const auto threat = worst_threat(world, red, capital_slot);
  return threat && threat->battle.is_won;
}

/// Yellow is on turn, and has made red that offer.
World offered(int culture, int trade) {
  World world = stage(Phase::trade);
  world.turn.colour = yellow;
  for (const Colour colour : {red, yellow}) {
    world.empires[colour].culture = 2;
    world.empires[colour].trade = 12;
  }
  play(world, Exchange{red, culture, trade});
  return world;
}

bool accepts(const World& world, const BotConfig& config) {
  return std::get<Respond>(choose_order(world, config)).accepts;
}

TEST_CASE("a bot builds what saves its capital") {
  for (const BotConfig& config : wary_minds()) {
    CAPTURE(config.seed);
    World world = producing(8);
    besiege(world);
    REQUIRE(capital_would_fall(world));
    play_turn(world, config, Chance(1));
    CHECK_FALSE(capital_would_fall(world));
  }
}

TEST_CASE("a bot brings a soldier out of the yard to save its capital, and keeps it there") {
  for (const BotConfig& config : wary_minds()) {
    for (const Progress start : {yard, gate}) {
      CAPTURE(config.seed);
      World world = rolled(6);
      put(world, red, sword(3), start);
      besiege(world);
      play_turn(world, config, Chance(1));
      CHECK(unit_of(world, red)->progress == gate);
      CHECK_FALSE(capital_would_fall(world));
    }
  }
}

TEST_CASE("the same soldier sets out when nothing threatens") {
  World world = rolled(6);
  put(world, red, sword(3), gate);
  play_turn(world, fond_of(Victory::economy), Chance(1));
  CHECK(unit_of(world, red)->progress > gate);
}

TEST_CASE("a bot takes a capital that it can beat, whatever it was after") {
  std::vector<BotConfig> minds = wary_minds();
  minds.insert(minds.end(), {{BotLevel::hard}, {BotLevel::raider}});
  for (const BotConfig& config : minds) {
    CAPTURE(config.seed);
    World world = rolled(5);
    world.villages = {};
    put(world, red, sword(6), yellow_gate - 3);
    put(world, red, soldier(Line::aircraft, 7), yellow_gate - 3);
    capital_of(world, yellow).has[Building::walls] = false;
    World walled = world;
    play_turn(world, config, Chance(1));
    CHECK(world.win == Win{red, Victory::military});

    capital_of(walled, yellow).has[Building::walls] = true;
    play_turn(walled, config, Chance(1));
    CHECK(unit_of(walled, red)->experience == 0);
  }
}

TEST_CASE("a bot's scout stops on a site, and founds a city there") {
  for (const BotConfig& config : wary_minds()) {
    World world = rolled(6);
    surround(world, tile_of(red, inner_site), Terrain::forest);
    put(world, red, scout, gate);
    play_turn(world, config, Chance(1));
    idle_until_turn_of(world, red);
    CHECK(unit_of(world, red)->progress == inner_site);
    CHECK(choose_order(world, config) == Order(FoundCity{0}));
  }
}

TEST_CASE("every bot wants at least 3 trade for a culture") {
  std::vector<BotConfig> minds = wary_minds();
  minds.insert(minds.end(), {{BotLevel::random}, {BotLevel::hard}, {BotLevel::raider}});
  for (const BotConfig& config : minds) {
    CAPTURE(config.seed);
    CHECK_FALSE(accepts(offered(1, 2), config));
    CHECK_FALSE(accepts(offered(2, 5), config));
    CHECK(accepts(offered(2, 12), config));
  }
  CHECK(accepts(offered(2, 6), fond_of(Victory::economy)));
}

TEST_CASE("no bot can be milked by selling it culture and buying that back") {
  for (const BotConfig& config : wary_minds()) {
    CHECK(accepts(offered(-1, 1), config));
    CHECK_FALSE(accepts(offered(-1, 3), config));
  }
}

TEST_CASE("a bot sells no culture to a player who is about to win by it") {
  World world = offered(1, 12);
  world.empires[yellow].steps = culture_steps - 1;
  CHECK_FALSE(accepts(world, fond_of(Victory::economy)));
}

TEST_CASE("a bot makes offers only to people, and only now and then") {
  World world = stage(Phase::trade);
  world.mover().known.values.fill(levels - 1);
  world.mover().known[TechTrack::culture] = levels;
  world.mover().trade = 12;
  world.empires[yellow].culture = 5;
  const auto offers_in_20_rounds = [&](ColourSet people) {
    int offers = 0;
    for (world.round = 1; world.round <= 20; ++world.round) {
      const Order order = follow(world, {Victory::culture, people});
      CHECK(check(world, order) == allowed);
      offers += std::holds_alternative<Exchange>(order) ? 1 : 0;
    }
    return offers;
  };
  CHECK(offers_in_20_rounds({}) == 0);
  CHECK(offers_in_20_rounds({yellow}) > 0);
  CHECK(offers_in_20_rounds({yellow}) <= 5);
}

}  // namespace
}  // namespace ludo::empires::test
