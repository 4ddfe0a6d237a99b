#include "empires/ui/words/reasons.hpp"

#include "base/text/translate.hpp"
#include "empires/rules/economy.hpp"
#include "empires/rules/sites.hpp"
#include "empires/ui/words/terms.hpp"

namespace ludo::empires {
namespace {

std::string tell_need_of(TechTrack track, int level) {
  return tr("It needs {technology}, level {level} of {track}.",
            "technology"_a = technology_name(track, level), "level"_a = level,
            "track"_a = name_of(track));
}

std::string tell_need_of(Building building) {
  return tr("The city needs this first: {building}.", "building"_a = name_of(building));
}

std::string tell_violation(const World& world, const Order& order, Violation violation) {
  const Numbers& numbers = *world.numbers;
  const int amount = violation.amount;
  switch (violation.kind) {
    case ViolationKind::game_over:
    case ViolationKind::not_now:
    case ViolationKind::no_such_thing:
    case ViolationKind::not_a_scout:
    case ViolationKind::no_army: break;
    case ViolationKind::has_acted: return tr("One of them has moved already.");
    case ViolationKind::too_little_trade:
      return tr("It takes {amount} trade, and you have {stored}.", "amount"_a = amount,
                "stored"_a = std::holds_alternative<Learn>(order) ? research_funds(world)
                                                                  : world.mover().trade);
    case ViolationKind::too_little_culture: return tr("You have too little culture.");
    case ViolationKind::too_much_trade:
    case ViolationKind::partner_is_full:
      return tr("Nobody may keep more than {amount} trade.", "amount"_a = numbers.most_trade);
    case ViolationKind::partner_lacks_trade:
      return tr("They have {amount} trade.", "amount"_a = amount);
    case ViolationKind::partner_lacks_culture:
      return tr("They have {amount} culture.", "amount"_a = amount);
    case ViolationKind::needs_military: return tell_need_of(TechTrack::military, amount);
    case ViolationKind::needs_architecture: return tell_need_of(TechTrack::architecture, amount);
    case ViolationKind::needs_society: return tell_need_of(TechTrack::society, amount);
    case ViolationKind::needs_tracks:
      return tr("It needs {count} finished tracks, and you have {done}.", "count"_a = amount,
                "done"_a = tracks_completed(world.mover()));
    case ViolationKind::needs_library: return tell_need_of(Building::library);
    case ViolationKind::needs_bank: return tell_need_of(Building::bank);
    case ViolationKind::needs_base:
      return tell_need_of(*numbers.buildings[std::get<Build>(order).building].replaces);
    case ViolationKind::city_is_full:
      return tr(
          "The city has room for no more than {amount}. Plains round it, and the Growth track, make room.",
          "amount"_a = amount);
    case ViolationKind::is_recruit: return tr("It was recruited only in this turn.");
    case ViolationKind::capital_is_loyal: return tr("A capital is always loyal.");
    case ViolationKind::has_unrest: return tr("A city of theirs is in unrest already.");
    case ViolationKind::on_water: return tr("No city can stand on water.");
    case ViolationKind::only_in_capital: return tr("Only the capital can have one.");
    case ViolationKind::has_it: return tr("You have that already.");
    case ViolationKind::too_many_units:
      return tr("You have {count} units, which is the most.", "count"_a = most_units);
    case ViolationKind::too_many_cities:
      return tr("You have {count} cities, which is the most.", "count"_a = most_cities);
    case ViolationKind::no_room: return tr("A square holds only two of your units.");
    case ViolationKind::not_a_site: return tr("No city can stand there.");
    case ViolationKind::hidden_ground: return tr("The land round the site is not all known.");
    case ViolationKind::too_near_city: return tr("Another city is too near.");
    case ViolationKind::neutral_near: return tr("A camp or a village is too near.");
    case ViolationKind::enemy_near: return tr("An enemy unit is next to the site.");
    case ViolationKind::too_far: return tr("That is too far.");
    case ViolationKind::army_in_the_way:
      return tr("An army bars the road, and only a {roll} passes it.",
                "roll"_a = numbers.passing_roll);
    case ViolationKind::scout_cannot_attack:
      return tr("That would be a battle, and a scout starts none.");
  }
  return tr("That can't be done now.");
}

}  // namespace

std::string why_not(const World& world, const Order& order) {
  const auto violation = check(world, order);
  return violation ? tell_violation(world, order, *violation) : "";
}

std::string why_no_city(const World& world, const City& site) {
  const auto violation = check_site(world, world.turn.colour, site);
  return violation ? tell_violation(world, Pass{}, *violation) : "";
}

}  // namespace ludo::empires
