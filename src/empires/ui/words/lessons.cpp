#include "empires/ui/words/lessons.hpp"

#include "base/text/translate.hpp"
#include "empires/ui/words/effects.hpp"
#include "empires/ui/words/terms.hpp"

namespace ludo::empires {
namespace {

std::string phase_lesson(const Numbers& numbers, Phase phase) {
  switch (phase) {
    case Phase::upkeep:
      return tr(
          "A scout that stands on a site may found a city now. You can have {cities}, and each brings trade and builds every turn. Stored culture buys steps on the culture track by itself, and two of the steps bring a great general. Once you know another government, you may turn to it.",
          "cities"_a = most_cities);
    case Phase::trade:
      return tr(
          "Your cities have just brought in their trade. It pays for technology, and you can keep up to {most}. You may offer one player trade for culture, or culture for trade. Most turns need no exchange.",
          "most"_a = numbers.most_trade);
    case Phase::production:
      return tr(
          "Each city does one thing: it builds, recruits, or makes culture or research. The eight cells round it give its production, which is not stored. Where that falls short, {rate} trade stand in for each point. Markets, and a scout for a third city, pay off early.",
          "rate"_a = numbers.trade_for_one);
    case Phase::movement:
      return tr(
          "One die is rolled for all your units. Each may go up to that far, clockwise as in Ludo, and earns a coin at the goal. Stop your scout on a site, and it can found a city next turn. Soldiers attack what they land on. Two units on a square are an army.");
    case Phase::research: break;
  }
  return tr(
      "You may learn one technology, from the next level of any track. That uses up all your stored trade, whatever the price, so spend any surplus in your cities first. Each point of research made this turn counts as {rate} trade.",
      "rate"_a = numbers.trade_for_one);
}

Chapter land_chapter(const Numbers& numbers) {
  Chapter chapter{tr("The land"), {}};
  for (const Terrain terrain : every<Terrain>) {
    const std::string gains = gains_text(numbers.terrain[terrain]);
    chapter.paragraphs.push_back(
        fmt::format("{}: {}.", name_of(terrain), gains.empty() ? tr("nothing") : gains));
  }
  chapter.paragraphs.push_back(tr(
      "A cell with an enemy on it yields nothing. A capital is attacked at its gate, the start square, and defends with +{capital}. Other cities defend with +{city}. Nobody passes an enemy army, except on a {roll} or where it stands in a city.",
      "capital"_a = numbers.capital.walled, "city"_a = numbers.city.open,
      "roll"_a = numbers.passing_roll));
  return chapter;
}

Chapter prizes_chapter(const Numbers& numbers) {
  return {
      tr("Prizes and limits"),
      {tr("A beaten camp gives {camp}, and a village {village}. A beaten city is razed, and gives {city}. The loser's survivors go back to their yard.",
          "camp"_a = gains_text(numbers.camp_reward),
          "village"_a = gains_text(numbers.village_reward),
          "city"_a = gains_text(numbers.city_reward)),
       tr("The first step of the culture track costs {first}, and each costs {rise} more. Steps {one} and {other} bring a great general, who adds {bonus} in every battle.",
          "first"_a = numbers.first_step, "rise"_a = numbers.step_rise,
          "one"_a = numbers.general_steps[0], "other"_a = numbers.general_steps[1],
          "bonus"_a = numbers.general),
       tr("You can have {units} units, two to a square. After {rounds} rounds the game is a draw.",
          "units"_a = most_units, "rounds"_a = numbers.last_round)}};
}

Chapter units_chapter(const Numbers& numbers) {
  Chapter chapter{tr("Units"), {}};
  const auto add = [&](const std::string& names, const UnitFacts& facts, const std::string& text) {
    chapter.paragraphs.push_back(
        fmt::format("{} ({}): {}", names, production_text(facts.cost), text));
  };
  add(name_of(Line::scout, 1), numbers.scout, tell_unit(numbers, {}, Line::scout, 1));
  for (const Line line : ranked_lines)
    add(name_of(line, 1), numbers.soldiers.front(), tell_unit(numbers, {}, line, 1));
  for (int rank = 2; rank <= ranks; ++rank) {
    const UnitFacts& facts = numbers.soldiers[rank - 1];
    add(with_commas(ranked_lines, [&](Line line) { return name_of(line, rank); }), facts,
        tr("Strength {low} to {high}", "low"_a = facts.weakest, "high"_a = facts.strongest) + ".");
  }
  add(name_of(Line::aircraft, 1), numbers.aircraft, tell_unit(numbers, {}, Line::aircraft, 1));
  chapter.paragraphs.push_back(tr(
      "Every second battle that a soldier survives adds 1 toughness, up to {most}. Each point above 1 prevents 1 damage.",
      "most"_a = numbers.most_toughness));
  return chapter;
}

Chapter buildings_chapter(const Numbers& numbers) {
  Chapter chapter{tr("Buildings"), {}};
  for (const Building building : every<Building>) {
    chapter.paragraphs.push_back(fmt::format("{} ({}): {}.", name_of(building),
                                             production_text(numbers.buildings[building].cost),
                                             building_effect(numbers, building)));
  }
  return chapter;
}

Chapter track_chapter(const Numbers& numbers, TechTrack track) {
  Chapter chapter{name_of(track), {}};
  for (int level = 1; level <= levels; ++level) {
    chapter.paragraphs.push_back(fmt::format("{} ({}): {}.", technology_name(track, level),
                                             trade_text(numbers.level_costs[level - 1]),
                                             technology_effect(numbers, track, level)));
  }
  return chapter;
}

}  // namespace

Lesson lesson_on(const Numbers& numbers, Topic topic) {
  if (topic == Topic::winning) {
    return {
        tr("Four ways to win"),
        tr("Take {steps} steps on the culture track, research Space Flight, hold {coins} coins, or conquer a capital. Pick one, and keep an eye on the others. Each turn has five phases: upkeep, trade, production, movement and research. One with nothing to decide passes by itself.",
           "steps"_a = numbers.steps, "coins"_a = numbers.coins_to_win)};
  }
  if (topic == Topic::battle) {
    return {
        tr("Battle"),
        tr("Soldiers pair off and deal their strength as damage; one dies when the damage reaches its own. Infantry trumps mounted, mounted trumps artillery, and artillery trumps infantry: a trump strikes first. Then each side adds up what is left and its bonuses. A tie goes to the defender.")};
  }
  const Phase phase = every<Phase>[static_cast<std::size_t>(topic) - 1];
  return {name_of(phase), phase_lesson(numbers, phase)};
}

Tutorial::Tutorial(const Game& game, bool is_wanted) : is_wanted_(is_wanted) {
  for (const Entry& entry : game.history()) {
    if (!entry.is_persons_choice) continue;
    given_.insert(Topic::winning);
    given_.insert(entry.report.battle ? Topic::battle : topic_of(entry.before.turn.phase));
  }
}

std::optional<Topic> Tutorial::next_lesson(const World& world, bool is_before_battle) {
  for (const Topic topic :
       {Topic::winning, is_before_battle ? Topic::battle : topic_of(world.turn.phase)}) {
    if (!is_wanted_ || given_.contains(topic) || world.turn.offer) continue;
    given_.insert(topic);
    return topic;
  }
  return std::nullopt;
}

std::vector<Chapter> rulebook(const Numbers& numbers) {
  std::vector<Chapter> chapters;
  for (int topic = 0; topic <= static_cast<int>(Topic::battle); ++topic) {
    const Lesson lesson = lesson_on(numbers, static_cast<Topic>(topic));
    chapters.push_back({lesson.title, {lesson.text}});
  }
  chapters.front().paragraphs.push_back(tr(
      "For culture and technology, bars and percentages count the price that has been paid, since later steps cost more. For conquest they set your best army against the weakest capital, wherever it is."));
  chapters.insert(chapters.end(), {land_chapter(numbers), prizes_chapter(numbers),
                                   units_chapter(numbers), buildings_chapter(numbers)});
  for (const TechTrack track : every<TechTrack>) chapters.push_back(track_chapter(numbers, track));
  return chapters;
}

}  // namespace ludo::empires
