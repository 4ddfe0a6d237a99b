#include "empires/rules/race.hpp"

#include <limits>

#include "empires/rules/battle.hpp"
#include "empires/rules/economy.hpp"

namespace ludo::empires {
namespace {

int percent_of(int have, int need) {
  return have >= need ? 100 : 100 * have / std::max(1, need);
}

VictoryProgress culture_progress(const Numbers& numbers, const Empire& empire) {
  int paid = empire.culture;
  int all = 0;
  for (int step = 0; step < numbers.steps; ++step) {
    all += numbers.step_cost(step);
    paid += step < empire.steps ? numbers.step_cost(step) : 0;
  }
  return {empire.steps, numbers.steps, percent_of(paid, all)};
}

VictoryProgress technology_progress(const Numbers& numbers, const Empire& empire) {
  VictoryProgress progress{empire.has_space_flight ? 1 : 0,
                           (numbers.tracks_for_space * levels) + 1};
  int all = numbers.level_costs.back();
  int paid = progress.have * all;
  for (const TechTrack field : leading_tracks(numbers, empire)) {
    progress.have += empire.known[field];
    for (int level = 0; level < levels; ++level) {
      all += numbers.level_costs[level];
      paid += level < empire.known[field] ? numbers.level_costs[level] : 0;
    }
  }
  progress.percent = percent_of(paid, all);
  return progress;
}

VictoryProgress military_progress(const World& world, Colour colour) {
  const Empire& empire = world.empires[colour];
  int best = 0;
  int second = 0;
  for (const auto& unit : empire.units) {
    const int strength = unit ? strength_of(*world.numbers, empire, *unit) : 0;
    second = std::max(second, std::min(best, strength));
    best = std::max(best, strength);
  }
  const int have =
      best > 0 ? std::max(0, best + second + bonuses_of(*world.numbers, empire).sum()) : 0;
  int need = std::numeric_limits<int>::max();
  for (const Colour enemy : all_colours) {
    if (enemy == colour || !world.seated.contains(enemy)) continue;
    const Holding capital{enemy, stack_at(world.empires[enemy], gate), capital_slot};
    need = std::min(need, side_of(world, capital).total() + 1);
  }
  return {have, need, percent_of(have, need)};
}

}  // namespace

VictoryProgress victory_progress(const World& world, Colour colour, Victory victory) {
  const Numbers& numbers = *world.numbers;
  const Empire& empire = world.empires[colour];
  switch (victory) {
    case Victory::culture: return culture_progress(numbers, empire);
    case Victory::technology: return technology_progress(numbers, empire);
    case Victory::military: return military_progress(world, colour);
    case Victory::economy: break;
  }
  return {empire.coins, numbers.coins_to_win, percent_of(empire.coins, numbers.coins_to_win)};
}

Victory nearest_victory(const World& world, Colour colour) {
  return std::ranges::max(
      {Victory::culture, Victory::technology, Victory::economy}, {},
      [&](Victory victory) { return victory_progress(world, colour, victory).percent; });
}

SmallList<TechTrack, count_of<TechTrack>> leading_tracks(const Numbers& numbers,
                                                         const Empire& empire) {
  SmallList<TechTrack, count_of<TechTrack>> tracks;
  for (int level = levels; level >= 0; --level) {
    for (const TechTrack field : every<TechTrack>) {
      if (empire.known[field] == level &&
          static_cast<int>(tracks.size()) < numbers.tracks_for_space)
        tracks.push_back(field);
    }
  }
  return tracks;
}

}  // namespace ludo::empires
