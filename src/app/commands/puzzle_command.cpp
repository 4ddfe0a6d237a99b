#include "app/commands/all_commands.hpp"
#include "base/text/translate.hpp"
#include "rules/words.hpp"
#include "session/puzzle_sources.hpp"
#include "session/run_session.hpp"

namespace ludo {
namespace {

struct PuzzleArguments {
  RulesArguments rules;
  Argument seed;
  Argument name;
};

Result<PuzzlePlan> read_puzzle_plan(const PuzzleArguments& arguments, const Settings& settings) {
  const auto seed = read_optional_seed(arguments.seed);
  if (!seed) return Failed(seed.error());
  if (*seed && arguments.name)
    return failed_at("--name", {tr("a seed gives everyone the same puzzles; leave this out")});
  // With a seed, nothing that differs between players may count.
  PuzzlePlan plan = *seed ? PuzzlePlan{.seed = **seed} : usual_puzzles(settings);
  plan.keeps_to_rules = arguments.rules.has_any();
  if (arguments.name) plan.person = trimmed(*arguments.name);
  if (!plan.keeps_to_rules) return plan;
  return read_variant(arguments.rules).map([&](const Variant& variant) {
    plan.variant = variant;
    return plan;
  });
}

Result<> run_puzzle(const PuzzleArguments& arguments, const DisplayArguments& display) {
  std::vector<std::string> notices;
  const auto settings = read_settings(display, notices);
  if (!settings) return Failed(settings.error());
  return read_puzzle_plan(arguments, *settings).and_then([&](const PuzzlePlan& plan) {
    Session session(*settings);
    return run_puzzles(session, plan, notices);
  });
}

}  // namespace

Command puzzle_command(DisplayArguments& display) {
  const auto typed = std::make_shared<PuzzleArguments>();
  Flags flags;
  flags.value("--name", "NAME", typed->name, tr("Whose mistakes to set."));
  flags.rules(typed->rules);
  flags.value("--seed", "N", typed->seed,
              tr("Set the puzzle of that number, the same for everyone."));
  flags.display(display);
  return {"puzzle", tr("Find the best move: your own mistakes, and bots' games."), flags.list,
          [typed, &display] { return run_puzzle(*typed, display); }};
}

}  // namespace ludo
