#include "empires/rules/race.hpp"

#include "empires/rules/battle.hpp"
#include "empires/rules/economy.hpp"

namespace ludo::empires {
namespace {

int percent_of(int have, int need) {
  return have >= need ? 100 : 100 * have / std::max(1, need);
}

VictoryProgress culture_progress(RisingPrice prices, const Empire& empire) {
  int paid = empire.culture;
  int all = 0;
  for (int step = 0; step < culture_steps; ++step) {
    all += prices.after(step);
    paid += step < empire.steps ? prices.after(step) : 0;
  }
  return {empire.steps, culture_steps, percent_of(paid, all)};
}

VictoryProgress technology_progress(const Numbers& numbers, const Empire& empire) {
  VictoryProgress progress{empire.has_space_flight ? 1 : 0,
                           (numbers.tracks_for_space * levels) + 1};
  int all = numbers.level_costs.back();
  int paid = progress.have * all;
  for (const TechTrack track : leading_tracks(numbers, empire)) {
    progress.have += empire.known[track];
    for (int level = 0; level < levels; ++level) {
      all += numbers.level_costs[level];
      paid += level < empire.known[track] ? numbers.level_costs[level] : 0;
    }
  }
  progress.percent = percent_of(paid, all);
  return progress;
}

/// The two strongest soldiers, or as many as there are.
Stack best_army(const Numbers& numbers, const Empire& empire) {
  auto slots = slots_of(empire.units);
  std::ranges::stable_sort(slots, std::greater(), [&](Slot slot) {
    return strength_of(numbers, empire, *empire.units[slot]);
  });
  Stack army;
  for (const Slot slot : slots) {
    if (empire.units[slot]->is_soldier() && army.size() < most_on_a_square) army.push_back(slot);
  }
  return army;
}

VictoryProgress military_progress(const World& world, Colour colour) {
  const Forces forces(world, colour);
  const Stack army = best_army(*world.numbers, world.empires[colour]);
  std::optional<VictoryProgress> best;
  for (const Colour enemy : all_colours) {
    if (enemy == colour || !world.seated.contains(enemy)) continue;
    const Progress end = progress_at(colour, square_of(enemy, gate));
    const int have = army.empty() ? 0 : forces.attacker(army, end, enemy).total();
    const int need = Forces(world, enemy).defender(gate).total() + 1;
    if (!best || need - have < best->need - best->have) best = {have, need, percent_of(have, need)};
  }
  return best.value_or(VictoryProgress{});
}

}  // namespace

VictoryProgress victory_progress(const World& world, Colour colour, Victory victory) {
  const Numbers& numbers = *world.numbers;
  const Empire& empire = world.empires[colour];
  switch (victory) {
    case Victory::culture: return culture_progress(world.step_prices(), empire);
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

int nearest_percent(const World& world, Colour colour) {
  return victory_progress(world, colour, nearest_victory(world, colour)).percent;
}

void rank_empires(World& world) {
  const auto& rivalry = world.numbers->rivalry;
  if (!rivalry) return;
  PerColour<int> percents = {};
  for (const Colour colour : turn_order(world.seated))
    percents[colour] = nearest_percent(world, colour);
  const int best = std::ranges::max(percents.values);
  const bool has_leader =
      best >= rivalry->leads_from && std::ranges::count(percents.values, best) == 1;
  for (const Colour colour : turn_order(world.seated)) {
    Standing& standing = world.empires[colour].standing;
    standing = Standing::level;
    if (has_leader && percents[colour] == best) standing = Standing::leads;
    if (best >= rivalry->leads_from && percents[colour] + rivalry->trails_by <= best)
      standing = Standing::trails;
  }
}

SmallList<TechTrack, count_of<TechTrack>> leading_tracks(const Numbers& numbers,
                                                         const Empire& empire) {
  SmallList<TechTrack, count_of<TechTrack>> tracks;
  for (int level = levels; level >= 0; --level) {
    for (const TechTrack track : every<TechTrack>) {
      if (empire.known[track] == level &&
          static_cast<int>(tracks.size()) < numbers.tracks_for_space)
        tracks.push_back(track);
    }
  }
  return tracks;
}

}  // namespace ludo::empires
