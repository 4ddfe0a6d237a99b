#include "empires/ui/words/lessons.hpp"

#include "base/text/translate.hpp"
#include "empires/ui/words/battle_words.hpp"
#include "empires/ui/words/effects.hpp"
#include "empires/ui/words/reports.hpp"
#include "empires/ui/words/terms.hpp"

namespace ludo::empires {
namespace {

std::string upkeep_lesson(const Numbers& numbers) {
  if (numbers.has_fixed_sites()) {
    return tr(
        "A scout that stands on a site may found a city now. You can have {cities}, and each brings trade and builds every turn. Stored culture buys steps on the culture track by itself, and two of the steps bring a great general. Once you know another government, you may turn to it.",
        "cities"_a = most_cities);
  }
  return tr(
      "A scout may found a city now, on its square or up to two cells off the road. You can have {cities}, so pick their land well: forest and mountain build, water and desert trade, and plains make room for citizens. Stored culture buys steps on the culture track, and each step offers two bonuses.",
      "cities"_a = most_cities);
}

std::string phase_lesson(const Numbers& numbers, Phase phase) {
  switch (phase) {
    case Phase::upkeep: return upkeep_lesson(numbers);
    case Phase::trade:
      return sentences(
          {tr("Your cities have just brought in their trade. It pays for technology, and you can keep up to {most}. A turn passes over this phase unless there is news; the key < in a city's list leads back, to offer a player trade for culture, or culture for trade.",
              "most"_a = numbers.most_trade),
           numbers.rivalry ? tr("Once somebody leads, trade can also stir unrest in their city.")
                           : ""});
    case Phase::production:
      return tr(
          "Each city does one thing. The eight cells round it give its production, which is not stored; where that falls short, {rate} trade stand in for each point. A city that makes something keeps at it until there is news. The highlighted choice is a sound one, and Enter takes it.",
          "rate"_a = numbers.trade_for_one);
    case Phase::movement:
      return tr(
          "One die is rolled for all your units. Each may go up to that far, clockwise as in Ludo, and earns a coin at the goal. Stop your scout by good land, and it can found a city next turn. Soldiers attack what they land on. A unit that goes as far as it can keeps marching.");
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
      "A cell with an enemy on it yields nothing. A city is attacked at its gate, the square where it was founded; a capital's is the start square. Without walls a capital defends with +{capital}, and another city with +{city}. Nobody passes an enemy army, except on a {roll} or where it guards a gate.",
      "capital"_a = numbers.capital.open, "city"_a = numbers.city.open,
      "roll"_a = numbers.passing_roll));
  if (!numbers.growth_cost) return chapter;
  chapter.paragraphs.push_back(tr(
      "Each citizen gives {each} and +{militia} in defence, and every second one {second}. A capital has +{two} more in defence between two players, +{three} among three and +{four} among four.",
      "two"_a = numbers.capital_watch[0], "each"_a = gains_text(numbers.citizen),
      "militia"_a = numbers.militia, "second"_a = gains_text(numbers.second_citizen),
      "three"_a = numbers.capital_watch[1], "four"_a = numbers.capital_watch[2]));
  return chapter;
}

Chapter prizes_chapter(const Numbers& numbers) {
  return {
      tr("Prizes and limits"),
      {tr("A beaten camp gives {camp}, and a village {village}.",
          "camp"_a = gains_text(numbers.camp_reward),
          "village"_a = gains_text(numbers.village_reward)),
       tell_spoils(numbers, Target::city), tell_spoils(numbers, Target::units),
       tr("You can have {units} units, two to a square. After {rounds} rounds the game is a draw.",
          "units"_a = most_units, "rounds"_a = numbers.last_round)}};
}

Chapter steps_chapter(const Numbers& numbers) {
  Chapter chapter{tr("The culture track"), {}};
  if (numbers.step_surcharge.back() > 0) {
    chapter.paragraphs.push_back(tr(
        "These prices are for two players. Among three each is {three} more, and among four {four}.",
        "three"_a = numbers.step_surcharge[1], "four"_a = numbers.step_surcharge[2]));
  }
  for (int step = 0; step < culture_steps; ++step) {
    const StepBonuses& bonuses = numbers.step_bonuses[step];
    std::string text = bonus_effect(numbers, bonuses.first);
    if (bonuses.second)
      text = list_with_or({text.append(","), bonus_effect(numbers, *bonuses.second)});
    if (step == culture_steps - 1) text = tr("the game is won");
    chapter.paragraphs.push_back(fmt::format("{} ({}): {}.", step + 1,
                                             culture_text(numbers.step_prices(2).after(step)),
                                             text.empty() ? tr("nothing") : text));
  }
  return chapter;
}

Chapter civilisations_chapter(const Numbers& numbers) {
  Chapter chapter{tr("Civilisations"), {}};
  for (const Civilisation each : every<Civilisation>)
    chapter.paragraphs.push_back(tell_civilisation(numbers, each));
  return chapter;
}

Lesson rivalry_lesson(const Rivalry& rivalry) {
  return {
      tr("The leader"),
      tr("From {percent}% in culture, technology or economy, whoever is furthest leads, and has a star. You may pay trade to stir unrest in a city of the leader, which loses a turn. Attacks on the leader have +{bonus}. Whoever is {points} points behind gets {aid}.",
         "percent"_a = rivalry.leads_from, "bonus"_a = rivalry.coalition,
         "points"_a = rivalry.trails_by, "aid"_a = gains_text(rivalry.aid, Reach::each_city))};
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
        tr("Take {steps} steps on the culture track, research Space Flight, hold {coins} coins, or conquer a capital. The figures below the map show how far everyone has come. A turn has five phases: upkeep, trade, production, movement and research. One with nothing to decide passes by itself.",
           "steps"_a = culture_steps, "coins"_a = numbers.coins_to_win)};
  }
  if (topic == Topic::leader) return rivalry_lesson(*numbers.rivalry);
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
    if (entry.before.round > 2) given_.insert(Topic::trade);
    if (leader_of(entry.before)) given_.insert(Topic::leader);
    given_.insert(entry.report.battle ? Topic::battle : topic_of(entry.before.turn.phase));
  }
}

