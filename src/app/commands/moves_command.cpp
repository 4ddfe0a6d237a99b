
#include <algorithm>

#include "app/commands/all_commands.hpp"
#include "app/commands/answer_lines.hpp"
#include "base/formats/read_values.hpp"
#include "base/text/translate.hpp"
#include "bots/protocol.hpp"
#include "rules/dice_faces.hpp"
#include "rules/words.hpp"

namespace ludo {
namespace {

Result<std::string> answer_to(const Rules& rules, std::string_view line) {
  FirstWord words(line);
  if (has_two_dice(rules)) {
    // People put spaces between the dice too, so the roll goes on to the position's first letter.
    const std::size_t end = line.find_first_not_of("0123456789,+- \t");
    if (const auto roll = trimmed(line.substr(0, end)); !roll.empty()) {
      words.word = roll;
      words.rest = line.substr(std::min(end, line.size()));
    }
  }
  if (const auto roll = read_roll(rules.dice_count, words.word); !roll && words.word != "-") {
    return bad_input(tr("{cause}; a line is ROLL POSITION", "cause"_a = roll.error().message));
  }
  const auto position = read_open_position(rules, words.rest);
  if (!position) return Failed(position.error());
  return read_roll_for(rules, *position, words.word).map([&](Roll roll) {
    return moves_line(rules, *position, roll) + "\n";
  });
}

Result<> run_moves(const RulesArguments& arguments) {
  const auto variant = read_variant(arguments);
  if (!variant) return Failed(variant.error());
  return answer_lines([&](std::string_view line) { return answer_to(variant->rules, line); });
}

}  // namespace

Command moves_command(DisplayArguments& /*display*/) {
  const auto typed = std::make_shared<RulesArguments>();
  Flags flags;
  flags.rules(*typed);
  return {"moves", tr("Answer lines of ROLL POSITION with moves as JSON."), flags.list,
          [typed] { return run_moves(*typed); }};
}

}  // namespace ludo
