// What each order does.
#include "empires/rules/execute.hpp"

#include <utility>

#include "empires/rules/economy.hpp"

namespace ludo::empires {
namespace {

template <typename T, std::size_t Count>
void put_in_free_slot(std::array<std::optional<T>, Count>& things, const T& thing) {
  *std::ranges::find_if(things, [](const auto& each) { return !each; }) = thing;
}

class OrderExecutor {
public:
  OrderExecutor(World& world, Draw draw, Report& report)
      : world_(world),
        numbers_(*world.numbers),
        empire_(world.mover()),
        colour_(world.turn.colour),
        draw_(draw),
        report_(report) {}

  void operator()(Pass /*pass*/) {}

  void operator()(FoundCity found) {
    const Progress progress = empire_.units[found.unit]->progress;
    empire_.units[found.unit].reset();
    put_in_free_slot(empire_.cities, City{progress, found.offset, numbers_.first_citizens});
  }

  void operator()(Govern govern) {
    empire_.government = govern.government;
    world_.turn.has_governed = true;
  }

  void operator()(const Exchange& exchange) { world_.turn.offer = exchange; }

  void operator()(Respond respond) {
    const Exchange exchange = *world_.turn.offer;
    world_.turn.offer.reset();
    if (!respond.accepts) return;
    Empire& partner = world_.empires[exchange.with];
    const int paid = exchange.culture > 0 ? exchange.trade : -exchange.trade;
    empire_.culture += exchange.culture;
    partner.culture -= exchange.culture;
    empire_.trade -= paid;
    partner.trade += paid;
  }

  void operator()(Recruit recruit) {
    put_in_free_slot(empire_.units, Unit{.line = recruit.line,
                                         .rank = recruit.rank,
                                         .strength = draw_.strength,
                                         .progress = use_city(recruit.city).progress,
                                         .is_recruit = true});
    reveal(world_, tile_of(colour_, empire_.cities[recruit.city]->progress));
  }

  void operator()(Build build) {
    City& city = use_city(build.city);
    const BuildingFacts& facts = numbers_.buildings[build.building];
    if (facts.replaces) city.has[*facts.replaces] = false;
    city.has[build.building] = true;
    reward(facts.gains);
  }

  void operator()(MakeCulture make) {
    reward({.culture_once = output_of(world_, colour_, use_city(make.city)).culture + make.bought});
  }

  void operator()(MakeResearch make) {
    world_.turn.research += output_of(world_, colour_, use_city(make.city)).research;
  }

  void operator()(DieRoll cast) { world_.turn.roll = cast.roll; }

  void operator()(March march) {
    const Stack stack = marchers_of(empire_, march);
    const Progress start = empire_.units[march.unit]->progress;
    const Progress end = start + march.steps;
    for (Progress passed = start + 1; passed <= end; ++passed)
      reveal(world_, tile_of(colour_, passed));
    if (target_at(world_, colour_, end))
      report_.battle = battle_at(world_, colour_, stack, end, draw_);
    for (const Slot slot : stack) {
      Unit& unit = *empire_.units[slot];
      unit.has_acted = true;
      unit.progress = end == goal ? yard : end;
      if (end != goal) continue;
      reward(numbers_.goal_reward);
      reward({.trade_once = gains_of(numbers_, empire_).goal_trade});
    }
    if (report_.battle) apply_battle(*report_.battle, square_of(colour_, end));
  }

  void operator()(Rest rest) { empire_.units[rest.unit]->has_acted = true; }

  void operator()(Sacrifice sacrifice) {
    empire_.units[sacrifice.unit].reset();
    reward({.trade_once = numbers_.sacrifice_trade});
  }

  void operator()(Learn learn) {
    report_.trade_paid = empire_.trade;
    empire_.trade = 0;
    if (learn.track) {
      reward(numbers_.technologies[*learn.track][empire_.known[*learn.track]++]);
    } else {
      empire_.has_space_flight = true;
      world_.win = {colour_, Victory::technology};
    }
  }

  void operator()(TakeBonus take) {
    if (take.second) empire_.second_bonuses.insert(empire_.bonuses);
    reward(bonus_taken(numbers_, empire_, empire_.bonuses++));
  }

  void operator()(StirUnrest stir) {
    start_unrest(*world_.empires[*leader_of(world_)].cities[stir.city]);
    ++empire_.unrests_stirred;
  }

  void operator()(Grow grow) { ++use_city(grow.city).citizens; }

  void operator()(MakeWares make) {
    reward({.trade_once = output_of(world_, colour_, use_city(make.city)).wares});
  }

