#include "base/text/translate.hpp"
#include "empires/ui/prompt/parts.hpp"
#include "empires/ui/words/effects.hpp"
#include "empires/ui/words/terms.hpp"

namespace ludo::empires {
namespace {

std::string tell_saving(const World& world) {
  const int stored = world.mover().trade;
  const int income = income_of(world, world.turn.colour);
  const int spilt = stored + income - world.numbers->most_trade;
  return sentences({tr("Keep your {stored} trade. Next turn brings about {income} more.",
                       "stored"_a = stored, "income"_a = income),
                    spilt > 0 ? tr("Of that, {amount} would be lost: {most} is the most.",
                                   "amount"_a = spilt, "most"_a = world.numbers->most_trade)
                              : ""});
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
            order_option(world, Pass{}, tr("Learn nothing"), "", tell_saving(world)));
  add_numbered(prompt, std::move(choices));
  const bool saves_for_space = tracks_completed(empire) >= world.numbers->tracks_for_space;
  // The dearest technology wastes the least trade. Among equals, military comes last.
  const auto merit = [&](const Choice& choice) {
    const auto* learn = std::get_if<Learn>(&std::get<Order>(choice.option().outcome));
    if (learn == nullptr || !choice.option().is_allowed()) return -1;
    if (saves_for_space && learn->track) return -1;
    return (2 * (learn->track ? empire.known[*learn->track] : levels)) +
           (learn->track == TechTrack::military ? 0 : 1);
  };
  prompt.highlight = std::ranges::max_element(prompt.choices, {}, merit) - prompt.choices.begin();
  return prompt;
}

}  // namespace ludo::empires
