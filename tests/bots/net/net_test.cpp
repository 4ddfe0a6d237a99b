#include <cmath>
#include <numeric>

#include <fmt/format.h>

#include "base/files/file.hpp"
#include "bots/built_in.hpp"
#include "bots/net/net_file.hpp"
#include "bots/net/search.hpp"
#include "bots/net/shipped.hpp"
#include "bots/playout.hpp"
#include "rules/hand_ends.hpp"
#include "rules/presets.hpp"
#include "support/check.hpp"
#include "support/positions.hpp"

namespace ludo::test {
namespace {

using enum Colour;

/// Every few positions of a game played at random.
std::vector<Position> positions_under(const Rules& rules, ColourSet seated, Random& random) {
  std::vector<Position> positions;
  Position position = start_position(rules, seated, clockwise(seated).front());
  for (int rolls = 0; rolls < 600 && position.turn(); ++rolls) {
    if (rolls % 7 == 0) positions.push_back(position);
    position = after_random_play(rules, position, random);
  }
  return positions;
}

Evaluator evaluator_of(const Rules& rules, int players) {
  return {nearest_net(rules, players), rules};
}

double share(Probability chance) {
  return static_cast<double>(chance) / probability_one;
}

TEST_CASE("vector and scalar code give the same bits, even for weights that overflow") {
  Random random(1);
  const auto wild = std::make_unique<Weights>();
  for (std::int16_t& weight : *wild) weight = static_cast<std::int16_t>(random());
  for (int game = 0; game < 10; ++game) {
    const Rules rules = random_rules(random);
    const InputFinder finder(rules, nearest_net(rules, 4)->training_info);
    for (const Position& position : positions_under(rules, random_seats(random, rules), random)) {
      const NetInputs inputs = finder.inputs_of(position);
      for (const Weights* weights : {&nearest_net(rules, 4)->weights, &std::as_const(*wild)}) {
        const Scores expected = scalar_forward().run(*weights, inputs);
        for (const Forward& forward : vector_forwards()) {
          REQUIRE_MESSAGE((forward.run(*weights, inputs) == expected), forward.name);
        }
      }
    }
  }
}

TEST_CASE("under any rules, the chances of the sides that still race add up to one") {
  Random random(2);
  for (int game = 0; game < 60; ++game) {
    const Rules rules = random_rules(random);
    const ColourSet seated = random_seats(random, rules);
    const Evaluator evaluator = evaluator_of(rules, seated.size());
    for (const Position& position : positions_under(rules, seated, random)) {
      INFO(describe(rules), " ", to_string(position));
      const Chances chances = evaluator.chances(position);
      const double sum = share(std::accumulate(chances.values.begin(), chances.values.end(), 0));
      REQUIRE(sum == doctest::Approx(rules.teams ? 2 : 1).epsilon(1e-5));
      for (const Colour colour : all_colours) {
        const bool out = !seated.contains(colour) || (!rules.teams && is_done(position, colour));
        if (out) REQUIRE(chances[colour] == 0);
      }
    }
  }
}

TEST_CASE("chances are the softmax of the scores") {
  const Rules rules;
  const Position position = position_of(rules, "red=0,0,5,9 yellow=0,30,57,57 turn=red");
  const auto net = std::make_shared<Net>();
  for (int score = -20'000; score <= 20'000; score += 137) {
    net->weights[layout::output_bias] = static_cast<std::int16_t>(score);
    const double expected = 1 / (1 + std::exp2(-score / 2048.0));
    REQUIRE(std::abs(share(Evaluator(net, rules).chances(position)[red]) - expected) < 1e-4);
  }
}

TEST_CASE("a net sees the same from every seat") {
  const Evaluator evaluator = evaluator_of(Rules{}, 2);
  const Chances first =
      evaluator.chances(position_of({}, "red=0,7,7,30 yellow=0,3,12,57 turn=red"));
  const Chances second =
      evaluator.chances(position_of({}, "blue=0,7,7,30 green=0,3,12,57 turn=blue"));
  CHECK(first[red] == second[blue]);
  CHECK(first[yellow] == second[green]);
}

TEST_CASE("there is a built-in net for every preset and table, in 8 MB") {
  std::size_t bytes = 0;
  for (const ShippedFile& file : shipped_files()) bytes += file.bytes.size();
  CHECK(bytes < 8'000'000);
  // Pawns that go round again on board 52 count as a board of their own. Two are for spare pawns.
  CHECK(shipped_files().size() == (4 * all_presets().size()) + (6 * (all_boards.size() + 1)) + 2);
  for (const Preset& preset : all_presets()) {
    INFO(preset.name);
    Rules rules = preset.rules;
    for (const int players : {2, 3, 4}) {
      CHECK((nearest_net(rules, players)->training_info.rules == rules));
      CHECK(nearest_net(rules, players)->training_info.players == players);
    }
    rules.teams = true;
    CHECK((nearest_net(rules, 4)->training_info.rules == rules));
  }
}

TEST_CASE("house rules get the nearest net, which is on their board and knows enough pawns") {
  for (const auto& [house, preset] : {std::pair("classic board=40", "italian"),
                                      {"classic board=40 stacking=none", "german"},
                                      {"italian board=52", "classic"},
                                      {"classic pawns=2 entry_rolls=1,6", "kids"},
                                      {"kids pawns=4", "classic"},
                                      {"classic safe_squares=1,9 stacking=protected", "mobile"},
                                      {"danish roll_again_on=none entry_tries=1", "danish"}}) {
    CHECK_MESSAGE((nearest_net(rules_of(house), 4, NetScope::one_game)->training_info.rules ==
                   rules_of(preset)),
                  std::string(house));
  }
}

TEST_CASE("rules that are far from every preset get the all-round net of their board and table") {
  for (const char* house : {"classic third_six=play", "classic finish_jump=false",
                            "classic on_protected=backfire", "mobile open_blockade=true"})
    CHECK_MESSAGE(scope_for(rules_of(house), 4) == NetScope::one_game, std::string(house));
  for (const char* house :
       {"classic pawns_to_win=3", "german pawns=2 teams=true", "italian stacking=free",
        "classic star_squares=4 teams=true", "italian dice_count=2", "parcheesi pawns=2 teams=true",
        "italian finish_jump=false", "mobile on_protected=backfire", "classic open_blockade=true",
        "classic safe_squares=5", "indian pawns=3", "quick pawns=3 dice_count=2 teams=true"}) {
    INFO(std::string(house));
    const Rules rules = rules_of(house);
    const TrainingInfo training_info = nearest_net(rules, 4)->training_info;
    CHECK(training_info.scope == NetScope::all_round);
    CHECK(training_info.rules.board == rules.board);
    CHECK(training_info.rules.capture_first == rules.capture_first);
    CHECK(training_info.rules.teams == rules.teams);
    CHECK(training_info.rules.dice_count == rules.dice_count);
  }
}

TEST_CASE("spare pawns have a net of their own on board 52, with one die and no catch to make") {
  const auto has_one = [](const char* house) {
    return is_for_spares(nearest_net(rules_of(house), 4)->training_info);
  };
  for (const char* house : {"classic pawns_to_win=1", "brazilian pawns_to_win=2 teams=true",
                            "mobile pawns=3 pawns_to_win=2"})
    CHECK_MESSAGE(has_one(house), std::string(house));
  for (const char* house : {"classic pawns=3", "italian pawns_to_win=2", "indian pawns_to_win=2",
                            "nigerian pawns_to_win=2"})
    CHECK_MESSAGE(!has_one(house), std::string(house));
}

TEST_CASE("two players with two pawns get a duel net for their board and their pawns to win") {
  for (const char* house : {"classic", "italian", "parchis", "indian"}) {
    for (const int needed : {1, 2}) {
      const Rules rules = rules_of(fmt::format("{} pawns=2 pawns_to_win={}", house, needed));
      INFO(describe(rules));
      const TrainingInfo training_info = nearest_net(rules, 2)->training_info;
      CHECK(training_info.scope == NetScope::duel);
      CHECK(training_info.rules.board == rules.board);
      CHECK(training_info.rules.capture_first == rules.capture_first);
      CHECK(pawns_needed(training_info.rules) == needed);
    }
  }
}

TEST_CASE("an all-round net is told the rules") {
  const auto chance_under = [](const char* house) {
    const Rules rules = rules_of(house);
    const Evaluator evaluator(nearest_net(rules, 2, NetScope::all_round), rules);
    return share(
        evaluator.chances(position_of(rules, "red=0,57,57,57 yellow=9,57,57,57 turn=red"))[red]);
  };
  CHECK(chance_under("classic entry_rolls=1,2,3,6") > chance_under("classic") + 0.05);
}

TEST_CASE("a pawn that need not get home counts as home") {
  const Rules quick = rules_of("classic pawns_to_win=1");
  const Position position = position_of(quick, "red=0,0,0,53 yellow=30,30,31,31 turn=red");
  CHECK(share(evaluator_of(quick, 2).chances(position)[red]) > 0.7);
  CHECK(share(evaluator_of(Rules{}, 2).chances(position)[red]) < 0.5);
}

TEST_CASE("a net of quick games sees a missing pawn in the yard, and not at home") {
  const Rules taught = rules_of("classic pawns_to_win=1");
  const Rules fewer = rules_of("classic pawns_to_win=1 pawns=3");
  CHECK(std::ranges::equal(
      InputFinder(fewer, {taught})
          .inputs_of(position_of(fewer, "red=0,5,9 yellow=0,3,20 turn=red")),
      InputFinder(taught, {taught})
          .inputs_of(position_of(taught, "red=0,0,5,9 yellow=0,0,3,20 turn=red"))));
}

TEST_CASE("a net survives its file, but for a slight rounding") {
  std::shared_ptr<const Net> net;
  SUBCASE("of one game") {
    net = nearest_net(rules_of("danish"), 3);
  }
  SUBCASE("all-round") {
    net = nearest_net(Rules{}, 3, NetScope::all_round);
  }
  SUBCASE("for spare pawns") {
    net = nearest_net(rules_of("classic pawns_to_win=2"), 3);
  }
  SUBCASE("for two dice") {
    net = nearest_net(rules_of("nigerian"), 2);
  }
  const auto again = parse_net(net_bytes(*net));
  REQUIRE(again.has_value());
  CHECK(((*again)->training_info == net->training_info));
  CHECK(std::ranges::equal((*again)->weights, net->weights,
                           [](int a, int b) { return std::abs(a - b) <= 32; }));
  CHECK(std::ranges::count((*again)->weights, 0) < layout::size / 2);
}

TEST_CASE("a net of format 1 still gives the chances that it gave") {
  const auto net = read_net(TESTS_DIR "/fixtures/v1/danish.net");
  REQUIRE(net.has_value());
  const Rules rules = rules_of("danish");
  CHECK(((*net)->training_info.rules == rules));
  Random random(3);
  const Evaluator evaluator(*net, rules);
  std::int64_t sum = 0;
  for (const ColourSet seated : {ColourSet{red, green, yellow, blue}, ColourSet{red, green}}) {
    for (const Position& position : positions_under(rules, seated, random)) {
      sum += evaluator.chances(position)[red];
    }
  }
  CHECK(sum == 277'083'157);
}

TEST_CASE("a file with a right checksum and wrong contents is refused") {
  std::string body;
  put_training_info(body, {});
  for (const std::string& wrong : {body, std::string("pawns=9\n"), "colour=red " + body}) {
    CHECK_HAS(parse_net(pack_binary({"ludo-net", 1, 0}, 1, wrong)).error().message,
              "doesn't hold what");
  }
}

TEST_CASE("the search keeps to its budget, rates every move, and gives the same twice") {
  Random random(4);
  const Rules rules = rules_of("mobile");
  const Evaluator evaluator = evaluator_of(rules, 2);
  int most_nodes = 0;
  for (const Position& position : positions_under(rules, {red, yellow}, random)) {
    const MoveList moves = legal_moves(rules, position, Roll{3});
    if (moves.size() < 2) continue;
    const SearchResult result = search(evaluator, position, moves, 700);
    REQUIRE(result.nodes <= 700);
    REQUIRE(result.moves.size() == moves.size());
    REQUIRE((search(evaluator, position, moves, 700).moves[0].chances == result.moves[0].chances));
    most_nodes = std::max(most_nodes, result.nodes);
  }
  CHECK(most_nodes > 600);
}

TEST_CASE("with two dice the search stops at its budget, however many ways the hands can go") {
  const Turn turn("parcheesi",
                  "red=3,9,30,41 green=2,8,20,33 yellow=0,0,0,7 blue=3,10,19,31 turn=green", 2, 3);
  const Evaluator evaluator = evaluator_of(turn.rules, 4);
  const SearchResult result = search(evaluator, turn.position, turn.moves);
  constexpr int largest_node = 300;
  CHECK((result.nodes > node_budget / 10 && result.nodes <= node_budget + largest_node));
  CHECK(result.ends.size() == ends_of_hand(turn.rules, turn.position, turn.moves).size());
}

TEST_CASE("the search finds what a net that knows nothing can't") {
  const Turn turn("classic pawns=2 roll_again_on=none", "red=54,56 yellow=55,57 turn=red", 1);
  auto blank = std::make_shared<Net>();
  blank->training_info.rules = turn.rules;
  const Evaluator evaluator(blank, turn.rules);
  const SearchResult result = search(evaluator, turn.position, turn.moves);
  CHECK(result.moves.front().move.from == 56);
  // Each needs one number, and yellow tries first: (5/6)(1/6) / (1 - 25/36).
  CHECK(share(result.moves.front().chances[red]) == doctest::Approx(5.0 / 11).epsilon(0.02));
  CHECK(share(result.moves.back().chances[red]) < 0.4);
}

TEST_CASE("a whole hand is planned, even by a net that knows nothing") {
  // Only the 3 and then the 6 gets home: the 6 first leaves no catch, and so no way into the lane.
  const Turn turn("indian pawns=1", "red=48 yellow=25 turn=red sixes=1", 3);
  auto blank = std::make_shared<Net>();
  blank->training_info.rules = turn.rules;
  const Evaluator::Pick pick = Evaluator(blank, turn.rules).best_of(turn.position, turn.moves);
  CHECK((pick.move.step == 3 && pick.evaluation.settled));
}

TEST_CASE("hard beats medium on every board, and under house rules") {
  const auto hard = hard_bot().make();
  const auto medium = medium_bot().make();
  for (const char* name : {"classic", "german", "indian", "parchis",
                           "parchis pawns=3 capture_bonus=10", "mobile pawns=3 must_capture=true",
                           "italian pawns_to_win=2 safe_squares=1,6 entry_rolls=1,2,6"}) {
    const Rules rules = rules_of(name);
    int wins = 0;
    for (int game = 0; game < 600; ++game) {
      const Position start = start_position(rules, {red, yellow}, game % 2 == 0 ? red : yellow);
      const PlayoutResult ending =
          play_out(rules, start, {{hard.get(), nullptr, medium.get()}}, Dice(game));
      wins += winners(rules, ending.position).contains(red) ? 1 : 0;
    }
    CHECK_MESSAGE(wins > 378, std::string(name));
  }
}

}  // namespace
}  // namespace ludo::test
