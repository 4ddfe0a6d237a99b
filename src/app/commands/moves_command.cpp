#include <algorithm>

#include <nlohmann/json.hpp>

#include "app/commands/all_commands.hpp"
#include "app/commands/answer_lines.hpp"
#include "base/formats/json_fields.hpp"
#include "base/formats/read_values.hpp"
#include "base/formats/rules_builder.hpp"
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

/// Takes a bot's whole `start` message, or only its `rules`. A word that is no option is refused,
/// or a wrong line would leave the answers under other rules than were meant.
Result<Rules> rules_in(std::string_view line, const Rules& before) {
  const auto object = read_json_object(line);
  if (!object) return Failed(object.error());
  JsonFields fields(*object);
  const ParsedJson& options = fields.has("rules") ? fields.object("rules") : *object;
  RulesBuilder builder(base_under(options, before));
  return fields.finish(0).and_then([&](int) { return builder.set_all(options); }).and_then([&] {
    return builder.finish();
  });
}

Result<> run_moves(const RulesArguments& arguments) {
  const auto variant = read_variant(arguments);
  if (!variant) return Failed(variant.error());
  Rules rules = variant->rules;
  return answer_lines([&](std::string_view line) {
    if (!line.starts_with('{')) return answer_to(rules, line);
    return rules_in(line, rules).map([&](const Rules& given) {
      rules = given;
      return std::string();
    });
  });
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
