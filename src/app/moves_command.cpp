#include <algorithm>

#include "app/answer_lines.hpp"
#include "app/arguments.hpp"
#include "base/translate.hpp"
#include "bots/protocol.hpp"
#include "game/read_values.hpp"
#include "rules/words.hpp"

namespace ludo {
namespace {

Result<std::string> answer_to(const Rules& rules, std::string_view line) {
  const std::size_t roll_length = std::ranges::find_if(line, is_space) - line.begin();
  const auto roll = read_roll(line.substr(0, roll_length));
  if (!roll) {
    return bad_input(tr("{cause}; a line is ROLL POSITION", "cause"_a = roll.error().message));
  }
  return read_open_position(rules, line.substr(roll_length)).map([&](const Position& position) {
    return moves_json(rules, position, *roll) + "\n";
  });
}

}  // namespace

Result<> moves_command(const RulesArguments& arguments) {
  const auto variant = read_variant(arguments);
  if (!variant) return Failed(variant.error());
  return answer_lines([&](std::string_view line) { return answer_to(variant->rules, line); });
}

}  // namespace ludo
