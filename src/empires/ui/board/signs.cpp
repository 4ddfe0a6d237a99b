#include "empires/ui/board/signs.hpp"

#include "base/text/text.hpp"
#include "base/text/translate.hpp"
#include "empires/rules/economy.hpp"
#include "empires/ui/words/terms.hpp"
#include "ui/kit/paint.hpp"
#include "ui/words/names.hpp"

namespace ludo::empires {
namespace {

std::string sign_of(const Theme& theme, Line line) {
  constexpr Per<Line, std::string_view> drawn{{"◊", "†", "»", "♞", "»", "✈"}};
  constexpr Per<Line, std::string_view> typed{{"o", "/", ")", "k", ")", "+"}};
  return std::string(theme.ascii ? typed[line] : drawn[line]);
}

}  // namespace

std::string_view sign_of(const Theme& theme, Terrain terrain) {
  constexpr Per<Terrain, std::string_view> drawn{{"▲", "♣", "\"", "∴", "≈"}};
  constexpr Per<Terrain, std::string_view> typed{{"^", "T", "\"", "%", "~"}};
  return theme.ascii ? typed[terrain] : drawn[terrain];
}

std::string_view pattern_of(const Theme& theme, Terrain terrain) {
  constexpr Per<Terrain, std::string_view> drawn{{"▴▲▴", "♣♣♣", " \" ", "·∴·", "≈≈≈"}};
  constexpr Per<Terrain, std::string_view> typed{{"^^^", "TTT", " \" ", ".%.", "~~~"}};
  return theme.ascii ? typed[terrain] : drawn[terrain];
}

std::string_view camp_sign(const Theme& theme) {
  return theme.ascii ? " ! " : " ⚑ ";
}

std::string_view village_sign(const Theme& theme) {
  return theme.ascii ? " & " : " ⌂ ";
}

Style land_style(const Theme& theme, std::optional<Terrain> terrain) {
  // Darker than the road and duller than the pieces, so that both stand out. With 256 colours,
  // any duller green would turn grey.
  constexpr Per<Terrain, Style> tints{{{{Ink(0xb2b2b2), Ink(0x4e4e4e)},
                                        {Ink(0x5faf5f), Ink(0x0c5414)},
                                        {Ink(0xafd75f), Ink(0x5f7c14)},
                                        {Ink(0xd7c287), Ink(0x87661c)},
                                        {Ink(0x5f9fd7), Ink(0x174a73)}}}};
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

Style city_style(const Theme& theme, Colour colour) {
  const Theme::Player& player = theme.players[colour];
  return theme.has_tints() ? Style{black_ink, player.yard.back, true} : player.pawn;
}

std::string stack_sign(const Theme& theme, const World& world, Colour colour, const Stack& stack) {
  const Empire& empire = world.empires[colour];
  const auto figure = [&](Slot slot) {
    const Unit& unit = *empire.units[slot];
    return unit.is_soldier() ? std::to_string(strength_of(*world.numbers, empire, unit))
                             : sign_of(theme, Line::scout);
  };
  if (stack.size() > 1) return figure(stack.front()) + colour_letter(colour) + figure(stack.back());
  const Unit& unit = *empire.units[stack.front()];
  return sign_of(theme, unit.line) + colour_letter(colour) +
         (unit.is_soldier() ? figure(stack.front()) : " ");
}

std::string city_sign(const Theme& theme, Colour colour, const City& city, CityNote note) {
  std::string last = city.citizens > 0 ? std::to_string(city.citizens) : " ";
  if (note == CityNote::guarded) last = "+";
  if (city.in_unrest) last = theme.symbols.times;
  if (note == CityNote::in_danger) last = "!";
  const std::string_view drawn = city.is_capital() ? "♛" : "♜";
  const std::string_view typed = city.is_capital() ? "@" : "#";
  return fmt::format("{}{}{}", theme.ascii ? typed : drawn, colour_letter(colour), last);
}

std::string_view gate_sign(const Theme& theme, Tile offset) {
  if (theme.ascii) return "+";
  if (std::abs(offset.x) > std::abs(offset.y)) return offset.x < 0 ? "┤" : "├";
  return offset.y < 0 ? "┴" : "┬";
}

std::vector<LegendEntry> legend(const Theme& theme) {
  constexpr Colour colour = Colour::red;
  const std::string letter = colour_letter(colour);
  City city{.progress = inner_site, .citizens = 2};
  std::vector<LegendEntry> entries{
      {city_sign(theme, colour, {.citizens = 2}, CityNote::none),
       tr("Red's capital, and its citizens")},
      {city_sign(theme, colour, city, CityNote::none), tr("another city")},
      {city_sign(theme, colour, city, CityNote::guarded),
       tr("a city on the road, with units in it")},
      {city_sign(theme, colour, city, CityNote::in_danger),
       tr("a city that could fall in the next round")}};
  city.in_unrest = true;
  entries.insert(
      entries.end(),
      {{city_sign(theme, colour, city, CityNote::none), tr("a city in unrest")},
       {fmt::format(" {} ", gate_sign(theme, {0, -1})), tr("a city's gate, where it is attacked")},
       {sign_of(theme, Line::scout) + letter + " ", tr("scout")},
       {sign_of(theme, Line::sword) + letter + "3", tr("a melee soldier of strength 3")},
       {sign_of(theme, Line::horse) + letter + "3", tr("a mounted one")},
       {sign_of(theme, Line::bow) + letter + "3", tr("a ranged one")},
       {sign_of(theme, Line::aircraft) + letter + "5", tr("an aircraft")},
       {"2" + letter + "3", tr("an army, of strengths 2 and 3")},
       {fmt::format("{0}{0}{0}", theme.symbols.arrows[0]), tr("an attack that would win")},
       {std::string(camp_sign(theme)), tr("camp")},
       {std::string(village_sign(theme)), tr("village")},
       {fmt::format(" {} ", theme.symbols.star), tr("the goal")},
       {"   ", tr("land that nobody has seen yet")}});
  for (const Terrain terrain : every<Terrain>)
    entries.push_back({std::string(pattern_of(theme, terrain)), name_of(terrain)});
  return entries;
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
