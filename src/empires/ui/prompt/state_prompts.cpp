// The prompts of upkeep and of research.
#include "base/translate.hpp"
#include "empires/ui/prompt/parts.hpp"
#include "empires/ui/words/effects.hpp"
#include "empires/ui/words/terms.hpp"

namespace ludo::empires {
namespace {

Option found_option(const World& world, Slot scout) {
  const City city{world.mover().units[scout]->progress};
  const Output output = output_of(world, world.turn.colour, city);
  return order_option(
      world, Found{scout}, tr("Found {city}", "city"_a = city_name(world.turn.colour, city)), "",
      tr("It uses up the scout. The city would have {production} production and {trade} trade each turn.",
         "production"_a = output.production, "trade"_a = output.trade));
}

Option learn_option(const World& world, std::optional<Field> field) {
  const Numbers& numbers = *world.numbers;
  const int level = (field ? world.mover().known[*field] : levels) + 1;
  const int cost = numbers.level_costs[level - 1];
  const std::string effect = field ? fmt::format("{} {}: {}.", name_of(*field), level,
                                                 technology_effect(numbers, *field, level))
                                   : tr("It wins the game.");
  Option option =
      order_option(world, Learn{field}, technology_name(field, level), trade_text(cost), effect);
  if (option.is_allowed()) {
    option.detail += " " + tr("It costs {cost}, and uses up all your {stored} trade.",
                              "cost"_a = cost, "stored"_a = world.mover().trade);
  }
  return option;
}

}  // namespace

Prompt upkeep_prompt(const World& world) {
  const Empire& empire = world.mover();
  Prompt prompt{name_of(Phase::upkeep), name_of(empire.government)};
  std::vector<Choice> choices;
  for (const Slot slot : slots_of(empire.units)) {
    const Unit& unit = *empire.units[slot];
    if (!unit.is_soldier() && road.on_ring(unit.progress) &&
        is_site(square_of(world.turn.colour, unit.progress))) {
      choices.push_back({"", {found_option(world, slot)}});
    }
  }
  const bool can_found =
      std::ranges::any_of(choices, [](const Choice& each) { return each.option().is_allowed(); });
  for (const Government government : every<Government>) {
    if (government == empire.government || world.turn.has_governed) continue;
    choices.push_back(
        {"",
         {order_option(world, Govern{government}, name_of(government), "",
                       tr("{government}: {effect}. It costs nothing to change.",
                          "government"_a = name_of(government),
                          "effect"_a = government_effect(*world.numbers, government)))}});
  }
  add_keyed(
      prompt, key_for_nothing,
      order_option(world, Pass{}, tr("Go on"), "",
                   tr("{government} stays: {effect}.", "government"_a = name_of(empire.government),
                      "effect"_a = government_effect(*world.numbers, empire.government))));
  add_numbered(prompt, std::move(choices));
  prompt.highlight = can_found ? 1 : 0;
  return prompt;
}

Prompt research_prompt(const World& world) {
  Prompt prompt{name_of(Phase::research),
                tr("{amount} to spend", "amount"_a = research_funds(world))};
  std::vector<Choice> choices{{"", {learn_option(world, std::nullopt)}}};
  for (const Field field : every<Field>) {
    if (world.mover().known[field] < levels) choices.push_back({"", {learn_option(world, field)}});
  }
  if (!choices.front().option().is_allowed()) std::ranges::rotate(choices, choices.begin() + 1);
  add_keyed(
      prompt, key_for_nothing,
      order_option(
          world, Pass{}, tr("Learn nothing"), "",
          tr("Keep your {stored} trade. Next turn brings about {income} more, up to {most}.",
             "stored"_a = world.mover().trade, "income"_a = income_of(world, world.turn.colour),
             "most"_a = world.numbers->most_trade)));
  add_numbered(prompt, std::move(choices));
  prompt.highlight = 1;
  return prompt;
}

}  // namespace ludo::empires
