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
  if (holding.city)
    parts.push_back(
        city_name(holding.colour, *world.empires[holding.colour].cities[*holding.city]));
  for (const Slot unit : holding.stack) parts.push_back(unit_label(world, holding.colour, unit));
  return fmt::format("{} ({})", with_commas(parts), player_name(seats, holding.colour));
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

std::string tell_city(const World& world, Colour colour, Slot city) {
  const City& own_city = *world.empires[colour].cities[city];
  const Output output = output_of(world, colour, own_city);
  return fmt::format("{}: {}, {}. {}.", city_name(colour, own_city),
                     production_text(output.production), trade_text(output.trade),
                     buildings_text(own_city));
}

std::vector<std::string> tell_empire(const World& world, Colour colour) {
  const Empire& empire = world.empires[colour];
  const auto level_text = [&](TechTrack track) {
    return fmt::format("{} {}", name_of(track), empire.known[track]);
  };
  std::vector<std::string> lines{
      sentences({stores_text(empire) + ".", name_of(empire.government) + ".",
                 tr("{amount} in every battle",
                    "amount"_a = signed_text(bonuses_of(*world.numbers, empire).sum())) +
                     "."}),
      with_commas(every<TechTrack>, level_text) + "."};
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
  return is_site(square) ? tr("the site of {city}", "city"_a = site_name(square)) : "";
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
