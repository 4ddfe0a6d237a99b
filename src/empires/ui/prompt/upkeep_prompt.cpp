// Bonuses, new cities and governments.
#include "base/text/translate.hpp"
#include "empires/rules/sites.hpp"
#include "empires/ui/prompt/parts.hpp"
#include "empires/ui/words/effects.hpp"
#include "empires/ui/words/reports.hpp"
#include "empires/ui/words/terms.hpp"

namespace ludo::empires {
namespace {

Option found_option(const World& world, Slot scout, const City& site) {
  const Colour colour = world.turn.colour;
  const std::string name = new_city_name(world, site.progress);
  const FoundCity order{scout, site.offset};
  const std::string place = offset_text(site.offset);
  Option option = order_option(world, order, tr("Found {city}", "city"_a = name), "", "");
  option.site = tile_of(colour, site);
  if (!option.is_allowed()) {
    option.tag = world.numbers->has_fixed_sites() ? "" : place;
    return option;
  }
  option.tag = site_tag(world, site);
  option.detail =
      tr("{city} would stand {place}, and have {yields}. It uses up the scout.", "city"_a = name,
         "place"_a = place, "yields"_a = yields_text(world, colour, site));
  return option;
}

/// A choice for each cell by a scout, those that are allowed first.
std::vector<Choice> found_choices(const World& world) {
  const Empire& empire = world.mover();
  std::vector<Choice> choices;
  SmallSet<Progress> offered;
  for (const Slot slot : slots_of(empire.units)) {
    const Unit& unit = *empire.units[slot];
    if (unit.is_soldier() || city_at(empire, unit.progress) || offered.contains(unit.progress) ||
        empire.has_all_cities()) {
      continue;
    }
    offered.insert(unit.progress);
    for (const City& site : sites_round(*world.numbers, world.turn.colour, unit.progress))
      choices.push_back({"", {found_option(world, slot, site)}});
  }
  std::ranges::stable_partition(choices,
                                [](const Choice& choice) { return choice.option().is_allowed(); });
  return choices;
}

Prompt bonus_prompt(const World& world) {
  const Numbers& numbers = *world.numbers;
  const int step = world.mover().bonuses;
  const StepBonuses& bonuses = numbers.step_bonuses[step];
  Prompt prompt{tr("Culture step {step}: pick a bonus", "step"_a = step + 1)};
  const auto option = [&](bool second, const Gains& gains) {
    const int spilt = world.mover().trade + gains.trade_once + income_of(world, world.turn.colour) -
                      numbers.most_trade;
    // A bare number beside the choice's key would read as part of it.
    std::string label = gains_text(gains, Reach::each_city);
    if (label.find_first_of("123456789") == 0) label.insert(0, "+");
    return order_option(
        world, TakeBonus{second}, label, "",
        sentences({tr("You get {gains}.", "gains"_a = bonus_effect(numbers, gains)),
                   gains.trade_once > 0 && spilt > 0
                       ? tr("With this turn's trade, {amount} would be too many to keep.",
                            "amount"_a = spilt)
                       : ""}));
  };
  add_numbered(prompt,
               {{"", {option(false, bonuses.first)}}, {"", {option(true, *bonuses.second)}}});
  highlight_order(prompt, plan_upkeep(world, advice_for(world)));
  return prompt;
}

}  // namespace

std::string site_tag(const World& world, const City& site) {
  const Output output = output_of(world, world.turn.colour, site);
  // TRANSLATORS: production and trade, in 16 columns.
  return tr("{production} prod. {trade} trade", "production"_a = output.production,
            "trade"_a = output.trade);
}

Prompt upkeep_prompt(const World& world) {
  if (world.awaits_bonus()) return bonus_prompt(world);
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
  add_keyed(prompt, key_for_next, order_option(world, Pass{}, tr("On to trade"), "", stays));

  // The governments keep their keys, however many sites there are.
  constexpr std::size_t first_government = most_cities - 1;
  std::vector<Choice> choices = found_choices(world);
  choices.resize(
      std::clamp(choices.size(), first_government, numbered_keys.size() - count_of<Government>));
  choices.insert(choices.begin() + first_government, count_of<Government>, {});
  for (const Government government : every<Government>) {
    if (government == empire.government || world.turn.has_governed ||
        static_cast<int>(government) > empire.known[TechTrack::society]) {
      continue;
    }
    choices[first_government + static_cast<std::size_t>(government)].options = {
        order_option(world, Govern{government}, name_of(government), "",
                     tr("{government}: {effect}. It costs nothing to change.",
                        "government"_a = name_of(government),
                        "effect"_a = government_effect(*world.numbers, government)))};
  }
  add_numbered(prompt, std::move(choices));
  highlight_order(prompt, plan_upkeep(world, advice_for(world)));
  return prompt;
}

}  // namespace ludo::empires
