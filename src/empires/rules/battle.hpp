// How a battle goes. Nothing here changes the world, so screens and bots can preview a battle.
#pragma once

#include "empires/rules/world.hpp"

namespace ludo::empires {

enum class Target : std::uint8_t { units, city, capital, camp, village };

constexpr bool is_neutral(Target target) {
  return target == Target::camp || target == Target::village;
}

/// What chance gives: the strength of a new soldier, or the defender of a village or a camp.
struct Draw {
  int strength = 0;
  Line line = Line::sword;

  friend bool operator==(const Draw&, const Draw&) = default;
};

struct Fighter {
  Slot slot = 0;
  Line line = Line::sword;
  int rank = 1;
  int strength = 0;
  int toughness = 1;
  int wounds = 0;
  bool strikes_first = false;

  bool is_dead() const { return wounds >= strength; }
  int left() const { return std::max(0, strength - wounds); }
};

struct Bonuses {
  int buildings = 0;
  int generals = 0;
  int government = 0;
  int defence = 0;

  int sum() const { return buildings + generals + government + defence; }
};

struct Side {
  std::optional<Colour> colour = std::nullopt;  ///< none for a neutral
  /// The strongest first. Each fighter meets the fighter with the same index on the other side.
  std::array<Fighter, most_on_a_square> fighters = {};
  int soldiers = 0;
  int scouts = 0;  ///< scouts all die
  Bonuses bonuses = {};

  int survivors() const;
  int total() const;
};

struct Battle {
  Target target = Target::units;
  Side attacker;
  Side defender;
  bool is_won = false;  ///< by the attacker
};

/// The bonuses that an empire has in every battle.
Bonuses bonuses_of(const Numbers& numbers, const Empire& empire);
int defence_of(const Numbers& numbers, const City& city);

Side side_of(const World& world, Colour colour, const Stack& stack);
Side side_of(const World& world, const Holding& holding);

/// What a move of `colour` would attack by ending on `progress`.
std::optional<Target> target_at(const World& world, Colour colour, Progress progress);

Battle fight(Target target, const Side& attacker, const Side& defender);
/// There must be a target at `progress`. Only a neutral target needs the draw.
Battle battle_at(const World& world, Colour colour, const Stack& stack, Progress progress,
                 Draw draw = {});

/// The outcomes against all the defenders that a village or a camp can have, each equally likely.
struct Odds {
  int cases = 0;
  int wins = 0;
  int losses = 0;  ///< cases in which an attacker dies
};

Side neutral_side(Draw draw);
Odds odds_against_neutral(const Numbers& numbers, const Side& attacker);

/// Soldiers that could attack a city in their next turn.
struct Threat {
  Colour from;
  Progress progress;  ///< on the attacker's path
  int distance;
  Battle battle;
};

/// The threat that would do best against the city, from no further than `turns` turns of sixes.
std::optional<Threat> worst_threat(const World& world, Colour colour, Slot city, int turns = 1);

}  // namespace ludo::empires
