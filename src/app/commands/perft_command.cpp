#include "app/commands/all_commands.hpp"
#include "base/formats/read_values.hpp"
#include "base/text/text.hpp"
#include "base/text/translate.hpp"
#include "rules/turn.hpp"
#include "rules/words.hpp"
#include "session/output.hpp"

namespace ludo {
namespace {

struct PerftArguments {
  RulesArguments rules;
  Argument depth;
  Argument position;
};

Result<> run_perft(const PerftArguments& arguments) {
  const auto variant = read_variant(arguments.rules);
  if (!variant) return Failed(variant.error());
  // A roll can go 24 ways, or with two dice thousands, and a higher power doesn't fit the count.
  const int deepest = has_two_dice(variant->rules) ? 6 : 13;
  if (!arguments.depth || !arguments.position) {
    return bad_input(tr("perft needs --depth N and --position TEXT"));
  }
  const auto position = read_position(variant->rules, *arguments.position);
  if (!position) return failed_at("--position", position.error());
  const int depth = parse_int(trimmed(*arguments.depth)).value_or(-1);
  if (depth < 0 || (depth > deepest && position->turn())) {
    return failed_at("--depth", {tr("a depth is 0 to {most}, not {word}", "most"_a = deepest,
                                    "word"_a = in_quotes(*arguments.depth))});
  }
  return print(fmt::format("{}\n", perft(variant->rules, *position, depth)));
}

}  // namespace

Command perft_command(DisplayArguments& /*display*/) {
  const auto typed = std::make_shared<PerftArguments>();
  Flags flags;
  flags.value("--depth", "N", typed->depth, tr("The number of rolls."));
  flags.position(typed->position);
  flags.rules(typed->rules);
  return {"perft", tr("Count the ways that some rolls can go."), flags.list,
          [typed] { return run_perft(*typed); }};
}

}  // namespace ludo
