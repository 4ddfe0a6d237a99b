#include "empires/bots/net/inputs.hpp"

#include <cassert>

#include "empires/bots/net/outlook.hpp"
#include "empires/rules/economy.hpp"
#include "empires/rules/race.hpp"

namespace ludo::empires {
namespace {

constexpr std::array peaceful_victories{Victory::culture, Victory::technology, Victory::economy};

using Percents = PerColour<std::array<int, peaceful_victories.size()>>;

class InputWriter {
public:
  InputWriter(const World& world, Colour colour, const Forces& forces, Inputs& inputs)
      : world_(world),
        numbers_(*world.numbers),
        empire_(world.empires[colour]),
        colour_(colour),
        forces_(forces),
        gains_(forces.gains()),
        is_playing_(world.turn.colour == colour && world.turn.phase != Phase::research),
        inputs_(inputs) {
    for (const Slot slot : slots_of(empire_.cities)) add_city(*empire_.cities[slot]);
  }

  void write_turn() {
    const Colours order = turn_order(world_.seated);
    const auto players = static_cast<int>(order.size());
    const auto place = [&](Colour colour) {
      return static_cast<int>(std::ranges::find(order, colour) - order.begin());
    };
    const int ended = world_.turn.phase == Phase::research ? 1 : 0;
    one_of((place(colour_) - place(world_.turn.colour) - ended + (2 * players)) % players, 4);
    one_of(is_playing_ ? static_cast<int>(world_.turn.phase) : -1, 4);
    one_of(players - 2, 3);
    amount(place(colour_), 3);
    amount(world_.round, 16);
    flag(numbers_.has_fixed_sites());
    amount(orders_left_, 3);
    amount(empire_.steps - empire_.bonuses, 2);
  }

  void write_state() {
    one_of(empire_.civilisation ? static_cast<int>(*empire_.civilisation) : -1,
           count_of<Civilisation>);
    for (const TechTrack track : every<TechTrack>) at_least(empire_.known[track], {1, 2, 3, 4});
    for (const Building building : every<Building>) amount(buildings_[building], 2);
    flag(empire_.cities[capital_slot]->has[Building::walls]);
    flag(empire_.standing == Standing::leads);
    flag(empire_.standing == Standing::trails);
    flag(has_unrest_);
    amount(empire_.unrests_stirred, 3);
    amount(gains_.movement, 3);
    amount(gains_.attack, 4);
    amount(gains_.defence, 4);
    amount(gains_.loyalty, 9);
    amount(gains_.capital_orders, 1);
    amount(gains_.building, 3);
    amount(gains_.recruiting, 4);
    amount(forces_.bonuses().sum(), 8);
  }

  void write_cities() {
    at_least(static_cast<int>(slots_of(empire_.cities).size()), {2, 3});
    amount(total_.production, 24);
    for (const int cities : producing_) amount(cities, 2);
    amount(total_.trade, 12);
    amount(total_.culture, 12);
    amount(best_culture_, 6);
    amount(total_.research, 5);
    amount(citizens_, 8);
    amount(total_.room - citizens_, 8);
    amount(second_citizens_, 4);
    amount(mints_, 2);
    amount(furthest_city_, 20);
  }

  /// The trade for the next technology: what is stored, and what is still to come in before it.
  void write_funds() {
    const bool has_collected = is_playing_ && world_.turn.phase != Phase::upkeep;
    const int trade = std::min(numbers_.most_trade, empire_.trade + (has_collected ? 0 : income_));
    const int funds = trade + (is_playing_ ? numbers_.trade_for_one * world_.turn.research : 0);
    const int most_funds = funds + (numbers_.trade_for_one * research_left_);
    amount(empire_.trade, 14);
    amount(funds, 14);
    at_least(funds, {6, 11, 16, 21, 26});
    at_least(most_funds, {11, 16, 21, 26});
    const int tracks = tracks_completed(empire_);
    amount(tracks, 2);
    flag(tracks >= numbers_.tracks_for_space && most_funds >= numbers_.level_costs.back());

    int culture_needed = -empire_.culture;
    for (int step = empire_.steps; step < culture_steps; ++step)
      culture_needed += world_.step_prices().after(step);
    const int culture_in_reach = culture_left_ + (orders_left_ > 0 ? trade / 3 : 0);
    const int a_turn =
        total_.culture + (total_.trade / 3) + (gains_.capital_orders * best_culture_);
    flag(culture_needed <= 0);
    flag(culture_needed <= culture_in_reach);
    nearness(10 * std::max(0, culture_needed - culture_in_reach) / std::max(1, a_turn), 30);
    amount(empire_.culture, 16);
    flag(empire_.culture >= world_.step_prices().after(empire_.steps));
    amount(empire_.steps, 8);
    flag(mints_ > 0 && orders_left_ > 0 &&
         price_of_coin(world_, colour_) <= best_mint_ + (trade / 3));
  }

