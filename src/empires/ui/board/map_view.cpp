#include <fmt/format.h>

#include "base/text/text.hpp"
#include "base/text/translate.hpp"
#include "empires/rules/threats.hpp"
#include "empires/ui/board/panes.hpp"
#include "empires/ui/board/signs.hpp"
#include "empires/ui/words/terms.hpp"
#include "ui/kit/paint.hpp"
#include "ui/words/names.hpp"

namespace ludo::empires {
namespace {

/// The corner of each yard, which no city can work, has room for its player's name and reserves.
constexpr int card_tiles = 3;

class MapPainter {
public:
  explicit MapPainter(const Canvas& canvas)
      : grid_(canvas.grid),
        theme_(canvas.theme),
        world_(canvas.world),
        seats_(canvas.seats),
        corner_(canvas.area.corner),
        tile_{canvas.area.size.width / map_side, canvas.area.size.height / map_side} {}

  void draw_ground() {
    for (int index = 0; index < map_cells; ++index) draw_land(tile_at(index));
    for (Square square = 0; square < road.squares; ++square) draw_square(square);
    for (const Colour colour : all_colours) {
      const Theme::Player& player = theme_.players[colour];
      put(tile_of(colour, gate), theme_.symbols.arrows[static_cast<int>(colour)],
          on_ring(player.lane));
      for (Progress lane = road.ring_end + 1; lane < goal; ++lane)
        draw_lane(tile_of(colour, lane), player.lane);
      put(tile_of(colour, goal), fmt::format(" {} ", theme_.symbols.star), player.lane);
    }
  }

  void draw_cities() {
    for (const Colour colour : turn_order(world_.seated)) {
      draw_card(colour);
      for (const Slot slot : slots_of(world_.empires[colour].cities)) draw_city(colour, slot);
    }
  }

  /// Arrows lead from soldiers to each city that they could take in their next turn.
  void draw_threats() {
    for (const Colour colour : turn_order(world_.seated)) {
      for (const Slot slot : slots_of(world_.empires[colour].cities)) {
        const auto threat = threat_to(colour, slot);
        for (int step = 1; threat && step < threat->distance; ++step)
          draw_arrow(threat->from, threat->progress + step);
      }
    }
  }

  void draw_units() {
    for (const Colour colour : turn_order(world_.seated)) {
      const Empire& empire = world_.empires[colour];
      for (Progress progress = gate; progress < goal; ++progress) {
        const Stack stack = stack_at(empire, progress);
        if (!stack.empty()) draw_stack(colour, stack, progress);
      }
    }
  }

  void draw_site(const SiteMarker& site) {
    const Rect rect = rect_of(site.tile);
    if (site.click) grid_.on_click(rect, *site.click);
    if (!site.key.empty()) put(site.tile, "[" + site.key + "]", path_style());
    if (site.is_highlighted) emphasise(rect);
  }

  void draw_marker(const Marker& marker) {
    if (marker.progress == yard) return;
    const Colour colour = marker.colour.value_or(world_.turn.colour);
    const Rect rect = rect_of(tile_of(colour, marker.progress));
    if (marker.click) grid_.on_click(rect, *marker.click);
    if (marker.kind == Marker::Kind::unit) return;
    const bool is_taken =
        marker.kind == Marker::Kind::selected || has_piece(colour, marker.progress);
    if (is_taken && (marker.kind == Marker::Kind::selected || marker.kind == Marker::Kind::end))
      emphasise(rect);
    if (is_taken) return;
    const Point middle = middle_of(rect);
    const bool is_on_site = world_.numbers->has_fixed_sites() && road.on_ring(marker.progress) &&
                            is_site(square_of(colour, marker.progress));
    const Style style = marker_style(marker.kind, grid_.at(middle).style);
    grid_.fill(rect, style);
    put_centred(grid_, middle, is_on_site ? "(" + padded(marker.key, 1) + ")" : marker.key, style);
  }

private:
  Rect rect_of(Tile tile) const {
    return {corner_ + Point{tile.x * tile_.width, tile.y * tile_.height}, tile_};
  }

  static Point middle_of(Rect rect) {
    return rect.at(rect.size.width / 2, (rect.size.height - 1) / 2);
  }

  std::optional<Terrain> terrain_at(Tile tile) const {
    return world_.revealed[tile.index()] ? std::optional(world_.map[tile]) : std::nullopt;
  }

