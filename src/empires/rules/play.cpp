// The round of the five phases.
#include "empires/rules/play.hpp"

#include "empires/rules/economy.hpp"
#include "empires/rules/execute.hpp"
#include "empires/rules/race.hpp"
#include "empires/rules/sites.hpp"

namespace ludo::empires {
namespace {

void advance_culture_track(World& world, Report& report) {
  const RisingPrice cost = world.step_prices();
  Empire& empire = world.mover();
  while (empire.steps < culture_steps && empire.culture >= cost.after(empire.steps)) {
    empire.culture -= cost.after(empire.steps++);
    ++report.steps;
  }
  if (empire.steps == culture_steps) world.win = {world.turn.colour, Victory::culture};
}

/// Takes each open bonus, up to the first that is a choice.
void take_sole_bonuses(World& world, Report& report) {
  Empire& empire = world.mover();
  while (world.awaits_bonus() && !world.numbers->step_bonuses[empire.bonuses].second) {
    const Gains& bonus = world.numbers->step_bonuses[empire.bonuses++].first;
    grant(world, world.turn.colour, bonus);
    report.generals += bonus.generals;
  }
}

void collect_trade(World& world, Report& report) {
  Empire& empire = world.mover();
  report.income = income_of(world, world.turn.colour);
  report.trade_wasted = std::max(0, empire.trade + *report.income - world.numbers->most_trade);
  empire.trade += *report.income - report.trade_wasted;
}

void make_ready(Empire& empire) {
  for (auto& unit : empire.units) {
    if (unit) unit->has_acted = unit->is_recruit = false;
  }
  for (auto& city : empire.cities) {
    if (city) city->has_acted = city->in_unrest = false;
  }
}

void begin_next_turn(World& world, Report& report) {
  make_ready(world.mover());
  const Colours order = turn_order(world.seated);
  const bool ends_round = world.turn.colour == order.back();
  if (ends_round && world.round == world.numbers->last_round) {
    world.is_over = true;
    return;
  }
  world.round += ends_round ? 1 : 0;
  world.turn = {ends_round ? order.front() : *(std::ranges::find(order, world.turn.colour) + 1)};
  advance_culture_track(world, report);
  take_sole_bonuses(world, report);
  rank_empires(world);
}

void begin_next_phase(World& world, Report& report) {
  if (world.turn.phase == Phase::research) {
    begin_next_turn(world, report);
    return;
  }
  world.turn.phase = static_cast<Phase>(static_cast<int>(world.turn.phase) + 1);
  if (world.turn.phase == Phase::trade) collect_trade(world, report);
}

bool has_decision(const World& world) {
  const auto allows = [&](const Order& order) { return !check(world, order); };
  const auto waits = [](const auto& thing) { return thing && !thing->has_acted; };
  const Empire& empire = world.mover();
  const auto can_found = [&](const std::optional<Unit>& unit) {
    return unit && !unit->is_soldier() &&
           !sites_from(world, world.turn.colour, unit->progress).empty();
  };
  using std::ranges::any_of;
  switch (world.turn.phase) {
    case Phase::upkeep:
      return world.awaits_bonus() || any_of(empire.units, can_found) ||
             any_of(every<Government>, [&](Government each) { return allows(Govern{each}); });
    case Phase::trade:
      return world.turn.offer || allows(StirUnrest{1}) || allows(StirUnrest{2}) ||
             any_of(all_colours, [&](Colour other) {
               return allows(Exchange{other, 1, 1}) || allows(Exchange{other, -1, 1});
             });
    case Phase::production: return any_of(empire.cities, waits);
    case Phase::movement: return any_of(empire.units, waits);
    case Phase::research: break;
  }
  return allows(Learn{}) ||
         any_of(every<TechTrack>, [&](TechTrack each) { return allows(Learn{each}); });
}

void go_on(World& world, bool ends_phase, Report& report) {
  take_sole_bonuses(world, report);
  if (!world.win && world.mover().coins >= world.numbers->coins_to_win)
    world.win = {world.turn.colour, Victory::economy};
  while (!world.win && !world.is_over && (ends_phase || !has_decision(world))) {
    begin_next_phase(world, report);
    ends_phase = false;
  }
  if (world.win) world.is_over = true;
}

void found_capital(World& world, Colour colour, std::optional<Civilisation> civilisation) {
  const Numbers& numbers = *world.numbers;
  Empire& empire = world.empires[colour];
  City& capital = empire.cities[capital_slot].emplace(
      City{gate, capital_tile(colour) - tile_of(colour, gate), numbers.capital_citizens});
  capital.has[Building::walls] = numbers.capital_has_walls;
  reveal(world, capital_tile(colour));
  empire.civilisation = civilisation;
  if (!civilisation) return;
  const CivilisationFacts& facts = (*numbers.civilisations)[*civilisation];
  if (facts.building) capital.has[*facts.building] = true;
  grant(world, colour, facts.gains);
}

}  // namespace

World new_world(const Numbers& numbers, const Map& map, ColourSet seated,
                const Civilisations& civilisations) {
  World world;
  world.numbers = &numbers;
  world.map = map;
  world.seated = seated;
  for (const Colour colour : all_colours) {
    world.camps.insert(square_of(colour, camp_site));
    world.villages.insert(square_of(colour, village_square));
  }
  const Colours order = turn_order(seated);
  for (std::size_t place = 0; place < order.size(); ++place) {
    Empire& empire = world.empires[order[place]];
    const Progress start = gate + numbers.head_start[order.size() - 2][place];
    empire.units[0] = Unit{.line = Line::scout, .progress = start};
    empire.units[1] =
        Unit{.line = Line::sword, .strength = numbers.first_strength, .progress = start};
    empire.trade = numbers.first_trade[order.size() - 2][place];
    found_capital(world, order[place], civilisations[order[place]]);
    for (Progress passed = gate; passed <= start; ++passed)
      reveal(world, tile_of(order[place], passed));
  }
  world.turn = {order.front()};
  Report report;
  go_on(world, false, report);
  return world;
}

DrawKind draw_kind_for(const World& world, const Order& order) {
  if (const auto* recruit = std::get_if<Recruit>(&order))
    return recruit->line == Line::scout ? DrawKind::none : DrawKind::strength;
  const auto* march = std::get_if<March>(&order);
  if (march == nullptr) return DrawKind::none;
  const auto target = target_at(world, world.turn.colour, end_of(world, *march));
  return target && is_neutral(*target) ? DrawKind::defender : DrawKind::none;
}

const UnitFacts& range_of_draw(const World& world, const Order& order) {
  const auto* recruit = std::get_if<Recruit>(&order);
  return recruit != nullptr ? world.numbers->unit(recruit->line, recruit->rank)
                            : world.numbers->soldiers.front();
}

bool is_possible(const World& world, const Order& order, Draw draw) {
  const DrawKind draw_kind = draw_kind_for(world, order);
  if (draw_kind == DrawKind::none) return draw == Draw{};
  const UnitFacts& range = range_of_draw(world, order);
  return draw.strength >= range.weakest && draw.strength <= range.strongest &&
         (draw_kind == DrawKind::defender ? has_ranks(draw.line) : draw.line == Draw{}.line);
}

Report play_order(World& world, const Order& order, Draw draw) {
  Report report;
  const bool ends_phase = carry_out(world, order, draw, report);
  go_on(world, ends_phase, report);
  return report;
}

}  // namespace ludo::empires
