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
  int defence = 0;  ///< of a city
  int assault = 0;  ///< an attacker's, for melee soldiers and against the leader among others
  int support = 0;  ///< of ranged soldiers nearby

  int sum() const { return buildings + generals + government + defence + assault + support; }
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

/// Musters one colour's side of any battle. The world must outlive this object.
class Forces {
public:
  Forces(const World& world, Colour colour);

  const Gains& gains() const { return gains_; }
  /// The bonuses that the colour has in every battle.
  const Bonuses& bonuses() const { return bonuses_; }
  int defence_of(const City& city) const;
  const Fighter& fighter(Slot unit) const { return fighters_[unit]; }

  /// The stack as it attacks that square of its path. Ranged soldiers support it if they are in
  /// range, or could come in range by moving up to `reach` squares first.
  Side attacker(const Stack& stack, Progress end, std::optional<Colour> enemy, int reach = 0) const;
  /// Whatever the colour has on that square of its path.
  Side defender(Progress progress) const;

private:
  Side side_of(const Stack& stack, Progress place, int reach) const;

  const World& world_;
  const Numbers& numbers_;
  const Empire& empire_;
  Colour colour_;
  Gains gains_;
  Bonuses bonuses_;
  std::array<Fighter, most_units> fighters_;
  SmallList<Slot, most_units> supporters_;
};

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

}  // namespace ludo::empires