  std::string flanked(Tile tile, std::string_view left, std::string_view right) const {
    const auto terrain = terrain_at(tile);
    return fmt::format("{}{}{}", left, terrain ? sign_of(theme_, *terrain) : " ", right);
  }

  std::optional<Threat> threat_to(Colour colour, Slot city) const {
    return world_.is_over ? std::nullopt : winning_threat(world_, colour, city);
  }

  bool has_piece(Colour colour, Progress progress) const {
    const Empire& empire = world_.empires[colour];
    return !stack_at(empire, progress).empty() || target_at(world_, colour, progress) ||
           std::ranges::any_of(empire.cities, [&](const auto& city) {
             return city && tile_of(colour, *city) == tile_of(colour, progress);
           });
  }

  void put(Tile tile, std::string_view text, Style style) {
    grid_.fill(rect_of(tile), style);
    put_centred(grid_, middle_of(rect_of(tile)), text, style);
  }

  /// The name goes above the sign, or below it in a tile of two rows, where units may cover it.
  void put_name(Tile tile, const std::string& name, Style style) {
    if (tile_.height == 1) return;
    const Point place = middle_of(rect_of(tile)) + Point{0, tile_.height > 2 ? -1 : 1};
    if (columns_of(name) <= tile_.width) put_centred(grid_, place, name, style);
  }

  void draw_land(Tile tile) {
    const auto terrain = terrain_at(tile);
    const Style style = land_style(theme_, terrain);
    const Rect rect = rect_of(tile);
    grid_.fill(rect, style);
    // The rows of a larger tile are staggered, as trees and waves are on a map.
    for (int row = 0; terrain && row < tile_.height; ++row) {
      grid_.put(rect.at(row % 2 == 0 ? 0 : tile_.width - 3, row), pattern_of(theme_, *terrain),
                style);
    }
  }

  Style path_style() const { return theme_.depth == ColourDepth::none ? Style{} : theme_.path; }

  void emphasise(Rect rect) {
    for (int y = 0; y < rect.size.height; ++y) {
      for (int x = 0; x < rect.size.width; ++x)
        grid_.set(rect.at(x, y), {grid_.at(rect.at(x, y)).text, selected_style()});
    }
  }

  Style marker_style(Marker::Kind kind, Style square) const {
    if (kind == Marker::Kind::end) return selected_style();
    if (theme_.depth == ColourDepth::none) return square;
    if (kind == Marker::Kind::path) return theme_.path;
    return theme_.has_tints() ? Style{theme_.path.fore, square.back, true} : square;
  }

  Style selected_style() const {
    if (theme_.depth == ColourDepth::none) return {.bold = true, .underline = true};
    // The target of eight colours is black, like the land.
    return theme_.has_tints() ? theme_.target : Style{white_ink, Ink(0xcd00cd), true};
  }

  /// Where there are no colours the ring is reversed, and so a piece on it is not.
  Style on_ring(Style style) const {
    if (theme_.depth == ColourDepth::none) style.reverse = !style.reverse;
    return style;
  }

  void draw_lane(Tile tile, Style style) {
    const std::string_view edge = theme_.depth == ColourDepth::none ? ":" : " ";
    put(tile, flanked(tile, edge, edge), road_style(theme_, style, terrain_at(tile)));
  }

  void draw_square(Square square) {
    const Tile tile = tile_of(square);
    const Style style = on_ring(theme_.squares[square % 2]);
    if (world_.camps.contains(square)) {
      put(tile, camp_sign(theme_), on_ring(theme_.star));
    } else if (world_.villages.contains(square)) {
      put(tile, village_sign(theme_), on_ring(theme_.safe));
    } else if (world_.numbers->has_fixed_sites() && is_site(square)) {
      const Style site = on_ring({theme_.safe.fore, style.back});
      put(tile, flanked(tile, "(", ")"), site);
      put_name(tile, site_name(square), site);
    } else {
      put(tile, flanked(tile, " ", " "), road_style(theme_, style, terrain_at(tile)));
    }
  }

  void draw_arrow(Colour colour, Progress progress) {
    const Tile tile = tile_of(colour, progress);
    if (has_piece(colour, progress)) return;
    const Tile step = tile_of(colour, progress + 1) - tile;
    const int upright = step.y > 0 ? 1 : 3;
    const int level = step.x > 0 ? 0 : 2;
    const std::string_view arrow = theme_.symbols.arrows[step.y != 0 ? upright : level];
    const Theme::Player& player = theme_.players[colour];
    put(tile, fmt::format("{0}{0}{0}", arrow),
        theme_.has_tints() ? Style{player.pawn.back, player.other_lane.back, true}
                           : on_ring(player.lane));
  }

