// The dice as one client sees them, against a server that does what it likes.
#include "online/client/dice_checker.hpp"
#include "online/secrets.hpp"
#include "support/check.hpp"
#include "support/games.hpp"
#include "support/temp_folder.hpp"

namespace ludo::test {
namespace {

using enum Colour;

const HashChain& chain_of(char digit) {
  static std::map<char, HashChain> chains;
  return chains.try_emplace(digit, std::string(secret_digits, digit)).first->second;
}

// The values are from Python's hashlib, by the formula in the manual.
TEST_CASE("the dice follow the documented formula") {
  CHECK(chain_of('5').commitment() ==
        "494b8be99fe4874348b8bf57a74ae96e0a54aedaa301896bd6523218b9cd3055");
  Game game(
      setup_of("classic third_six=play", "human,easy", "red=1,0,0,0 yellow=1,0,0,0 turn=red"));
  DiceLedger ledger(game.seats());
  REQUIRE(ledger.add(ChainCommitted{Party::server, 0, chain_of('5').commitment()}, game));
  REQUIRE(ledger.add(ChainCommitted{Party::red, 0, chain_of('a').commitment()}, game));
  std::vector<int> rolls;
  for (int draw = 0; draw < 8; ++draw) {
    REQUIRE(ledger.add(
        Drawn{draw,
              {{Party::server, chain_of('5').link(draw)}, {Party::red, chain_of('a').link(draw)}}},
        game));
    play(game, rolls.emplace_back(1 + ledger.result(game, 6).value()));
  }
  CHECK(rolls == std::vector{6, 2, 5, 5, 1, 4, 5, 1});
}

/// We are Yellow. Red, the host, is to roll, and always has a choice.
struct CheckedTable {
  CheckedTable() { connect(); }

  /// As a client that has started afresh, to a server whose game has no events.
  void connect() {
    checker.emplace(folder / "links");
    game = Game(game.setup());
    checker->hold({yellow});
    checker->begin(game.setup());
    if (commitment.empty()) commitment = checker->answer(WantChain{0}).commitment;
    record(ChainCommitted{Party::server, 0, chain_of('5').commitment()});
    record(ChainCommitted{Party::red, 0, chain_of('a').commitment()});
    record(ChainCommitted{Party::yellow, 0, commitment});
  }

  void record(const DiceRecord& made) { REQUIRE(checker->take(made, game)); }
  GiveLink ask() {
    return std::get<GiveLink>(checker->answer(WantLink{next_draw(game).value()}, game).value());
  }

  Drawn draw_with(const std::string& our_link) const {
    const int draw = next_draw(game).value();
    Drawn drawn{
        draw, {{Party::server, chain_of('5').link(draw)}, {Party::red, chain_of('a').link(draw)}}};
    if (!our_link.empty()) drawn.links[Party::yellow] = our_link;
    return drawn;
  }

  void happen(const Event& event) {
    REQUIRE(checker->take(event, game));
    feed(game, event);
  }

  static Roll roll_of(const Drawn& drawn) {
    std::string all;
    for (const auto& [party, link] : drawn.links) all += link;
    return {1 + remainder_of(hash_of(all), 6)};
  }

  /// Returns whether the roll is proven.
  bool roll(const Drawn& drawn) {
    record(drawn);
    happen(Rolled{*game.actor(), roll_of(drawn)});
    return !checker->count().is_last_unproven;
  }

  std::string fault_of(const DiceRecord& made) { return checker->take(made, game).error().message; }

