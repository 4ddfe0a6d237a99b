// The inks and symbols that Empires adds to a theme.
#pragma once

#include <string>
#include <vector>

#include "empires/rules/world.hpp"
#include "ui/kit/theme.hpp"

namespace ludo::empires {

std::string_view sign_of(const Theme& theme, Terrain terrain);
/// Three columns of the terrain's sign, for a cell off the road.
std::string_view pattern_of(const Theme& theme, Terrain terrain);
std::string_view camp_sign(const Theme& theme);
std::string_view village_sign(const Theme& theme);

/// The style of a cell off the road. With no terrain, the cell is still hidden.
Style land_style(const Theme& theme, std::optional<Terrain> terrain);
/// For the terrain's sign on a square of the road whose own style is `square`.
Style road_style(const Theme& theme, Style square, std::optional<Terrain> terrain);
Style city_style(const Theme& theme, Colour colour);

/// Three columns: "†R3" for a soldier and "3R4" for an army, so that no two strengths touch.
std::string stack_sign(const Theme& theme, const World& world, Colour colour, const Stack& stack);

enum class CityNote : std::uint8_t { none, guarded, in_danger };

/// Three columns, such as "♜R3". The last is the note, or unrest, or else the city's citizens.
std::string city_sign(const Theme& theme, Colour colour, const City& city, CityNote note);
/// The fork in the road that leads to a city which lies that way.
std::string_view gate_sign(const Theme& theme, Tile offset);

struct LegendEntry {
  std::string sign;
  std::string meaning;
};

/// For the help.
std::vector<LegendEntry> legend(const Theme& theme);

/// The colour's letter in its ink, and then the text. Returns the point after the text.
Point put_with_chip(Grid& grid, Rect line, const Theme& theme, Colour colour,
                    const std::string& text, Style style = {});
/// The label at the left of the line, cut if need be, and the figure at its right.
void put_figure(Grid& grid, Rect line, const std::string& label, const std::string& figure,
                Style label_style = {}, Style figure_style = {});

}  // namespace ludo::empires