  void draw_city(Colour colour, Slot slot) {
    const Empire& empire = world_.empires[colour];
    const City& city = *empire.cities[slot];
    const Tile tile = tile_of(colour, city);
    const bool is_on_road = city.offset == Tile{};
    CityNote note = CityNote::none;
    if (is_on_road && tile_.height == 1 && !stack_at(empire, city.progress).empty())
      note = CityNote::guarded;
    if (threat_to(colour, slot)) note = CityNote::in_danger;
    const Style style =
        is_on_road ? on_ring(city_style(theme_, colour)) : city_style(theme_, colour);
    put(tile, city_sign(theme_, colour, city, note), style);
    put_name(tile, city_name(world_, colour, slot), style);
    if (is_on_road) return;
    const Tile entrance = tile_of(colour, city.progress);
    put(entrance, gate_sign(theme_, city.offset), on_ring(theme_.players[colour].lane));
    if (distance(tile, entrance) < 2) return;
    const Rect between = rect_of(entrance + Tile{city.offset.x / 2, city.offset.y / 2});
    overlay(grid_, middle_of(between),
            city.offset.y != 0 ? theme_.symbols.down : theme_.symbols.across,
            theme_.has_tints() ? style.back : own_ink);
  }

  void draw_stack(Colour colour, const Stack& stack, Progress progress) {
    const Empire& empire = world_.empires[colour];
    const Style pawn = theme_.players[colour].pawn;
    const Style style = road.on_ring(progress) ? on_ring(pawn) : pawn;
    const auto city = city_at(empire, progress);
    Rect rect = rect_of(tile_of(colour, progress));
    if (city && empire.cities[*city]->offset == Tile{}) {
      if (tile_.height == 1) return;
      rect = rect.below(tile_.height - 1);
    }
    grid_.fill(rect, style);
    put_centred(grid_, middle_of(rect), stack_sign(theme_, world_, colour, stack), style);
  }

  /// The player's name and civilisation, and the units in their yard.
  void draw_card(Colour colour) {
    const Empire& empire = world_.empires[colour];
    const Tile one = turned({0, 0}, static_cast<int>(colour));
    const Tile other = turned({card_tiles - 1, card_tiles - 1}, static_cast<int>(colour));
    const Rect card{rect_of({std::min(one.x, other.x), std::min(one.y, other.y)}).corner,
                    {card_tiles * tile_.width, card_tiles * tile_.height}};
    const Theme::Player& player = theme_.players[colour];
    const int width = card.size.width;
    const Rect text = card.below((card.size.height - card_tiles) / 2);
    grid_.fill(card, player.lane);
    grid_.fill(text.top(1), player.pawn);
    grid_.on_click(card, key_of('w'));
    put_centred(grid_, text.at(width / 2, 0), cut_to(player_name(seats_, colour), width),
                player.pawn);
    if (empire.civilisation)
      put_centred(grid_, text.at(width / 2, 1), cut_to(name_of(*empire.civilisation), width),
                  player.lane);
    SmallList<Slot, most_units> at_home;
    for (const Slot slot : slots_of(empire.units)) {
      if (empire.units[slot]->progress == yard) at_home.push_back(slot);
    }
    const auto count = static_cast<int>(at_home.size());
    if (4 * count > width + 1) {
      put_centred(grid_, text.at(width / 2, 2),
                  cut_to(tr("{count} home", "count"_a = count), width), player.lane);
      return;
    }
    for (int column = (width + 1 - (4 * count)) / 2; const Slot slot : at_home) {
      Stack alone;
      alone.push_back(slot);
      grid_.put(text.at(column, 2), stack_sign(theme_, world_, colour, alone), player.pawn);
      column += 4;
    }
  }

  Grid& grid_;
  const Theme& theme_;
  const World& world_;
  const Seats& seats_;
  Point corner_;
  Size tile_;
};

}  // namespace

void draw_map(const Canvas& canvas, const Markers& markers) {
  MapPainter painter(canvas);
  painter.draw_ground();
  painter.draw_threats();
  painter.draw_cities();
  painter.draw_units();
  for (const Marker& marker : markers.squares) painter.draw_marker(marker);
  for (const SiteMarker& site : markers.sites) painter.draw_site(site);
}

}  // namespace ludo::empires
