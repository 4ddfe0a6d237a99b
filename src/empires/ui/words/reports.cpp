#include "empires/ui/words/reports.hpp"

#include "base/text/translate.hpp"
#include "empires/ui/words/effects.hpp"
#include "empires/ui/words/terms.hpp"
#include "ui/words/names.hpp"

namespace ludo::empires {
namespace {

std::string tell_soldier(const World& world, Colour colour, Slot slot) {
  const Unit& unit = *world.empires[colour].units[slot];
  std::vector<std::string> parts{
      unit.progress == yard ? tr("in the yard")
                            : tr("square {number} of its own path", "number"_a = unit.progress)};
  if (unit.is_soldier()) {
    if (has_ranks(unit.line)) parts.push_back(keywords_text(unit.line));
    parts.push_back(tr("toughness {amount}", "amount"_a = toughness_of(*world.numbers, unit)));
    parts.push_back(tr("experience {amount}", "amount"_a = unit.experience));
  }
  return fmt::format("{}: {}.", unit_label(world, colour, slot), with_commas(parts));
}

std::string holding_text(const World& world, const Seats& seats, const Holding& holding) {
  std::vector<std::string> parts;
  if (holding.city) parts.push_back(city_name(world, holding.colour, *holding.city));
  for (const Slot unit : holding.stack) parts.push_back(unit_label(world, holding.colour, unit));
  return fmt::format("{} ({})", with_commas(parts), player_name(seats, holding.colour));
}

Gains lasting_bonuses(const Numbers& numbers, const Empire& empire) {
  Gains gains;
  for (int step = 0; step < empire.bonuses; ++step) gains += bonus_taken(numbers, empire, step);
  gains.coins = gains.culture_once = gains.trade_once = gains.citizens_once = 0;
  return gains;
}

}  // namespace

std::string stores_text(const Empire& empire) {
  return with_commas(
      {trade_text(empire.trade), culture_text(empire.culture), coins_text(empire.coins)});
}

std::string buildings_text(const City& city) {
  std::vector<std::string> names;
  for (const Building building : every<Building>) {
    if (city.has[building]) names.push_back(name_of(building));
  }
  return names.empty() ? tr("No buildings") : with_commas(names);
}

std::string yields_text(const World& world, Colour colour, const City& city) {
  const Output output = output_of(world, colour, city);
  std::vector<std::string> parts{production_text(output.production), trade_text(output.trade)};
  if (output.room > 0) {
    parts.push_back(
        tr("{count} of {room} citizens", "count"_a = city.citizens, "room"_a = output.room));
  }
  return with_commas(parts);
}

std::string tell_city(const World& world, Colour colour, Slot city) {
  const City& own_city = *world.empires[colour].cities[city];
  return sentences({fmt::format("{}: {}. {}.", city_name(world, colour, city),
                                yields_text(world, colour, own_city), buildings_text(own_city)),
                    own_city.in_unrest ? tr("It is in unrest.") : ""});
}

std::string tell_civilisation(const Numbers& numbers, Civilisation civilisation) {
  return fmt::format("{}: {}.", name_of(civilisation), civilisation_effect(numbers, civilisation));
}

std::string tell_standing(const Numbers& numbers, Standing standing) {
  if (standing == Standing::leads) {
    return tr("In the lead: rivals may stir unrest, and attack with {bonus}.",
              "bonus"_a = signed_text(numbers.rivalry->coalition));
  }
  if (standing == Standing::level) return {};
  return tr("Far behind, and so helped: {gains}.",
            "gains"_a = gains_text(numbers.rivalry->aid, Reach::each_city));
}

std::vector<std::string> tell_empire(const World& world, Colour colour) {
  const Numbers& numbers = *world.numbers;
  const Empire& empire = world.empires[colour];
  const auto level_text = [&](TechTrack track) {
    return fmt::format("{} {}", name_of(track), empire.known[track]);
  };
  const Forces forces(world, colour);
  const std::string bonuses = gains_text(lasting_bonuses(numbers, empire), Reach::each_city);
  std::vector<std::string> lines{
      empire.civilisation ? tell_civilisation(numbers, *empire.civilisation) : "",
      sentences(
          {stores_text(empire) + ".", name_of(empire.government) + ".",
           tr("{amount} in every battle", "amount"_a = signed_text(forces.bonuses().sum())) + ".",
           tell_standing(numbers, empire.standing)}),
      with_commas(every<TechTrack>, level_text) + ".",
      bonuses.empty() ? "" : tr("From culture: {gains}.", "gains"_a = bonuses)};
  std::erase(lines, "");
  for (const Slot city : slots_of(empire.cities)) lines.push_back(tell_city(world, colour, city));
  for (const Slot unit : slots_of(empire.units)) lines.push_back(tell_soldier(world, colour, unit));
  return lines;
}

std::string tell_race(const World& world, Colour colour) {
  std::vector<std::string> parts;
  for (const Victory victory : every<Victory>) {
    const VictoryProgress progress = victory_progress(world, colour, victory);
    parts.push_back(tr("{victory} {have} of {need}", "victory"_a = name_of(victory),
                       "have"_a = progress.have, "need"_a = progress.need));
  }
  return with_commas(parts) + ".";
}

std::string square_text(const World& world, const Seats& seats, Colour viewer, Progress progress) {
  if (progress == goal) return tr("the goal");
  if (!road.on_ring(progress)) return {};
  const Square square = square_of(viewer, progress);
  if (world.camps.contains(square)) return tr("the camp");
  if (world.villages.contains(square)) return tr("the village");
  if (const auto holding = holding_at(world, square)) return holding_text(world, seats, *holding);
  return world.numbers->has_fixed_sites() && is_site(square)
             ? tr("the site of {city}", "city"_a = site_name(square))
             : "";
}

std::vector<std::string> tell_road(const World& world, const Seats& seats, Colour viewer) {
  std::vector<std::string> lines;
  // The square before the gate is on the ring, though not on the viewer's path.
  const auto behind =
      holding_at(world, (square_of(viewer, gate) + road.squares - 1) % road.squares);
  if (behind)
    lines.push_back(
        fmt::format("{}: {}.", tr("before your gate"), holding_text(world, seats, *behind)));
  for (Progress progress = gate; progress <= goal; ++progress) {
    const std::string text =
        road.on_ring(progress) || progress == goal
            ? square_text(world, seats, viewer, progress)
            : stack_label(world, viewer, stack_at(world.empires[viewer], progress));
    if (!text.empty())
      lines.push_back(fmt::format("{}: {}.", tr("square {number}", "number"_a = progress), text));
  }
  return lines;
}

}  // namespace ludo::empires
