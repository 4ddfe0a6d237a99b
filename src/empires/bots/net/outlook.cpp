#include "empires/bots/net/outlook.hpp"

namespace ludo::empires {
namespace {

constexpr int faces = 6;

/// One colour's city, or its units on the open road.
struct Post {
  Colour colour;
  Progress progress;
  Target target;
  Side defender;
  int chance = 0;  ///< that it is beaten, in sixths
};

using Posts = SmallList<Post, all_colours.size() * (most_cities + most_units)>;

void add_posts(const World& world, Colour colour, const Forces& forces, Posts& posts) {
  const Empire& empire = world.empires[colour];
  SmallSet<Progress> seen;
  const auto add = [&](Progress progress, Target target) {
    if (!road.on_ring(progress) || seen.contains(progress)) return;
    seen.insert(progress);
    posts.push_back({colour, progress, target, forces.defender(progress)});
  };
  for (const auto& city : empire.cities) {
    if (city) add(city->progress, city->is_capital() ? Target::capital : Target::city);
  }
  for (const auto& unit : empire.units) {
    if (unit) add(unit->progress, Target::units);
  }
}

/// The soldiers of each square. One in the yard counts as a turn's march behind the gate.
struct Column {
  Stack soldiers;
  Progress progress;
};

SmallList<Column, most_units> columns_of(const Empire& empire, int reach) {
  SmallList<Column, most_units> columns;
  for (const Slot slot : slots_of(empire.units)) {
    const Unit& unit = *empire.units[slot];
    if (!unit.is_soldier() || unit.progress > road.ring_end) continue;
    const Progress progress = unit.progress == yard ? gate - reach : unit.progress;
    auto* column = std::ranges::find(columns, progress, &Column::progress);
    if (column == columns.end()) column = &columns.push_back({{}, progress});
    if (column->soldiers.size() < most_on_a_square) column->soldiers.push_back(slot);
  }
  return columns;
}

struct Attack {
  int distance;
  int reach;  ///< in one turn, with a six
  int margin;

  int chance() const { return margin > 0 ? std::clamp(reach - distance + 1, 0, faces) : 0; }
};

void note(Siege& siege, const Attack& attack) {
  constexpr int half_at = 12;
  siege.chance = std::max(siege.chance, attack.chance());
  const std::array ranges{attack.reach, 2 * attack.reach, 2 * road.squares};
  for (std::size_t i = 0; i < ranges.size(); ++i) {
    if (attack.distance <= ranges[i]) siege.margins[i] = std::max(siege.margins[i], attack.margin);
  }
  const int strength = std::clamp(50 + (6 * attack.margin) + (attack.margin > 0 ? 14 : 0), 0, 100);
  siege.promise = std::max(siege.promise, strength * half_at / (half_at + attack.distance));
}

void note_attack(const World& world, Colour colour, const Attack& attack, Post& post,
                 PerColour<Outlook>& outlooks) {
  post.chance = std::max(post.chance, attack.chance());
  if (post.target == Target::units) return;
  const bool is_capital = post.target == Target::capital;
  Outlook& own = outlooks[colour];
  Outlook& other = outlooks[post.colour];
  note(is_capital ? own.on_other_capitals : own.on_other_cities, attack);
  note(is_capital ? other.on_own_capital : other.on_own_cities, attack);
  if (world.empires[post.colour].standing == Standing::leads) note(own.on_leader, attack);
}

int neutral_nearness(const World& world, Colour colour, const Column& column) {
  constexpr int range = 12;
  for (int steps = 1; steps <= range && column.progress >= gate; ++steps) {
    const Square square = (square_of(colour, column.progress) + steps) % road.squares;
    if (world.camps.contains(square) || world.villages.contains(square))
      return 100 - (100 * (steps - 1) / range);
  }
  return 0;
}

void add_attacks(const World& world, Colour colour, const Forces& forces, Posts& posts,
                 PerColour<Outlook>& outlooks) {
  const int reach = faces + forces.gains().movement;
  for (const Column& column : columns_of(world.empires[colour], reach)) {
    int& nearness = outlooks[colour].neutral_nearness;
    nearness = std::max(nearness, neutral_nearness(world, colour, column));
    for (Post& post : posts) {
      if (post.colour == colour) continue;
      const Progress end = progress_at(colour, square_of(post.colour, post.progress));
      const int distance = end - column.progress;
      const int range = post.target == Target::units ? reach : 3 * reach;
      if (distance <= 0 || end > road.ring_end ||
          (distance > range && post.target != Target::capital)) {
        continue;
      }
      const Battle battle =
          fight(post.target,
                forces.attacker(column.soldiers, end, post.colour, std::max(reach, distance)),
                post.defender);
      const int margin = battle.attacker.total() - battle.defender.total();
      note_attack(world, colour, {distance, reach, battle.is_won ? margin : std::min(margin, 0)},
                  post, outlooks);
    }
  }
}

}  // namespace

PerColour<Outlook> outlooks_in(const World& world, const AllForces& forces) {
  Posts posts;
  for (const Colour colour : all_colours) {
    if (forces[colour]) add_posts(world, colour, *forces[colour], posts);
  }
  PerColour<Outlook> outlooks;
  for (const Colour colour : all_colours) {
    if (forces[colour]) add_attacks(world, colour, *forces[colour], posts, outlooks);
  }
  for (const Post& post : posts) {
    if (post.target != Target::units) continue;
    Outlook& outlook = outlooks[post.colour];
    const Side& side = post.defender;
    const int units = side.soldiers + side.scouts;
    outlook.units_at_risk += post.chance * units;
    outlook.progress_at_risk += post.chance * units * post.progress;
    outlook.strength_at_risk += post.chance * (side.total() - std::max(0, side.bonuses.sum()));
  }
  return outlooks;
}

}  // namespace ludo::empires
