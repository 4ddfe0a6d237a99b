#include "app/commands/all_commands.hpp"
#include "app/commands/answer_lines.hpp"
#include "base/text/suggest.hpp"
#include "base/text/text.hpp"
#include "base/text/translate.hpp"
#include "bots/bot_server.hpp"
#include "game/model/seats.hpp"
#include "rules/words.hpp"

namespace ludo {
namespace {

struct ServeBotArguments {
  Argument name;
  RulesArguments rules;
  Argument seed;
};

Result<std::string> read_built_in_name(const Argument& word) {
  std::vector<std::string> names;
  for (const BotKind& kind : all_bots()) names.emplace_back(kind.name);
  if (!word) return bad_input(tr("bot needs a name: {names}", "names"_a = list_with_or(names)));
  if (find_bot(trimmed(BotName(*word).word)) == nullptr) {
    return bad_input(tr("unknown bot {word}; {cure}", "word"_a = in_quotes(*word),
                        "cure"_a = suggestion_for(*word, names)));
  }
  return read_seat(*word).map([](const Seat& seat) { return seat.name; });
}

Result<> run_bot(const Argument& word, const RulesArguments& rules, const Argument& seed_word) {
  const auto name = read_built_in_name(word);
  if (!name) return Failed(name.error());
  const auto variant = read_variant(rules);
  if (!variant) return Failed(variant.error());
  const auto seed = read_seed_or_fresh(seed_word);
  if (!seed) return Failed(seed.error());
  Roster roster;
  // Without --rules, the game that starts may yet be on the net's board.
  if (auto fit = rules.source ? roster.check(*name, variant->rules) : roster.check(*name); !fit)
    return fit;
  BotServer server(std::move(roster), *name, variant->rules, *seed);
  return answer_lines([&](std::string_view line) { return server.on_line(line); });
}

}  // namespace

Command bot_command(DisplayArguments& /*display*/) {
  const auto typed = std::make_shared<ServeBotArguments>();
  Flags flags;
  flags.value("NAME", "", typed->name, tr("A built-in bot, such as hard or hard:ours.net."),
              complete_bots);
  flags.rules(typed->rules);
  flags.value("--seed", "N", typed->seed, tr("Fix its choices until a game starts."));
  return {"bot", tr("Serve a built-in bot over the bot protocol."), flags.list,
          [typed] { return run_bot(typed->name, typed->rules, typed->seed); }};
}

}  // namespace ludo
