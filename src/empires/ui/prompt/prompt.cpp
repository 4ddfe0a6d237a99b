#include "base/text/translate.hpp"
#include "empires/rules/race.hpp"
#include "empires/ui/prompt/parts.hpp"
#include "empires/ui/words/order_words.hpp"
#include "empires/ui/words/reasons.hpp"
#include "empires/ui/words/terms.hpp"

namespace ludo::empires {
namespace {

Prompt phase_prompt(const Game& game, const Draft& draft) {
  const World& world = game.world();
  switch (world.turn.phase) {
    case Phase::upkeep: return upkeep_prompt(world);
    case Phase::trade: return trade_prompt(world, game.seats(), draft);
    case Phase::production: return production_prompt(game, draft);
    case Phase::movement: return movement_prompt(game, draft);
    case Phase::research: break;
  }
  return research_prompt(world);
}

}  // namespace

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

Plan advice_for(const World& world) {
  // Until a victory is in view, what serves technology serves every plan.
  constexpr int in_view = 25;
  if (nearest_percent(world, world.turn.colour) < in_view) return {Victory::technology};
  return {nearest_victory(world, world.turn.colour)};
}

void highlight_order(Prompt& prompt, const Order& order) {
  for (std::size_t row = 0; row < prompt.choices.size(); ++row) {
    Choice& choice = prompt.choices[row];
    for (std::size_t dial = 0; dial < choice.options.size(); ++dial) {
      const auto* own = std::get_if<Order>(&choice.options[dial].outcome);
      if (own == nullptr || *own != order) continue;
      prompt.highlight = row;
      choice.dial = dial;
      return;
    }
  }
}

Chosen choose(Game& game, const Option& option) {
  if (const auto* draft = std::get_if<Draft>(&option.outcome)) return {*draft};
  if (std::holds_alternative<CarryOn>(option.outcome)) {
    const auto reason = carry_on(game);
    return {.message = reason ? tell_stop(*reason) : ""};
  }
  if (std::holds_alternative<ReopenTurn>(option.outcome)) {
    game.reopen_turn();
    return {};
  }
  game.give(std::get<Order>(option.outcome));
  if (!option.sequel || check(game.world(), *option.sequel)) return {};
  if (next_standing_order(game) == tl::unexpected(StopReason::can_hinder))
    return {.message = tell_stop(StopReason::can_hinder)};
  game.give(*option.sequel, true);
  return {};
}

Prompt prompt_for(const Game& game, const Draft& draft) {
  Prompt prompt = phase_prompt(game, draft);
  if (prompt.back || !next_standing_order(game)) return prompt;
  const Option carry{tr("Carry on"), "", tell_standing_orders(game), "", CarryOn{}};
  prompt.choices.insert(prompt.choices.begin(), {std::string(key_to_carry_on), {carry}});
  // Whoever has picked a city or a unit wants to give it an order.
  prompt.highlight = draft.subject ? prompt.highlight + 1 : 0;
  return prompt;
}

}  // namespace ludo::empires
