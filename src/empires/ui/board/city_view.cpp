#include "base/text/text.hpp"
#include "base/text/translate.hpp"
#include "empires/ui/board/panes.hpp"
#include "empires/ui/board/signs.hpp"
#include "empires/ui/words/effects.hpp"
#include "empires/ui/words/reports.hpp"
#include "empires/ui/words/terms.hpp"
#include "ui/kit/frame.hpp"
#include "ui/kit/paint.hpp"

namespace ludo::empires {
namespace {

std::string yield_text(const Gains& gains, int room) {
  if (gains.trade > 0) return cut_to(trade_text(gains.trade), room);
  if (gains.production == 0)
    return gains.room > 0 ? cut_to(tr("+{amount} room", "amount"_a = gains.room), room) : "";
  const std::string whole = production_text(gains.production);
  // TRANSLATORS: short for production, in 9 columns with the number.
  return columns_of(whole) <= room ? whole : tr("{amount} prod.", "amount"_a = gains.production);
}

void draw_land(const Canvas& canvas, Point corner, Size cell, Colour colour, Slot slot) {
  const auto& [grid, area, theme, world, seats] = canvas;
  const City& city = *world.empires[colour].cities[slot];
  const Tile centre = tile_of(colour, city);
  const auto put = [&](Tile tile, const std::string& sign, const std::string& text, Style style) {
    const Rect rect{
        corner + Point{(tile.x - centre.x + 1) * cell.width, (tile.y - centre.y + 1) * cell.height},
        cell};
    const Point middle = rect.at(cell.width / 2, (cell.height - 1) / 2);
    grid.fill(rect, style);
    put_centred(grid, middle, sign, style);
    put_centred(grid, middle + Point{0, 1}, cut_to(text, cell.width), style);
  };
  const auto taken = enemies_round(world, colour, centre);
  for (const Tile tile : neighbours(centre)) {
    const Terrain terrain = world.map[tile];
    const std::string sign(pattern_of(theme, terrain));
    Gains gains = world.numbers->terrain[terrain];
    if (terrain == Terrain::water) gains.trade += gains_of(*world.numbers, city).water_trade;
    if (std::ranges::count(taken, tile) > 0) {
      put(tile, sign, tr("enemy"), theme.alarm);
    } else {
      put(tile, sign, yield_text(gains, cell.width), land_style(theme, terrain));
    }
  }
  put(centre, city_sign(theme, colour, city, CityNote::none), city_name(world, colour, slot),
      city_style(theme, colour));
}

void draw_output(const Canvas& canvas, Rect area, Colour colour, const City& city) {
  const Output output = output_of(canvas.world, colour, city);
  std::vector<std::pair<std::string, std::string>> figures{
      {name_of(Phase::production), std::to_string(output.production)},
      {name_of(Phase::trade), std::to_string(output.trade)},
      {name_of(Victory::culture), std::to_string(output.culture)},
      {name_of(Phase::research), std::to_string(output.research)},
      {tr("Defence"), signed_text(Forces(canvas.world, colour).defence_of(city))}};
  if (output.room > 0)
    figures.emplace_back(tr("Citizens"), fmt::format("{}/{}", city.citizens, output.room));
  for (int row = 0; const auto& [label, figure] : figures)
    put_figure(canvas.grid, area.below(row++), label, figure, {}, canvas.theme.strong);
}

}  // namespace

void draw_city(const Canvas& canvas, Colour colour, Slot city) {
  const auto& [grid, area, theme, world, seats] = canvas;
  const bool is_large = area.size.height >= 2 * least_pane.height;
  const Size cell = is_large ? Size{15, 6} : Size{9, 3};
  const Empire& empire = world.empires[colour];
  const City& own_city = *empire.cities[city];
  put_with_chip(grid, area, theme, colour, city_name(world, colour, city), theme.strong);
  draw_land(canvas, area.at(0, is_large ? 2 : 1), cell, colour, city);
  draw_output(canvas, {area.at((3 * cell.width) + 2, 2), {15, 6}}, colour, own_city);

  Rect rest = area.below((3 * cell.height) + (is_large ? 3 : 1));
  const auto write = [&](const std::string& text, Style style) {
    rest = rest.below(put_wrapped(grid, rest, text, style));
  };
  write(buildings_text(own_city) + ".", theme.strong);
  const std::string guards = stack_label(world, colour, stack_at(empire, own_city.progress));
  write(guards.empty() ? tr("No unit stands here.") : tr("Here: {units}.", "units"_a = guards), {});
  for (const Slot other : slots_of(empire.cities)) {
    if (other == city) continue;
    const Output output = output_of(world, colour, *empire.cities[other]);
    const std::string brief =
        fmt::format("{}: {}, {}.", city_name(world, colour, other),
                    production_text(output.production), trade_text(output.trade));
    write(is_large ? tell_city(world, colour, other) : brief, theme.faint);
  }
}

}  // namespace ludo::empires
