#include "empires/ui/board/signs.hpp"

#include "base/text/text.hpp"
#include "base/text/translate.hpp"
#include "empires/rules/economy.hpp"
#include "empires/ui/words/terms.hpp"
#include "ui/kit/paint.hpp"
#include "ui/words/names.hpp"

namespace ludo::empires {
namespace {

std::string scout_sign(const Theme& theme) {
  return theme.ascii ? "o" : "◊";
}

}  // namespace

std::string_view sign_of(const Theme& theme, Terrain terrain) {
  constexpr Per<Terrain, std::string_view> drawn{{"▲", "↟", "\"", "∴", "≈"}};
  constexpr Per<Terrain, std::string_view> typed{{"^", "T", "\"", "%", "~"}};
  return theme.ascii ? typed[terrain] : drawn[terrain];
}

std::string_view camp_sign(const Theme& theme) {
  return theme.ascii ? " ! " : " ⚑ ";
}

std::string_view village_sign(const Theme& theme) {
  return theme.ascii ? " & " : " ⌂ ";
}

Style land_style(const Theme& theme, std::optional<Terrain> terrain) {
  // Darker than the road and duller than the pieces, so that both stand out.
  constexpr Per<Terrain, Style> tints{{{{Ink(0xd0d0d0), Ink(0x4e4e4e)},
                                        {black_ink, Ink(0x5f875f)},
                                        {Ink(0xd7d7af), Ink(0x5f5f00)},
                                        {Ink(0xffffd7), Ink(0x875f00)},
                                        {Ink(0xafd7ff), Ink(0x005f87)}}}};
  // Eight colours have no dull grounds, so there the signs carry the colour.
  constexpr Per<Terrain, Ink> signs{
      {white_ink, Ink(0x00cd00), Ink(0x00cd00), Ink(0xcdcd00), Ink(0x00cdcd)}};
  if (theme.depth == ColourDepth::none) return {};
  if (!terrain) return {white_ink, Ink(0x262626)};
  return theme.has_tints() ? tints[*terrain] : Style{signs[*terrain], black_ink};
}

Style road_style(const Theme& theme, Style square, std::optional<Terrain> terrain) {
  constexpr Per<Terrain, Ink> inks{
      {Ink(0x626262), Ink(0x008700), Ink(0x87af5f), Ink(0xaf5f00), Ink(0x005fd7)}};
  if (theme.has_tints() && terrain) square.fore = inks[*terrain];
  return square;
}

std::string holding_sign(const Theme& theme, const World& world, const Holding& holding) {
  const std::string letter = colour_letter(holding.colour);
  if (holding.city) return "[" + letter + (holding.stack.empty() ? "]" : "+");
  const Empire& empire = world.empires[holding.colour];
  std::string sign = letter;
  for (const Slot slot : holding.stack) {
    const Unit& unit = *empire.units[slot];
    sign += unit.is_soldier() ? std::to_string(strength_of(*world.numbers, empire, unit))
                              : scout_sign(theme);
  }
  return padded(sign, 3);
}

std::vector<LegendEntry> legend(const Theme& theme, Colour colour) {
  const std::string letter = colour_letter(colour);
  const Style piece = theme.players[colour].pawn;
  std::vector<LegendEntry> entries{
      {"( )", Style{theme.safe.fore, theme.squares[0].back}, tr("site")},
      {std::string(camp_sign(theme)), theme.star, tr("camp")},
      {std::string(village_sign(theme)), theme.safe, tr("village")},
      {letter + scout_sign(theme) + " ", piece, tr("scout")},
      {letter + "3 ", piece, tr("strength 3")},
      {"[" + letter + "]", piece, tr("city")},
      {letter + "23", piece, tr("army")},
      {"[" + letter + "+", piece, tr("guarded")}};
  for (const Terrain terrain : every<Terrain>) {
    entries.push_back({fmt::format(" {} ", sign_of(theme, terrain)), land_style(theme, terrain),
                       name_of(terrain)});
  }
  return entries;
}

void draw_legend(Grid& grid, Rect area, const Theme& theme, Colour colour) {
  constexpr int least_width = 15;
  const auto entries = legend(theme, colour);
  const int columns = std::max(1, area.size.width / least_width);
  const int width = area.size.width / columns;
  const int count = std::min(static_cast<int>(entries.size()), area.size.height * columns);
  const int top = area.size.height - ((count + columns - 1) / columns);
  for (int i = 0; i < count; ++i) {
    const Point after = grid.put(area.at(i % columns * width, top + (i / columns)), entries[i].sign,
                                 entries[i].style);
    grid.put(after + Point{1, 0}, cut_to(entries[i].meaning, width - 4), theme.faint);
  }
}

Point put_with_chip(Grid& grid, Rect line, const Theme& theme, Colour colour,
                    const std::string& text, Style style) {
  const Point after = draw_chip(grid, line.corner, theme, colour);
  return grid.put(after + Point{1, 0}, cut_to(text, line.size.width - 4), style);
}

void put_figure(Grid& grid, Rect line, const std::string& label, const std::string& figure,
                Style label_style, Style figure_style) {
  const int start = line.size.width - columns_of(figure);
  grid.put(line.corner, cut_to(label, start - (figure.empty() ? 0 : 1)), label_style);
  grid.put(line.at(start, 0), figure, figure_style);
}

}  // namespace ludo::empires
