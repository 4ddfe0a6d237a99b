#include "empires/ui/prompt/parts.hpp"
#include "empires/ui/words/reasons.hpp"
#include "empires/ui/words/terms.hpp"

namespace ludo::empires {

std::string Option::explanation() const {
  return sentences({refusal, detail});
}

std::optional<std::size_t> Prompt::index_of(std::string_view key) const {
  const auto found = std::ranges::find(choices, key, &Choice::key);
  return found != choices.end() ? std::optional<std::size_t>(found - choices.begin())
                                : std::nullopt;
}

Option order_option(const World& world, const Order& order, std::string label, std::string tag,
                    std::string detail) {
  return {std::move(label), std::move(tag), std::move(detail), why_not(world, order), order};
}

Option draft_option(const Draft& draft, std::string label, std::string detail) {
  return {std::move(label), "", std::move(detail), "", draft};
}

void add_numbered(Prompt& prompt, std::vector<Choice> choices) {
  for (std::size_t i = 0; i < choices.size(); ++i) choices[i].key = numbered_keys.at(i);
  std::erase_if(choices, [](const Choice& choice) { return choice.options.empty(); });
  std::ranges::stable_partition(choices,
                                [](const Choice& choice) { return choice.option().is_allowed(); });
  std::ranges::move(choices, std::back_inserter(prompt.choices));
}

void add_keyed(Prompt& prompt, std::string_view key, Option option) {
  prompt.choices.push_back({std::string(key), {std::move(option)}});
}

std::optional<Draft> choose(Game& game, const Option& option) {
  if (const auto* draft = std::get_if<Draft>(&option.outcome)) return *draft;
  game.give(std::get<Order>(option.outcome));
  if (option.sequel && !check(game.world(), *option.sequel)) game.give(*option.sequel, true);
  return std::nullopt;
}

Prompt prompt_for(const Game& game, const Draft& draft) {
  const World& world = game.world();
  switch (world.turn.phase) {
    case Phase::upkeep: return upkeep_prompt(world);
    case Phase::trade: return trade_prompt(world, game.seats(), draft);
    case Phase::production: return production_prompt(world, draft);
    case Phase::movement: return movement_prompt(game, draft);
    case Phase::research: break;
  }
  return research_prompt(world);
}

}  // namespace ludo::empires
