// What a bot's cities make.
#include "empires/bots/city_defence.hpp"
#include "empires/bots/settling.hpp"
#include "empires/rules/economy.hpp"

namespace ludo::empires {
namespace {

/// The columns are the victories: culture, technology, economy, military. A harbour's is per water.
constexpr Per<Building, Per<Victory, Worth>> building_worths{{{
    {{50, 70, 110, 150}},   // workshop
    {{30, 50, 40, 40}},     // harbour
    {{90, 140, 170, 120}},  // market
    {{0, 110, 400, 60}},    // bank
    {{0, 260, 140, 150}},   // library
    {{0, 260, 30, 60}},     // university
    {{220, 0, 0, 0}},       // temple
    {{260, 0, 0, 0}},       // cathedral
    {{0, 30, 30, 130}},     // barracks
    {{0, 30, 30, 200}},     // academy
    {{0, 25, 25, 25}},      // walls
}}};

class ProductionPlanner {
public:
  ProductionPlanner(const World& world, const Plan& plan, Slot slot)
      : world_(world),
        numbers_(*world.numbers),
        empire_(world.mover()),
        aim_(plan.aim),
        slot_(slot),
        city_(*empire_.cities[slot]),
        output_(output_of(world, world.turn.colour, city_)),
        savings_goal_(savings_goal(world, plan)),
        defence_(world, plan),
        best_(MakeCulture{slot}) {}

  Order choose() {
    consider_culture();
    if (output_.research > 0) best_.consider(MakeResearch{slot_}, worth_of_research());
    for (const Building building : every<Building>) {
      const Worth worth = building_worths[building][aim_];
      consider(Build{slot_, building}, building == Building::harbour ? worth * waters() : worth);
    }
    consider(MakeWares{slot_}, (savings_goal_ && spare_trade() == 0 ? 12 : 6) * output_.wares);
    consider(MintCoin{slot_}, aim_ == Victory::economy ? 380 : 20);
    consider(Grow{slot_}, worth_of_citizen());
    consider(Recruit{slot_, Line::scout}, worth_of_scout());
    consider_soldiers();
    return best_.order();
  }

private:
  /// For any other aim, only the early steps are worth their price.
  void consider_culture() {
    constexpr int early_steps = 7;
    if (aim_ == Victory::culture) {
      const int trade = savings_goal_ ? spare_trade() : empire_.trade;
      best_ = BestOrder(MakeCulture{slot_, trade / numbers_.trade_for_one}, 25 * output_.culture);
    } else if (empire_.steps < early_steps) {
      best_ = BestOrder(MakeCulture{slot_, spare_trade() / numbers_.trade_for_one},
                        8 * output_.culture);
    }
  }

  void consider(const Order& order, Worth worth) {
    if (check(world_, order)) return;
    const Worth a_trade = savings_goal_ || aim_ == Victory::culture ? 12 : 3;
    const int spent = trade_spent(world_, order);
    const int missed = std::max(0, spent - spare_trade());
    best_.consider(order, worth + defence_.worth_of(order) - (a_trade * missed) - spent);
  }

  /// The trade that research would use up for nothing.
  int spare_trade() const {
    return savings_goal_ ? std::clamp(research_funds(world_) - *savings_goal_, 0, empire_.trade)
                         : 0;
  }

  int waters() const {
    return static_cast<int>(
        std::ranges::count_if(neighbours(tile_of(world_.turn.colour, city_)),
                              [&](Tile tile) { return world_.map[tile] == Terrain::water; }));
  }

  template <typename Test>
  int count_units(const Test& test) const {
    return static_cast<int>(std::ranges::count_if(
        empire_.units, [&](const std::optional<Unit>& unit) { return unit && test(*unit); }));
  }

  /// Research points don't keep, so they count only if they buy something this turn.
  Worth worth_of_research() const {
    if (!savings_goal_ || research_funds(world_) >= *savings_goal_) return 0;
    int funds = research_funds(world_);
    for (const auto& city : empire_.cities) {
      if (city && !city->has_acted)
        funds += numbers_.trade_for_one * output_of(world_, world_.turn.colour, *city).research;
    }
    if (funds < *savings_goal_) return 0;
    return *savings_goal_ == numbers_.level_costs.back() ? 900 : 120 + (40 * output_.research);
  }

  int missing_cities() const {
    return most_cities - static_cast<int>(slots_of(empire_.cities).size());
  }

  /// A citizen pays back over the rounds that are left.
  Worth worth_of_citizen() const {
    constexpr int usual_length = 22;
    return std::max(0, usual_length - world_.round) * (aim_ == Victory::culture ? 14 : 8);
  }

  Worth worth_of_scout() const {
    const int scouts = count_units([](const Unit& unit) { return !unit.is_soldier(); });
    if (missing_cities() <= scouts) return 0;
    return SiteFinder(world_, aim_).worth_from(city_.progress) > 0 ? 400 : 0;
  }

  Worth worth_of_soldier(int strength) const {
    const auto soldiers = [&](Progress from, Progress to, int least_strength) {
      return count_units([&](const Unit& unit) {
        return unit.is_soldier() && unit.progress >= from && unit.progress <= to &&
               strength_of(numbers_, empire_, unit) >= least_strength;
      });
    };
    const bool camp_stands = world_.camps.contains(square_of(world_.turn.colour, camp_site));
    Worth worth = 0;
    if (camp_stands && missing_cities() > 0 && soldiers(yard, camp_site, 3) == 0 &&
        soldiers(yard, camp_site, 0) < most_on_a_square) {
      worth = 300;
    }
    if (city_.is_capital() && soldiers(yard, gate, 0) == 0) worth = std::max(worth, 100);
    if (aim_ == Victory::economy) worth = std::max(worth, 150 + city_.progress);
    if (aim_ == Victory::military && city_.is_capital() &&
        soldiers(yard, road.ring_end - road.quarter(), strength - 1) < 2 * most_on_a_square) {
      worth = std::max(worth, 8 * strength * strength);
    }
    return worth + (3 * strength);
  }

  void consider_soldiers() {
    const auto consider_line = [&](Line line, int rank) {
      const UnitFacts& facts = numbers_.unit(line, rank);
      const int strength =
          ((facts.weakest + facts.strongest) / 2) + boost_of(numbers_, empire_, line);
      // Among equals the round decides, so that an enemy can't count on one trump.
      const bool is_preferred = line == ranked_lines[(world_.round + slot_) % ranked_lines.size()];
      consider(Recruit{slot_, line, rank}, worth_of_soldier(strength) + (is_preferred ? 1 : 0));
    };
    const int best = best_rank(numbers_, empire_);
    for (int rank = std::max(1, best - 1); rank <= best; ++rank) {
      for (const Line line : ranked_lines) consider_line(line, rank);
    }
    consider_line(Line::aircraft, 1);
  }

  const World& world_;
  const Numbers& numbers_;
  const Empire& empire_;
  Victory aim_;
  Slot slot_;
  const City& city_;
  Output output_;
  std::optional<int> savings_goal_;
  CityDefence defence_;
  BestOrder best_;
};

}  // namespace

Order plan_city(const World& world, const Plan& plan, Slot city) {
  return ProductionPlanner(world, plan, city).choose();
}

Order plan_production(const World& world, const Plan& plan) {
  return plan_city(world, plan, slots_to_act(world.mover().cities).front());
}

}  // namespace ludo::empires