  TempFolder folder;
  Game game{setup_of("kids roll_again_on=none", "human,human", "red=5,20 yellow=8,40 turn=red")};
  std::optional<DiceChecker> checker;
  std::string commitment;
};

TEST_CASE("a roll is proven only with everyone's links") {
  CheckedTable table;
  Drawn drawn = table.draw_with(table.ask().link);
  bool is_proven = false;
  SUBCASE("all there") {
    is_proven = true;
  }
  SUBCASE("without ours") {
    drawn.links.erase(Party::yellow);
  }
  SUBCASE("without another's") {
    drawn.links.erase(Party::red);
  }
  SUBCASE("with a chain that was chosen once ours was known") {
    table.record(ChainCommitted{Party::red, 0, chain_of('b').commitment()});
    drawn.links[Party::red] = chain_of('b').link(0);
  }
  SUBCASE("with a chain in our name that is not ours") {
    table.record(ChainCommitted{Party::yellow, 0, chain_of('b').commitment()});
    CHECK(std::holds_alternative<Commit>(table.checker->answer(WantLink{0}, table.game).value()));
    drawn.links[Party::yellow] = chain_of('b').link(0);
  }
  SUBCASE("while the server says that the seat is another's") {
    table.checker->go_live();
    table.checker->hold({});
    table.record(ChainCommitted{Party::yellow, 0, chain_of('b').commitment()});
    drawn.links[Party::yellow] = chain_of('b').link(0);
  }
  CHECK(table.roll(drawn) == is_proven);
}

TEST_CASE("a wrong link, roll or chain is found at once") {
  CheckedTable table;
  Drawn drawn = table.draw_with(table.ask().link);
  CHECK_HAS(table.checker->take(Event(Rolled{red, Roll{6}}), table.game).error().message,
            "no links");
  CHECK_HAS(table.fault_of(ChainCommitted{Party::server, 0, table.commitment}),
            "changed its promise");
  CHECK_HAS(table.fault_of(ChainCommitted{Party::blue, 0, table.commitment}), "no person has");
  CHECK_HAS(table.fault_of(Drawn{0, {{Party::server, chain_of('5').link(1)}}}), "not promised");
  CHECK_HAS(table.fault_of(Drawn{0, {{Party::red, chain_of('a').link(0)}}}), "not promised");
  CHECK_HAS(table.fault_of(Drawn{1, drawn.links}), "out of place");
  CHECK_HAS(table.fault_of(OldDice{table.commitment}), "out of place");
  table.record(drawn);
  const Roll wrong{1 + (CheckedTable::roll_of(drawn).pips % 6)};
  CHECK_HAS(table.checker->take(Event(Rolled{red, wrong}), table.game).error().message,
            "should have been");
}

TEST_CASE("one draw proves both of two dice") {
  const Game game(setup_of("nigerian", "easy,easy", "red=0,0,0,0 yellow=0,0,0,0 turn=red"));
  DiceLedger ledger(game.seats());
  REQUIRE(ledger.add(ChainCommitted{Party::server, 0, chain_of('5').commitment()}, game));
  REQUIRE(ledger.add(Drawn{0, {{Party::server, chain_of('5').link(0)}}}, game));
  const auto is_taken = [&](Roll roll) {
    return DiceLedger(ledger).add(Event(Rolled{red, roll}), game).has_value();
  };
  CHECK(std::ranges::count_if(all_rolls(2), is_taken) == 1);
  const int number = remainder_of(hash_of(chain_of('5').link(0)), 36);
  CHECK(is_taken(ascending({1 + (number % 6), 1 + (number / 6)})));
}

TEST_CASE("a wrong lot is found") {
  const Game game(setup_of("italian", "easy,easy,easy"));
  DiceLedger ledger(game.seats());
  REQUIRE(ledger.add(ChainCommitted{Party::server, 0, chain_of('5').commitment()}, game));
  REQUIRE(ledger.add(Drawn{0, {{Party::server, chain_of('5').link(0)}}}, game));
  const int lot = ledger.result(game, 3).value();
  CHECK_HAS(ledger.add(Event(Began{all_colours[(lot + 1) % 3]}), game).error().message, "the lot");
  CHECK(ledger.add(Event(Began{all_colours[lot]}), game));
}

TEST_CASE("no link is given before all that comes before its roll is settled") {
  CheckedTable table;
  CHECK_FALSE(table.checker->answer(WantLink{1}, table.game));
  table.roll(table.draw_with(table.ask().link));
  CHECK_FALSE(table.checker->answer(WantLink{1}, table.game));
  table.happen(Moved{red, 5});
  CHECK(table.checker->answer(WantLink{1}, table.game));
}

TEST_CASE("a roll that returns after an undo is the same, and unproven") {
  CheckedTable table;
  table.roll(table.draw_with(table.ask().link));
  table.happen(Moved{red, 5});
  const Drawn second = table.draw_with(table.ask().link);
  CHECK(table.roll(second));
  table.happen(Undone{2});
  table.happen(Moved{red, 20});
  CHECK_HAS(table.fault_of(table.draw_with("")), "out of place");
  table.happen(Rolled{yellow, CheckedTable::roll_of(second)});
  CHECK(table.checker->count() == RollCount{3, 1, true});
}

TEST_CASE("a link that was given for one history proves no other, across a restart too") {
  CheckedTable table;
  const Drawn first = table.draw_with(table.ask().link);
  table.roll(first);
  table.happen(Moved{red, 5});
  const std::string link = table.ask().link;

  table.connect();
  CHECK(table.roll(first));
  table.checker->go_live();
  Progress from = 5;
  SUBCASE("the same move") {}
  SUBCASE("another move") {
    from = 20;
  }
  table.happen(Moved{red, from});
  CHECK(table.ask().link == link);
  CHECK(table.roll(table.draw_with(link)) == (from == 5));
}

TEST_CASE("a roll that the server has lost must come back as it was, and stays unproven") {
  CheckedTable table;
  const Drawn first = table.draw_with(table.ask().link);
  CHECK(table.roll(first));
  table.connect();
  table.checker->go_live();
  CHECK(table.ask().before == first.links);
  SUBCASE("as it was") {
    CHECK_FALSE(table.roll(first));
    table.connect();
    CHECK_FALSE(table.roll(first));
  }
  SUBCASE("changed") {
    Drawn other = first;
    other.links.erase(Party::red);
    CHECK_HAS(table.fault_of(other), "has come back changed");
  }
}

TEST_CASE("a chain that has given a link is never committed to again, and a torn log goes on") {
  CheckedTable table;
  CHECK(table.checker->answer(WantChain{0}).commitment == table.commitment);
  table.folder.write("links", contents_of(table.folder / "links") + "{\"type\":\"ga");
  table.connect();
  const Drawn first = table.draw_with(table.ask().link);
  CHECK(table.checker->answer(WantChain{0}).commitment != table.commitment);
  table.connect();
  CHECK(table.roll(first));
}

}  // namespace
}  // namespace ludo::test
