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

Phrases military_effects(const Numbers& numbers, int level) {
  Phrases phrases;
  for (int rank = 1; rank <= ranks; ++rank) {
    if (numbers.soldiers[rank - 1].military == level)
      phrases.push_back(tr("soldiers of rank {rank}", "rank"_a = rank));
  }
  if (numbers.aircraft.military == level) phrases.push_back(name_of(Line::aircraft, 1));
  for (const Boost& boost : numbers.boosts) {
    if (boost.level != level) continue;
    phrases.push_back(tr("{keyword} units {amount} strength", "keyword"_a = name_of(boost.keyword),
                         "amount"_a = signed_text(boost.strength)));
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
  add(gains.research, tr("the city can make {amount} research", "amount"_a = gains.research));
  add(gains.battle, tr("{amount} in every battle", "amount"_a = signed_text(gains.battle)));
  add(gains.movement, tr("+{amount} movement", "amount"_a = gains.movement));
  add(gains.coins, coins_text(gains.coins));
  add(gains.culture_once, culture_text(gains.culture_once));
  phrases.insert(phrases.end(), costs.begin(), costs.end());
  return with_commas(phrases);
}

std::string building_effect(const Numbers& numbers, Building building) {
  if (building == Building::walls) {
    return tr("a city defends with +{walled}, not +{open}", "walled"_a = numbers.city.walled,
              "open"_a = numbers.city.open);
  }
  const BuildingFacts& facts = numbers.buildings[building];
  return phrases_text(
      {gains_text(facts.gains),
       facts.replaces ? tr("replaces {building}", "building"_a = name_of(*facts.replaces)) : "",
       building == Building::academy ? tr("only in the capital") : ""});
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
  if (track == TechTrack::society) {
    const Government government = every<Government>[level];
    phrases.push_back(
        fmt::format("{} ({})", name_of(government), government_effect(numbers, government)));
  }
  phrases.push_back(gains_text(numbers.technologies[track][level - 1], Reach::each_city));
  return phrases_text(phrases);
}

std::string tell_unit(const Numbers& numbers, const Empire& empire, Line line, int rank) {
  if (line == Line::scout)
    return tr("It can found a city on a site. It attacks nothing, and dies if attacked.");
  const UnitFacts& facts = numbers.unit(line, rank);
  const int boost = boost_of(numbers, empire, line);
  const std::string strength = tr("Strength {low} to {high}", "low"_a = facts.weakest + boost,
                                  "high"_a = facts.strongest + boost);
  return phrases_text({strength, keywords_text(line)}) + ". " + tell_trumps(line);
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

std::string victory_goal(const Numbers& numbers, Victory victory) {
  switch (victory) {
    case Victory::culture:
      return tr("{count} steps on the culture track", "count"_a = numbers.steps);
    case Victory::technology:
      return tr("{count} tracks, then Space Flight", "count"_a = numbers.tracks_for_space);
    case Victory::economy: return coins_text(numbers.coins_to_win);
    case Victory::military: break;
  }
  return tr("best army against weakest capital");
}

}  // namespace ludo::empires
