#include <fmt/format.h>

#include "base/text/text.hpp"
#include "empires/rules/race.hpp"
#include "empires/ui/board/panes.hpp"
#include "empires/ui/board/signs.hpp"
#include "empires/ui/words/terms.hpp"
#include "ui/kit/paint.hpp"
#include "ui/words/names.hpp"

namespace ludo::empires {
namespace {

/// The corner of each yard, which no city can work, has room for its player's name and reserves.
constexpr int card_tiles = 4;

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
    for (int index = 0; index < map_cells; ++index) {
      const Tile tile = tile_at(index);
      put(tile, flanked(tile, " ", " "), land_style(theme_, terrain_at(tile)));
    }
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

  void draw_pieces() {
    for (const Colour colour : turn_order(world_.seated)) {
      const Empire& empire = world_.empires[colour];
      draw_card(colour);
      put(capital_tile(colour), sign({colour, {}, capital_slot}), theme_.players[colour].pawn);
      for (Progress progress = gate; progress < goal; ++progress) {
        const Holding holding{colour, stack_at(empire, progress),
                              progress == gate ? std::nullopt : city_at(empire, progress)};
        if (holding.city || !holding.stack.empty()) draw_holding(holding, progress);
      }
    }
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
    const bool is_on_site =
        road.on_ring(marker.progress) && is_site(square_of(colour, marker.progress));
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

  std::string sign(const Holding& holding) const { return holding_sign(theme_, world_, holding); }

  bool has_piece(Colour colour, Progress progress) const {
    const Empire& empire = world_.empires[colour];
    return !stack_at(empire, progress).empty() || target_at(world_, colour, progress) ||
           (progress != gate && city_at(empire, progress));
  }

  void put(Tile tile, std::string_view text, Style style) {
    grid_.fill(rect_of(tile), style);
    put_centred(grid_, middle_of(rect_of(tile)), text, style);
  }

  /// The name goes above the sign, or below it in a tile of two rows, where units may cover it.
  void put_name(Square site, Style style) {
    if (tile_.height == 1) return;
    const Point place = middle_of(rect_of(tile_of(site))) + Point{0, tile_.height > 2 ? -1 : 1};
    put_centred(grid_, place, site_name(site), style);
  }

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
    } else if (is_site(square)) {
      const Style site = on_ring({theme_.safe.fore, style.back});
      put(tile, flanked(tile, "(", ")"), site);
      put_name(square, site);
    } else {
      put(tile, flanked(tile, " ", " "), road_style(theme_, style, terrain_at(tile)));
    }
  }

  void draw_holding(const Holding& holding, Progress progress) {
    const Tile tile = tile_of(holding.colour, progress);
    const Style pawn = theme_.players[holding.colour].pawn;
    const Style style = road.on_ring(progress) ? on_ring(pawn) : pawn;
    if (tile_.height == 1 || !holding.city) {
      put(tile, sign(holding), style);
      return;
    }
    put(tile, sign({holding.colour, {}, holding.city}), style);
    put_name(square_of(holding.colour, progress), style);
    if (holding.stack.empty()) return;
    const Rect last_row = rect_of(tile).below(tile_.height - 1);
    grid_.fill(last_row, style);
    put_centred(grid_, middle_of(last_row), sign({holding.colour, holding.stack, std::nullopt}),
                style);
  }

  void draw_card(Colour colour) {
    const Tile one = turned({0, 0}, static_cast<int>(colour));
    const Tile other = turned({card_tiles - 1, card_tiles - 1}, static_cast<int>(colour));
    const Rect card{rect_of({std::min(one.x, other.x), std::min(one.y, other.y)}).corner,
                    {card_tiles * tile_.width, card_tiles * tile_.height}};
    const Theme::Player& player = theme_.players[colour];
    const int width = card.size.width;
    const Victory victory = nearest_victory(world_, colour);
    const Rect text = card.below((card.size.height - card_tiles) / 2);
    const Style ground = player.lane;
    grid_.fill(card, ground);
    grid_.fill(text.top(1), player.pawn);
    put_centred(grid_, text.at(width / 2, 0), cut_to(player_name(seats_, colour), width),
                player.pawn);
    put_centred(grid_, text.at(width / 2, 1), cut_to(name_of(victory), width), ground);
    put_centred(grid_, text.at(width / 2, 2),
                fmt::format("{}%", victory_progress(world_, colour, victory).percent), ground);
    int waiting = 0;
    for (const Slot slot : slots_of(world_.empires[colour].units)) {
      if (world_.empires[colour].units[slot]->progress != yard) continue;
      Stack alone;
      alone.push_back(slot);
      grid_.put(text.at(waiting % 3 * 4, 3 - (waiting / 3)), sign({colour, alone, std::nullopt}),
                player.pawn);
      ++waiting;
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

void draw_map(const Canvas& canvas, const std::vector<Marker>& markers) {
  MapPainter painter(canvas);
  painter.draw_ground();
  painter.draw_pieces();
  for (const Marker& marker : markers) painter.draw_marker(marker);
}

}  // namespace ludo::empires
