// The worked cases in cases/ come from a separate implementation of the rules. In each file the
// first line names the rules and gives perft counts; every other line is one roll's moves.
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
  json line{{"position", to_string(position)}, {"roll", roll.pips}, {"moves", json::array()}};
  for (const Move& move : legal_moves(rules, position, roll)) {
    line["moves"].push_back({{"from", move.from},
                             {"to", move.to},
                             {"next", to_string(after_move(rules, position, move).next)}});
  }
  if (line["moves"].empty()) line["pass"] = to_string(after_pass(rules, position, roll).next);
  return line;
}

TEST_CASE("every worked case and perft count holds") {
  int cases = 0;
  int counts = 0;
  for (const auto& entry : std::filesystem::directory_iterator(TESTS_DIR "/rules/cases")) {
    INFO(entry.path().filename().string());
    std::ifstream file(entry.path());
    std::string line;
    std::getline(file, line);
    const json header = json::parse(line);
    std::string variant = header["rules"];
    for (const json& setting : header["set"]) variant += " " + setting.get<std::string>();
    const Rules rules = rules_of(variant);

    for (const json& count : header["perft"]) {
      const Position position = position_of(rules, count["position"].get<std::string>());
      CHECK(perft(rules, position, count["depth"]) == count["count"].get<std::uint64_t>());
      ++counts;
    }
    while (std::getline(file, line)) {
      const json expected = json::parse(line);
      const Position position = position_of(rules, expected["position"].get<std::string>());
      CHECK(answer(rules, position, Roll{expected["roll"]}).dump() == expected.dump());
      ++cases;
    }
  }
  CHECK(cases == 770);
  CHECK(counts == 39);
}

}  // namespace
}  // namespace ludo::test
