// The worked cases in cases/ come from separate implementations of the rules. A line with "rules"
// names the rules for the lines below it, and may give perft counts; every other line is one roll's
// moves.
#include <filesystem>
#include <fstream>

#include <nlohmann/json.hpp>

#include "rules/turn.hpp"
#include "support/check.hpp"
#include "support/positions.hpp"

namespace ludo::test {
namespace {

using nlohmann::json;

json answer(const Rules& rules, const Position& position, Roll roll) {
  json line{{"position", to_string(position)}, {"moves", json::array()}};
  if (roll != no_roll)
    line["roll"] = roll.second == 0 ? json(roll.pips) : json{roll.pips, roll.second};
  for (const Move& move : legal_moves(rules, position, roll)) {
    line["moves"].push_back({{"from", move.from},
                             {"step", move.step},
                             {"to", move.to},
                             {"next", to_string(after_move(rules, position, move).next)}});
  }
  if (line["moves"].empty()) line["pass"] = to_string(after_pass(rules, position, roll).next);
  return line;
}

struct CaseChecker {
  Rules rules;
  int cases = 0;
  int counts = 0;

  void take_rules(const json& line) {
    std::string variant = line["rules"];
    for (const json& setting : line["set"]) variant += " " + setting.get<std::string>();
    rules = rules_of(variant);
    for (const json& count : line.value("perft", json::array())) {
      const Position position = position_of(rules, count["position"].get<std::string>());
      CHECK(perft(rules, position, count["depth"]) == count["count"].get<std::uint64_t>());
      ++counts;
    }
  }

  void check(json expected) {
    const json dice = expected.value("roll", json(no_roll.pips));
    const Roll roll = dice.is_array() ? Roll{dice[0], dice[1]} : Roll{dice};
    // Where a case gives no step, the step is the roll.
    for (json& move : expected["moves"]) move.emplace("step", roll.pips);
    const Position position = position_of(rules, expected["position"].get<std::string>());
    CHECK(answer(rules, position, roll).dump() == expected.dump());
    ++cases;
  }
};

TEST_CASE("every worked case and perft count holds") {
  CaseChecker checker;
  for (const auto& entry :
       std::filesystem::recursive_directory_iterator(TESTS_DIR "/rules/cases")) {
    if (entry.is_directory()) continue;
    INFO(entry.path().string());
    std::ifstream file(entry.path());
    for (std::string text; std::getline(file, text);) {
      const json line = json::parse(text);
      line.contains("rules") ? checker.take_rules(line) : checker.check(line);
    }
  }
  CHECK(checker.cases == 2176);
  CHECK(checker.counts == 66);
}

}  // namespace
}  // namespace ludo::test
