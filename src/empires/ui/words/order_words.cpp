#include "empires/ui/words/order_words.hpp"

#include "base/text/translate.hpp"
#include "empires/ui/words/terms.hpp"

namespace ludo::empires {
namespace {

std::string tell_city_order(const Game& game, Slot slot) {
  const std::string city = city_name(game.world(), game.world().turn.colour, slot);
  const StandingOrder order = standing_order_of_city(game, slot);
  if (!order) return tr("{city} will ask.", "city"_a = city);
  if (std::holds_alternative<MakeCulture>(*order))
    return tr("{city} makes culture.", "city"_a = city);
  if (std::holds_alternative<MakeResearch>(*order))
    return tr("{city} makes research.", "city"_a = city);
  if (std::holds_alternative<MakeWares>(*order)) return tr("{city} makes wares.", "city"_a = city);
  if (std::holds_alternative<Grow>(*order)) return tr("{city} grows.", "city"_a = city);
  return tr("{city} mints a coin.", "city"_a = city);
}

}  // namespace

std::string tell_standing_orders(const Game& game) {
  const World& world = game.world();
  const Empire& empire = world.mover();
  if (world.turn.phase == Phase::research) return tr("You go on saving your trade.");
  std::vector<std::string> parts;
  for (const Slot city : slots_to_act(empire.cities)) parts.push_back(tell_city_order(game, city));
  if (const int trade = world.turn.phase <= Phase::production ? trade_for_standing_orders(game) : 0;
      trade > 0)
    parts.push_back(tr("That spends {amount} trade.", "amount"_a = trade));
  const auto count = [&](Posture posture) {
    return std::ranges::count_if(slots_to_act(empire.units),
                                 [&](Slot unit) { return posture_of(game, unit) == posture; });
  };
  if (const auto units = count(Posture::marches); units > 0)
    parts.push_back(
        trn("{count} unit marches on.", "{count} units march on.", units, "count"_a = units));
  if (const auto units = count(Posture::holds); units > 0)
    parts.push_back(trn("{count} unit holds.", "{count} units hold.", units, "count"_a = units));
  parts.push_back(tr("Anything new stops for you."));
  return sentences(parts);
}

std::string tell_stop(StopReason reason) {
  switch (reason) {
    case StopReason::offer: return tr("An offer needs your answer.");
    case StopReason::danger: return tr("A city of yours could be taken.");
    case StopReason::bonus: return tr("You have a bonus to pick.");
    case StopReason::can_found: return tr("You could found a city.");
    case StopReason::new_government: return tr("You know a new government.");
    case StopReason::can_hinder: return tr("You could hinder the leader.");
    case StopReason::idle_city: return tr("A city needs a new order.");
    case StopReason::new_building: return tr("A city can have a new kind of building.");
    case StopReason::dearer_order: return tr("A city's order would now cost more trade.");
    case StopReason::useless_order: return tr("A city's order would bring nothing this turn.");
    case StopReason::idle_unit: return tr("A unit needs a new order.");
    case StopReason::site: return tr("A scout is near land for a city.");
    case StopReason::can_attack: return tr("Your soldiers could win a battle.");
    case StopReason::unit_in_danger: return tr("A unit of yours could be beaten.");
    case StopReason::new_technology: return tr("You can afford a technology.");
    case StopReason::trade_would_spill: break;
  }
  return tr("If you learn nothing, some of next turn's trade is lost.");
}

}  // namespace ludo::empires
