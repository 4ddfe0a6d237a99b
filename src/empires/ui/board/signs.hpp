// The inks and symbols that Empires adds to a theme.
#pragma once

#include <string>
#include <vector>

#include "empires/rules/world.hpp"
#include "ui/kit/theme.hpp"

namespace ludo::empires {

std::string_view sign_of(const Theme& theme, Terrain terrain);
std::string_view camp_sign(const Theme& theme);
std::string_view village_sign(const Theme& theme);

/// The style of a cell off the road. With no terrain, the cell is still hidden.
Style land_style(const Theme& theme, std::optional<Terrain> terrain);
/// For the terrain's sign on a square of the road whose own style is `square`.
Style road_style(const Theme& theme, Style square, std::optional<Terrain> terrain);

/// Three columns: "R3 " for a soldier, "R34" for an army, "[R]" for a city, "[R+" with a guard.
std::string holding_sign(const Theme& theme, const World& world, const Holding& holding);

struct LegendEntry {
  std::string sign;
  Style style;
  std::string meaning;
};

/// The legend of the map, with its sample pieces in `colour`.
std::vector<LegendEntry> legend(const Theme& theme, Colour colour);
/// As many entries as fit, at the bottom of the area.
void draw_legend(Grid& grid, Rect area, const Theme& theme, Colour colour);

/// The colour's letter in its ink, and then the text. Returns the point after the text.
Point put_with_chip(Grid& grid, Rect line, const Theme& theme, Colour colour,
                    const std::string& text, Style style = {});
/// The label at the left of the line, cut if need be, and the figure at its right.
void put_figure(Grid& grid, Rect line, const std::string& label, const std::string& figure,
                Style label_style = {}, Style figure_style = {});

}  // namespace ludo::empires
