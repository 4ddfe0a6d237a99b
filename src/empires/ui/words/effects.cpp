#include "empires/ui/words/effects.hpp"

#include "base/text/translate.hpp"
#include "empires/ui/words/terms.hpp"
#include "rules/words.hpp"

namespace ludo::empires {
namespace {

using Phrases = std::vector<std::string>;

std::string phrases_text(Phrases phrases) {
  std::erase(phrases, "");
  return with_commas(phrases);
}

std::string boost_text(const Boost& boost) {
  return tr("{keyword} units {amount} strength", "keyword"_a = name_of(boost.keyword),
            "amount"_a = signed_text(boost.strength));
}

std::string tell_range(const Numbers& numbers, Line line) {
  if (has_keyword(line, Keyword::melee) && numbers.melee_assault > 0)
    return tr("It adds {amount} when it attacks.", "amount"_a = numbers.melee_assault);
  if (!has_keyword(line, Keyword::ranged) || numbers.ranged_support == 0) return {};
  return tr("It adds {amount} to your battles up to {range} squares away.",
            "amount"_a = numbers.ranged_support, "range"_a = numbers.support_range);
}

Phrases military_effects(const Numbers& numbers, int level) {
  Phrases phrases;
  for (int rank = 1; rank <= ranks; ++rank) {
    if (numbers.soldiers[rank - 1].military == level)
      phrases.push_back(tr("soldiers of rank {rank}", "rank"_a = rank));
  }
  if (numbers.aircraft.military == level) phrases.push_back(name_of(Line::aircraft, 1));
  for (const Boost& boost : numbers.boosts) {
    if (boost.level == level) phrases.push_back(boost_text(boost));
  }
  return phrases;
}

std::string tell_trumps(Line line) {
  if (line == Line::aircraft)
    return tr("It flies over armies, and no trump counts for or against it.");
  const auto arm_of = [](Line each) {
    if (has_keyword(each, Keyword::infantry)) return name_of(Keyword::infantry);
    return name_of(each == Line::horse ? Keyword::mounted : Keyword::artillery);
  };
  const auto* prey = std::ranges::find_if(ranked_lines, [&](Line it) { return trumps(line, it); });
  const auto* foe = std::ranges::find_if(ranked_lines, [&](Line it) { return trumps(it, line); });
  return tr("It trumps {prey}, and is trumped by {foe}.", "prey"_a = arm_of(*prey),
            "foe"_a = arm_of(*foe));
}

}  // namespace

std::string gains_text(const Gains& gains, Reach reach) {
  // Costs come last, so that a line which is cut still says what there is to gain.
  Phrases phrases;
  Phrases costs;
  const auto add = [&](int amount, const std::string& text) {
    if (amount != 0) (amount > 0 ? phrases : costs).push_back(text);
  };
  const auto yield = [&](const std::string& text) {
    return reach == Reach::each_city ? tr("{gain} a city", "gain"_a = text) : text;
  };
  const auto plus = [](int amount, const std::string& text) {
    return (amount > 0 ? "+" : "") + text;
  };
  add(gains.production, yield(plus(gains.production, production_text(gains.production))));
  add(gains.trade, yield(plus(gains.trade, trade_text(gains.trade))));
  add(gains.water_trade, tr("+{amount} trade from each water", "amount"_a = gains.water_trade));
  add(gains.culture, tr("+{amount} when making culture", "amount"_a = gains.culture));
  add(gains.research,
      reach == Reach::one_city
          ? tr("the city can make {amount} research", "amount"_a = gains.research)
          : tr("+{amount} research from each library", "amount"_a = gains.research));
  add(gains.room, yield(trn("room for {count} more citizen", "room for {count} more citizens",
                            gains.room, "count"_a = gains.room)));
  add(gains.building, tr("+{amount} production to build or grow", "amount"_a = gains.building));
  add(gains.recruiting, tr("+{amount} production to recruit", "amount"_a = gains.recruiting));
  add(gains.defence, tr("+{amount} in each city's defence", "amount"_a = gains.defence));
  add(gains.loyalty, tr("unrest costs rivals {amount} more", "amount"_a = gains.loyalty));
  add(gains.mints,
      reach == Reach::one_city ? tr("the city can mint coins") : tr("any city can mint coins"));
  add(gains.attack, tr("+{amount} when attacking", "amount"_a = gains.attack));
  add(gains.generals,
      trn("a great general", "{count} great generals", gains.generals, "count"_a = gains.generals));
  add(gains.capital_orders, tr("one more order for the capital in each turn"));
  add(gains.goal_trade,
      tr("{amount} trade for each unit at the goal", "amount"_a = gains.goal_trade));
  add(gains.battle, tr("{amount} in every battle", "amount"_a = signed_text(gains.battle)));
  add(gains.movement, tr("+{amount} movement", "amount"_a = gains.movement));
  add(gains.coins, coins_text(gains.coins));
  add(gains.culture_once, culture_text(gains.culture_once));
  add(gains.trade_once, trade_text(gains.trade_once));
  add(gains.citizens_once, yield(citizens_text(gains.citizens_once)));
  phrases.insert(phrases.end(), costs.begin(), costs.end());
  return with_commas(phrases);
}

std::string building_effect(const Numbers& numbers, Building building) {
  if (building == Building::walls) {
    return tr("+{amount} in the city's defence",
              "amount"_a = numbers.city.walled - numbers.city.open);
  }
  const BuildingFacts& facts = numbers.buildings[building];
  return phrases_text(
      {gains_text(facts.gains),
       facts.replaces ? tr("replaces {building}", "building"_a = name_of(*facts.replaces)) : "",
       facts.only_in_capital ? tr("only in the capital") : ""});
}

std::string government_effect(const Numbers& numbers, Government government) {
  const std::string text = gains_text(numbers.governments[government], Reach::each_city);
  return text.empty() ? tr("no gain and no cost") : text;
}

std::string technology_effect(const Numbers& numbers, TechTrack track, int level) {
  Phrases phrases = track == TechTrack::military ? military_effects(numbers, level) : Phrases{};
  for (const Building building : every<Building>) {
    if (track == TechTrack::architecture && numbers.buildings[building].architecture == level)
      phrases.push_back(name_of(building));
  }
  phrases.push_back(gains_text(numbers.technologies[track][level - 1], Reach::each_city));
  if (track == TechTrack::society) {
    const Government government = every<Government>[level];
    phrases.push_back(
        fmt::format("{} ({})", name_of(government), government_effect(numbers, government)));
  }
  return phrases_text(phrases);
}

std::string bonus_effect(const Numbers& numbers, const Gains& bonus) {
  std::string text = gains_text(bonus, Reach::each_city);
  if (bonus.generals == 0) return text;
  return fmt::format("{} ({})", text, gains_text({.battle = numbers.general}));
}

std::string civilisation_effect(const Numbers& numbers, Civilisation civilisation) {
  const CivilisationFacts& facts = (*numbers.civilisations)[civilisation];
  Gains gains = facts.gains;
  gains.movement = 0;
  gains.citizens_once = gains.trade_once = gains.culture_once = gains.coins = 0;
  const int citizens = facts.gains.citizens_once;
  const std::string gifts =
      phrases_text({facts.building ? name_of(*facts.building) : "",
                    gains_text({.coins = facts.gains.coins,
                                .culture_once = facts.gains.culture_once,
                                .trade_once = facts.gains.trade_once}),
                    citizens > 0 ? trn("{count} more citizen", "{count} more citizens", citizens,
                                       "count"_a = citizens)
                                 : ""});
  return phrases_text({gains_text({.movement = facts.gains.movement}),
                       gains_text(gains, Reach::each_city),
                       facts.boost ? boost_text(*facts.boost) : ""}) +
         (gifts.empty() ? "" : "; " + tr("starts with {things}", "things"_a = gifts));
}

std::string tell_unit(const Numbers& numbers, const Empire& empire, Line line, int rank) {
  if (line == Line::scout)
    return tr("It can found a city. It attacks nothing, and dies if attacked.");
  const UnitFacts& facts = numbers.unit(line, rank);
  const int boost = boost_of(numbers, empire, line);
  const std::string strength = tr("Strength {low} to {high}", "low"_a = facts.weakest + boost,
                                  "high"_a = facts.strongest + boost);
  return sentences({phrases_text({strength, keywords_text(line)}) + ".", tell_trumps(line),
                    tell_range(numbers, line)});
}

std::string trade_text(int amount) {
  return tr("{amount} trade", "amount"_a = amount);
}

std::string culture_text(int amount) {
  return tr("{amount} culture", "amount"_a = amount);
}

std::string production_text(int amount) {
  return tr("{amount} production", "amount"_a = amount);
}

std::string coins_text(int amount) {
  return trn("{count} coin", "{count} coins", amount, "count"_a = amount);
}

std::string citizens_text(int amount) {
  return trn("{count} citizen", "{count} citizens", amount, "count"_a = amount);
}

std::string victory_goal(const Numbers& numbers, Victory victory) {
  switch (victory) {
    case Victory::culture:
      return tr("{count} steps on the culture track", "count"_a = culture_steps);
    case Victory::technology:
      return tr("{count} tracks, then Space Flight", "count"_a = numbers.tracks_for_space);
    case Victory::economy: return coins_text(numbers.coins_to_win);
    case Victory::military: break;
  }
  return tr("best army against weakest capital");
}

}  // namespace ludo::empires