  void write_race(const Percents& percents) {
    for (const int percent : percents[colour_]) {
      amount(percent, 50);
      amount(std::max(0, percent - 60), 25);
    }
    const VictoryProgress levels_known = victory_progress(world_, colour_, Victory::technology);
    amount(17 - (levels_known.need - levels_known.have), 8);
    at_least(levels_known.have - levels_known.need, {-3, -2, -1});
    at_least(empire_.coins, {12, 13, 14});
    for (std::size_t victory = 0; victory < peaceful_victories.size(); ++victory) {
      int best = 0;
      for (const Colour other : all_colours)
        best = std::max(best, other != colour_ ? percents[other][victory] : 0);
      amount(best, 60);
    }
  }

  void write_units() {
    const int pace = gains_.movement + 4;
    std::array<int, count_of<Line>> lines{};
    std::array<int, most_units> strengths{};
    std::array<int, 3> near_goal{};
    int progress = 0;
    int squared = 0;
    int in_yard = 0;
    int in_armies = 0;
    int guards = 0;
    int waiting = 0;
    for (const Slot slot : slots_of(empire_.units)) {
      const Unit& unit = *empire_.units[slot];
      ++lines[static_cast<std::size_t>(unit.line)];
      strengths[slot] = forces_.fighter(slot).strength;
      progress += unit.progress;
      squared += unit.progress * unit.progress / goal;
      for (int turns = 0; turns < 3; ++turns)
        near_goal[turns] += goal - unit.progress <= (turns + 1) * pace ? 1 : 0;
      in_yard += unit.progress == yard ? 1 : 0;
      in_armies += stack_at(empire_, unit.progress).size() == most_on_a_square ? 1 : 0;
      guards += unit.is_soldier() && city_at(empire_, unit.progress) ? 1 : 0;
      waiting += is_playing_ && !unit.has_acted ? 1 : 0;
    }
    std::ranges::sort(strengths, std::greater());
    const int scouts = lines[static_cast<std::size_t>(Line::scout)];
    const int missing = most_cities - static_cast<int>(slots_of(empire_.cities).size());
    for (const int count : lines) amount(count, 2);
    amount(std::min(scouts, missing), 1);
    for (int i = 0; i < 4; ++i) amount(strengths[i], 5);
    for (const int count : near_goal) amount(count, 2);
    amount(progress, 100);
    amount(squared, 70);
    amount(in_yard, 2);
    amount(in_armies, 4);
    amount(guards, 2);
    amount(waiting, 6);
    amount(forces_.defender(gate).total(), 20);
  }

  void write_outlook(const Outlook& outlook) {
    for (const Siege* siege : {&outlook.on_own_capital, &outlook.on_own_cities,
                               &outlook.on_other_capitals, &outlook.on_other_cities}) {
      amount(siege->chance, 6);
      for (const int margin : siege->margins) amount(std::clamp(margin + 10, 0, 20), 10);
      amount(siege->promise, 50);
    }
    amount(outlook.on_leader.chance, 6);
    amount(outlook.on_leader.promise, 50);
    amount(outlook.units_at_risk, 12);
    amount(outlook.strength_at_risk, 48);
    amount(outlook.progress_at_risk, 300);
    amount(outlook.neutral_nearness, 100);
  }

