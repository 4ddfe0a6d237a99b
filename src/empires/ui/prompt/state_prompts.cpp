// The prompts of upkeep and of research.
#include "base/text/translate.hpp"
#include "empires/ui/prompt/parts.hpp"
#include "empires/ui/words/effects.hpp"
#include "empires/ui/words/terms.hpp"

namespace ludo::empires {
namespace {

Option found_option(const World& world, Slot scout) {
  const City city{world.mover().units[scout]->progress};
  const Output output = output_of(world, world.turn.colour, city);
  return order_option(
      world, FoundCity{scout}, tr("Found {city}", "city"_a = city_name(world.turn.colour, city)),
      "",
      tr("It uses up the scout. The city would have {production} production and {trade} trade each turn.",
         "production"_a = output.production, "trade"_a = output.trade));
}

/// A choice for each free site with a scout, padded so that the later keys stay the same.
std::vector<Choice> found_choices(const World& world) {
  const Empire& empire = world.mover();
  std::vector<Choice> choices;
  SmallSet<Progress> offered;
  for (const Slot slot : slots_of(empire.units)) {
    const Unit& unit = *empire.units[slot];
    if (!unit.is_soldier() && road.on_ring(unit.progress) &&
        is_site(square_of(world.turn.colour, unit.progress)) && !city_at(empire, unit.progress) &&
        !offered.contains(unit.progress)) {
      offered.insert(unit.progress);
      choices.push_back({"", {found_option(world, slot)}});
    }
  }
  choices.resize(std::max<std::size_t>(choices.size(), most_cities - 1));
  return choices;
}

Option learn_option(const World& world, std::optional<TechTrack> track) {
  const Numbers& numbers = *world.numbers;
  const int level = (track ? world.mover().known[*track] : levels) + 1;
  const int cost = numbers.level_costs[level - 1];
  const std::string effect = track ? fmt::format("{} {}: {}.", name_of(*track), level,
                                                 technology_effect(numbers, *track, level))
                                   : tr("It wins the game.");
  Option option =
      order_option(world, Learn{track}, technology_name(track, level), trade_text(cost), effect);
  if (!option.is_allowed()) return option;
  const int made = research_funds(world) - world.mover().trade;
  option.detail =
      sentences({option.detail,
                 tr("It costs {cost}, and uses up all your {stored} trade.", "cost"_a = cost,
                    "stored"_a = world.mover().trade),
                 made > 0 ? tr("Your research pays {amount}.", "amount"_a = made) : ""});
  return option;
}

}  // namespace

Prompt upkeep_prompt(const World& world) {
  const Empire& empire = world.mover();
  Prompt prompt{name_of(Phase::upkeep), name_of(empire.government)};
  const std::string effect = government_effect(*world.numbers, empire.government);
  const std::string stays = tr("{government} stays: {effect}.",
                               "government"_a = name_of(empire.government), "effect"_a = effect);
  // Most turns need nothing of the first two phases, so one key passes both.
  Option onward = order_option(world, Pass{}, tr("On to production"), "",
                               stays + " " + tr("You collect your trade, and offer no exchange."));
  onward.sequel = Pass{};
  add_keyed(prompt, key_for_nothing, std::move(onward));
  add_keyed(prompt, key_for_next, order_option(world, Pass{}, tr("On to an exchange"), "", stays));

  std::vector<Choice> choices = found_choices(world);
  for (const Government government : every<Government>) {
    choices.emplace_back();
    if (government == empire.government || world.turn.has_governed) continue;
    choices.back().options = {
        order_option(world, Govern{government}, name_of(government), "",
                     tr("{government}: {effect}. It costs nothing to change.",
                        "government"_a = name_of(government),
                        "effect"_a = government_effect(*world.numbers, government)))};
  }
  add_numbered(prompt, std::move(choices));
  const auto founds = std::ranges::find_if(prompt.choices, [](const Choice& choice) {
    return choice.option().is_allowed() &&
           std::holds_alternative<FoundCity>(std::get<Order>(choice.option().outcome));
  });
  if (founds != prompt.choices.end()) prompt.highlight = founds - prompt.choices.begin();
  return prompt;
}

Prompt research_prompt(const World& world) {
  const Empire& empire = world.mover();
  Prompt prompt{name_of(Phase::research),
                tr("{amount} to spend", "amount"_a = research_funds(world))};
  std::vector<Choice> choices;
  for (const TechTrack track : every<TechTrack>) {
    choices.emplace_back();
    if (empire.known[track] < levels) choices.back().options = {learn_option(world, track)};
  }
  choices.push_back({"", {learn_option(world, std::nullopt)}});
  add_keyed(prompt, key_for_nothing,
            order_option(
                world, Pass{}, tr("Learn nothing"), "",
                tr("Keep your {stored} trade. Next turn brings about {income} more, up to {most}.",
                   "stored"_a = empire.trade, "income"_a = income_of(world, world.turn.colour),
                   "most"_a = world.numbers->most_trade)));
  add_numbered(prompt, std::move(choices));
  const bool saves_for_space = tracks_completed(empire) >= world.numbers->tracks_for_space;
  // The dearest technology wastes the least trade. Among equals, military comes last.
  const auto level_of = [&](const Choice& choice) {
    const auto* learn = std::get_if<Learn>(&std::get<Order>(choice.option().outcome));
    if (learn == nullptr || !choice.option().is_allowed()) return -1;
    if (saves_for_space && learn->field) return -1;
    return (2 * (learn->field ? empire.known[*learn->field] : levels)) +
           (learn->field == TechTrack::military ? 0 : 1);
  };
  prompt.highlight =
      std::ranges::max_element(prompt.choices, {}, level_of) - prompt.choices.begin();
  return prompt;
}

}  // namespace ludo::empires
