#include "empires/bots/foresight.hpp"

#include "empires/bots/chance.hpp"
#include "empires/bots/plan.hpp"

namespace ludo::empires {
namespace {

constexpr int trials = 4;
constexpr int horizon = 40;

/// The others' units and cities stay where they are, but they have no turns.
World left_alone(World world, Colour colour) {
  for (int index = 0; index < map_cells; ++index) {
    if (!world.revealed[index])
      world.map[tile_at(index)] = index % 2 == 0 ? Terrain::forest : Terrain::desert;
  }
  if (world.turn.colour != colour) world.turn = {colour};
  world.seated = {colour};
  world.round = 1;
  return world;
}

int rounds_to_win(World world, const Plan& plan, const Chance& chance) {
  while (!world.is_over && world.round < horizon) {
    const Order order = world.awaits_roll() ? chance.cast(world) : follow(world, plan);
    play_order(world, order, chance.draw(world, order));
  }
  return world.round;
}

}  // namespace

Victory quickest_aim(const World& world, Colour colour, Seed seed) {
  const World start = left_alone(world, colour);
  Per<Victory, int> rounds;
  for (const Victory aim : every<Victory>) {
    for (int trial = 0; trial < trials; ++trial)
      rounds[aim] +=
          rounds_to_win(start, {.aim = aim, .lookout = 0}, Chance(split_mix(seed, trial)));
  }
  return std::ranges::min(every<Victory>, {}, [&](Victory aim) { return rounds[aim]; });
}

}  // namespace ludo::empires