std::optional<Topic> Tutorial::next_lesson(const World& world, bool is_before_battle) {
  // Most trade phases pass by themselves, so their lesson comes just after one.
  const bool has_traded = world.round > 2 && world.turn.phase == Phase::production;
  for (const Topic topic : {Topic::winning, has_traded ? Topic::trade : Topic::winning,
                            leader_of(world) ? Topic::leader : Topic::winning,
                            is_before_battle ? Topic::battle : topic_of(world.turn.phase)}) {
    if (!is_wanted_ || given_.contains(topic) || world.turn.offer) continue;
    given_.insert(topic);
    return topic;
  }
  return std::nullopt;
}

std::vector<Chapter> rulebook(const Numbers& numbers) {
  std::vector<Chapter> chapters;
  const Topic last = numbers.rivalry ? Topic::leader : Topic::battle;
  for (int topic = 0; topic <= static_cast<int>(last); ++topic) {
    const Lesson lesson = lesson_on(numbers, static_cast<Topic>(topic));
    chapters.push_back({lesson.title, {lesson.text}});
  }
  chapters.front().paragraphs.push_back(tr(
      "For culture and technology, bars and percentages count the price that has been paid, since later steps cost more. For conquest they set your best army against the weakest capital, wherever it is."));
  if (numbers.civilisations) chapters.push_back(civilisations_chapter(numbers));
  chapters.insert(chapters.end(),
                  {land_chapter(numbers), prizes_chapter(numbers), steps_chapter(numbers),
                   units_chapter(numbers), buildings_chapter(numbers)});
  for (const TechTrack track : every<TechTrack>) chapters.push_back(track_chapter(numbers, track));
  return chapters;
}

}  // namespace ludo::empires