  void operator()(MintCoin mint) {
    use_city(mint.city);
    reward({.coins = 1});
  }

  void operator()(Withdraw withdraw) {
    empire_.units[withdraw.unit]->progress = yard;
    empire_.units[withdraw.unit]->has_acted = true;
  }

private:
  City& use_city(Slot slot) {
    empire_.cities[slot]->has_acted =
        slot != capital_slot ||
        world_.turn.capital_orders++ >= gains_of(numbers_, empire_).capital_orders;
    return *empire_.cities[slot];
  }

  static void start_unrest(City& city) { city.in_unrest = city.has_acted = true; }

  void reward(const Gains& gains) { report_.gained += grant(world_, colour_, gains); }

  void apply_casualties(const Side& side, bool has_won) {
    auto& units = world_.empires[*side.colour].units;
    for (int i = 0; i < side.soldiers; ++i) {
      auto& unit = units[side.fighters[i].slot];
      ++unit->experience;
      if (!has_won) unit->progress = yard;
      if (side.fighters[i].is_dead()) unit.reset();
    }
  }

  void apply_battle(const Battle& battle, Square square) {
    apply_casualties(battle.attacker, battle.is_won);
    if (const auto enemy = battle.defender.colour) {
      auto& units = world_.empires[*enemy].units;
      for (const Slot slot : stack_at(world_.empires[*enemy], progress_at(*enemy, square))) {
        if (!units[slot]->is_soldier()) units[slot].reset();
      }
      apply_casualties(battle.defender, !battle.is_won);
    }
    if (battle.is_won) take_spoils(battle, square);
  }

  /// The city stays, so the winners go home with their loot.
  void sack(Empire& beaten, City& city, Square square) {
    const int coins = std::min(beaten.coins, numbers_.city_reward.coins);
    beaten.coins -= coins;
    reward({.coins = coins,
            .culture_once = std::exchange(beaten.culture, 0),
            .trade_once = std::exchange(beaten.trade, 0)});
    ++city.sacks;
    city.citizens = (city.citizens + 1) / 2;
    start_unrest(city);
    for (const Slot slot : stack_at(empire_, progress_at(colour_, square)))
      empire_.units[slot]->progress = yard;
  }

  void take_spoils(const Battle& battle, Square square) {
    switch (battle.target) {
      case Target::units: break;
      case Target::capital: world_.win = {colour_, Victory::military}; break;
      case Target::city: {
        const Colour enemy = *battle.defender.colour;
        Empire& beaten = world_.empires[enemy];
        auto& city = beaten.cities[*city_at(beaten, progress_at(enemy, square))];
        if (numbers_.razes_cities) {
          reward(numbers_.city_reward);
          city.reset();
        } else {
          sack(beaten, *city, square);
        }
        break;
      }
      case Target::camp:
        world_.camps.erase(square);
        reward(numbers_.camp_reward);
        break;
      case Target::village:
        world_.villages.erase(square);
        reward(numbers_.village_reward);
        break;
    }
  }

  World& world_;
  const Numbers& numbers_;
  Empire& empire_;
  Colour colour_;
  Draw draw_;
  Report& report_;
};

}  // namespace

Gains grant(World& world, Colour colour, const Gains& gains) {
  Empire& empire = world.empires[colour];
  Gains gained{.coins = gains.coins,
               .culture_once = gains.culture_once,
               .trade_once = std::min(gains.trade_once, world.numbers->most_trade - empire.trade)};
  empire.coins += gained.coins;
  empire.culture += gained.culture_once;
  empire.trade += gained.trade_once;
  for (auto& city : empire.cities) {
    if (!city || gains.citizens_once == 0) continue;
    const int room = output_of(world, colour, *city).room;
    city->citizens = std::min(room, city->citizens + gains.citizens_once);
  }
  return gained;
}

bool carry_out(World& world, const Order& order, Draw draw, Report& report) {
  report.trade_paid = trade_spent(world, order);
  world.mover().trade -= report.trade_paid;
  std::visit(OrderExecutor(world, draw, report), order);
  return std::holds_alternative<Pass>(order) || std::holds_alternative<Respond>(order) ||
         std::holds_alternative<Learn>(order);
}

Preview preview_of(const World& world, const Order& order) {
  const UnitFacts& range = range_of_draw(world, order);
  Preview after{world, {}};
  carry_out(after.world, order, {(range.weakest + range.strongest) / 2}, after.report);
  return after;
}

}  // namespace ludo::empires