  /// The trainer varies these, so that each plan is the best one in some games.
  void write_prices() {
    const RisingPrice steps = world_.step_prices();
    amount(steps.after(culture_steps / 2) - 20, 5);
    amount(steps.after(empire_.steps), 20);
    amount(numbers_.coin_cost ? numbers_.coin_cost->first - 9 : 0, 3);
    amount(numbers_.coin_cost ? price_of_coin(world_, colour_) - best_mint_ : 0, 6);
    amount(numbers_.capital_watch[world_.seated.size() - 2], 5);
  }

private:
  void add_city(const City& city) {
    constexpr std::array<int, 4> costs{5, 7, 9, 12};
    const Output output = output_of(world_, colour_, city, gains_);
    const bool is_double = city.is_capital() && gains_.capital_orders > 0;
    const int given = is_playing_ ? world_.turn.capital_orders : 0;
    const bool has_acted = city.in_unrest || (is_playing_ && city.has_acted);
    const int orders = has_acted ? 0 : 1 + (is_double ? gains_.capital_orders - given : 0);
    total_.production += output.production;
    total_.trade += output.trade;
    total_.culture += output.culture;
    total_.research += output.research;
    total_.room += output.room;
    for (std::size_t i = 0; i < costs.size(); ++i)
      producing_[i] += output.production >= costs[i] ? 1 : 0;
    for (const Building building : every<Building>)
      buildings_[building] += city.has[building] ? 1 : 0;
    citizens_ += city.citizens;
    second_citizens_ += city.citizens / 2;
    mints_ += output.mints ? 1 : 0;
    best_mint_ = std::max(best_mint_, output.mints ? output.production : 0);
    best_culture_ = std::max(best_culture_, output.culture);
    furthest_city_ = std::max(furthest_city_, city.progress);
    has_unrest_ = has_unrest_ || city.in_unrest;
    income_ += city.in_unrest ? 0 : output.trade;
    orders_left_ += orders;
    culture_left_ += orders * output.culture;
    research_left_ += orders * std::max(output.research, output.wares / 3);
  }

  /// An input is 1 when the value is `usual`.
  void amount(int value, int usual) {
    constexpr int most = largest_input << input_bits;
    assert(next_ < input_count);
    inputs_[next_++] =
        static_cast<std::int16_t>(std::clamp(value * (1 << input_bits) / usual, -most, most));
  }
  void flag(bool is_so) { amount(is_so ? 1 : 0, 1); }
  void one_of(int index, int count) {
    for (int each = 0; each < count; ++each) flag(each == index);
  }
  void at_least(int value, std::initializer_list<int> bounds) {
    for (const int bound : bounds) flag(value >= bound);
  }
  /// 2 at no distance, and 1 at `half_at`.
  void nearness(int distance, int half_at) { amount(2 * half_at, half_at + distance); }

  const World& world_;
  const Numbers& numbers_;
  const Empire& empire_;
  Colour colour_;
  const Forces& forces_;
  const Gains& gains_;
  bool is_playing_;
  Inputs& inputs_;
  int next_ = 0;

  Output total_;
  Per<Building, int> buildings_;
  std::array<int, 4> producing_ = {};  ///< the cities that can pay each of four usual costs
  int citizens_ = 0;
  int second_citizens_ = 0;
  int mints_ = 0;
  int best_mint_ = 0;
  int best_culture_ = 0;
  Progress furthest_city_ = gate;
  bool has_unrest_ = false;
  // These are for the present turn, or else for the next.
  int income_ = 0;
  int orders_left_ = 0;
  int culture_left_ = 0;
  int research_left_ = 0;
};

}  // namespace

PerColour<Inputs> inputs_of(const World& world) {
  AllForces forces;
  Percents percents;
  for (const Colour colour : turn_order(world.seated)) {
    forces[colour].emplace(world, colour);
    for (std::size_t i = 0; i < peaceful_victories.size(); ++i)
      percents[colour][i] = victory_progress(world, colour, peaceful_victories[i]).percent;
  }
  const PerColour<Outlook> outlooks = outlooks_in(world, forces);
  PerColour<Inputs> inputs;
  for (const Colour colour : turn_order(world.seated)) {
    InputWriter writer(world, colour, *forces[colour], inputs[colour]);
    writer.write_turn();
    writer.write_state();
    writer.write_cities();
    writer.write_funds();
    writer.write_race(percents);
    writer.write_units();
    writer.write_outlook(outlooks[colour]);
    writer.write_prices();
  }
  return inputs;
}

}  // namespace ludo::empires
