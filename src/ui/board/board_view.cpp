#include "ui/board/board_view.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "base/text/text.hpp"
#include "rules/squares.hpp"
#include "ui/board/empty_board.hpp"
#include "ui/board/pawn_view.hpp"

namespace ludo {
namespace {

class PawnPainter {
public:
  PawnPainter(Grid& grid, const BoardShape& shape, const Theme& theme, const Rules& rules,
              const BoardView& view)
      : grid_(grid), shape_(shape), theme_(theme), rules_(rules), view_(view) {}

  void draw() {
    gather_piles();
    for (const Colour colour : all_colours) {
      draw_name(colour);
      draw_free_sockets(colour);
      if (view_.closed_lanes.contains(colour)) draw_closed_lane(colour);
    }
    for (const PawnPlace& place : view_.trail) draw_trail(place);
    if (view_.rival) draw_rival(*view_.rival);
    if (view_.preview) draw_preview(*view_.preview);
    for (const Progress place : view_.onward)
      mark({*view_.turn, place}, theme_.symbols.onward, onward_style());
    for (std::size_t i = 0; i < view_.steps.size(); ++i) draw_end_of_step(i);
    tag_piles();
    if (view_.burst) draw_burst(*view_.burst);
    for (Square& square : squares_) draw_square(square);
    draw_flights();
    if (view_.burst) draw_cheer(view_.burst->place);
  }

private:
  /// A square with pawns on it.
  struct Square {
    Rect rect;
    std::string_view sign;
    std::vector<Pile> piles;
    /// For the ends of the highlighted move, if tints can't show them.
    std::string_view brackets = {};
  };

  int in_yard(Colour colour) const {
    return static_cast<int>(std::ranges::count(view_.pawns[colour], yard));
  }

  /// In the yard this is the last pawn's socket, as that pawn leaves first.
  Rect rect_at(PawnPlace place) const {
    if (place.at != yard) return shape_.square(track_of(rules_.board), place.colour, place.at);
    return shape_.socket(place.colour, std::max(0, in_yard(place.colour) - 1));
  }

  Square* square_at(Rect rect) {
    const auto found = std::ranges::find(squares_, rect, &Square::rect);
    return found != squares_.end() ? &*found : nullptr;
  }

  Pile& pile_at(Rect rect, PawnPlace place) {
    if (square_at(rect) == nullptr)
      squares_.push_back({rect, sign_at(theme_, rules_, place.at), {}});
    std::vector<Pile>& piles = square_at(rect)->piles;
    const auto found = std::ranges::find(piles, place.colour, &Pile::colour);
    if (found != piles.end()) return *found;
    return piles.emplace_back(Pile{place.colour, 0, "", shape_.centre().contains(rect.corner)});
  }

  void gather_piles() {
    for (const Colour colour : all_colours) {
      int waiting = 0;
      for (const Progress pawn : view_.pawns[colour]) {
        const Rect rect = pawn == yard ? shape_.socket(colour, waiting++) : rect_at({colour, pawn});
        ++pile_at(rect, {colour, pawn}).count;
      }
    }
  }

  void tag_piles() {
    // Any pawn in the yard stands for the one that would come out.
    const auto on_click = [&](Progress pawn, ClickAction press) {
      grid_.on_click(pawn == yard ? shape_.yard_area(*view_.turn) : rect_at({*view_.turn, pawn}),
                     press);
    };
    for (std::size_t i = 0; i < view_.stuck.size(); ++i)
      on_click(view_.stuck[i], Pick{static_cast<int>(i)});
    for (std::size_t i = 0; i < view_.listed.size(); ++i) {
      const PawnPlace place{*view_.turn, view_.listed[i]};
      pile_at(rect_at(place), place).tag = std::to_string(i + 1);
      on_click(place.at, number_key(i));
    }
  }

  void draw_square(Square& square) {
    if (!grid_.contains(square.rect.corner)) return;
    // The pile with a number leads, and then the largest.
    std::ranges::stable_sort(square.piles, std::greater(), [](const Pile& pile) {
      return std::pair(!pile.tag.empty(), pile.count);
    });
    const Pile& first = square.piles.front();
    const Point sample = first.is_pale ? square.rect.middle() : square.rect.corner;
    grid_.fill(square.rect, {.back = grid_.at(sample).style.back});
    draw_piles(grid_, square.rect, theme_, square.piles, square.sign);
    const bool has_room =
        square.piles.size() == 1 && first.count == 1 && square.rect.size.width > 2;
    if (square.brackets.empty() || !has_room) return;
    const int row = square.rect.size.height / 2;
    grid_.put(square.rect.at(0, row), square.brackets.substr(0, 1), theme_.target);
    if (square.sign.empty() || row > 0)
      grid_.put(square.rect.at(square.rect.size.width - 1, row), square.brackets.substr(1),
                theme_.target);
  }

  void draw_name(Colour colour) {
    if (view_.names[colour].empty()) return;
    const Rect row = shape_.name_row(colour);
    const Theme::Player& styles = theme_.players[colour];
    const bool is_lit = colour == view_.turn;
    const std::string name = cut_to(view_.names[colour], row.size.width - 2);
    const Style lit{theme_.safe.fore, styles.court.back, true, theme_.depth == ColourDepth::none};
    put_centred(grid_, row.at(row.size.width / 2, 0), " " + name + " ", is_lit ? lit : styles.yard);
  }

  void draw_free_sockets(Colour colour) {
    const Theme::Player& styles = theme_.players[colour];
    for (int index = in_yard(colour); index < rules_.pawns; ++index) {
      const Rect socket = shape_.socket(colour, index);
      const Patch disc = patch_of(socket).grown(-1, -1);
      if (shape_.has_pictures(theme_)) {
        paint(grid_, disc, styles.other_lane, disc_in(disc));
      } else {
        overlay(grid_, socket.middle(), theme_.symbols.socket, styles.spark);
      }
    }
  }

  void draw_closed_lane(Colour colour) {
    const Rect gate = shape_.way_home(colour, 0);
    const Theme::Player& styles = theme_.players[colour];
    if (shape_.has_pictures(theme_)) {
      paint_bitmap(grid_, gate, styles.pawn, {"#   #", " # # ", "  #  ", " # # ", "#   #"});
      return;
    }
    for (int cell = 0; cell < gate.size.width * gate.size.height; ++cell)
      overlay(grid_, gate.at(cell % gate.size.width, cell / gate.size.width), theme_.symbols.times,
              styles.mark);
  }

  void draw_trail(PawnPlace place) {
    if (place.at == yard || !grid_.contains(rect_at(place).middle())) return;
    const Rect rect = rect_at(place);
    const bool is_numbered = has_numbers(shape_, rules_) && shape_.is_flat() &&
                             place.at <= track_of(rules_.board).ring_end;
    const Point point = is_numbered ? rect.at(rect.size.width - 1, 0) : rect.middle();
    // A square keeps its own sign.
    if (const std::string& sign = grid_.at(point).text;
        sign == " " || sign == theme_.symbols.square)
      overlay(grid_, point, theme_.symbols.trail, theme_.players[place.colour].mark);
  }

  /// The sign of a safe square or a star goes in the corner.
  void mark(PawnPlace place, std::string_view glyph, Style style) {
    const Rect rect = rect_at(place);
    grid_.fill(rect, style);
    if (shape_.has_pictures(theme_) && glyph == theme_.symbols.target) {
      paint_bitmap(grid_, rect, {.back = style.fore}, {" ### ", "#####", "#####", " ### "});
    } else {
      grid_.put(rect.middle(), glyph, style);
    }
    grid_.put(rect.at(rect.size.width - 1, 0), sign_at(theme_, rules_, place.at), style);
  }

  void bracket(PawnPlace place, std::string_view brackets) {
    Square* square = square_at(rect_at(place));
    if (square != nullptr && !theme_.has_tints()) square->brackets = brackets;
  }

  Style onward_style() const {
    if (!theme_.has_tints()) return theme_.path;
    return {theme_.path.fore, theme_.players[*view_.turn].other_lane.back, true};
  }

  void draw_preview(const Move& move) {
    const Colour colour = *view_.turn;
    mark({colour, move.from}, "", theme_.path);
    bracket({colour, move.from}, "[]");
    for (const Progress step : path_of(rules_, move)) {
      if (step != yard) mark({colour, step}, theme_.symbols.path, theme_.path);
    }
    if (move.jump && !move.landing.caught.empty()) point_at(move, move.landing.at);
    point_at(move, last_stop(move));
  }

  void point_at(const Move& move, Progress progress) {
    const PawnPlace place{*view_.turn, progress};
    mark(place, theme_.symbols.target, theme_.target);
    bracket(place, "><");
    const auto listed = std::ranges::find(view_.listed, move.from);
    if (listed != view_.listed.end())
      grid_.on_click(rect_at(place), number_key(listed - view_.listed.begin()));
  }

  void draw_end_of_step(std::size_t index) {
    const Move& move = view_.steps[index];
    const PawnPlace place{*view_.turn, last_stop(move)};
    const Rect rect = rect_at(place);
    const bool is_numbered = view_.listed.empty();
    const std::string number = std::to_string(index + 1);
    if (move != view_.preview || is_numbered)
      mark(place, is_numbered ? std::string_view(number) : theme_.symbols.socket,
           move == view_.preview ? theme_.target : theme_.path);
    if (!is_numbered) return;
    if (Square* square = square_at(rect)) square->piles.front().tag = number;
    grid_.on_click(rect, number_key(index));
  }

  void draw_rival(const Move& move) {
    for (const Progress step : path_of(rules_, move)) draw_trail({*view_.turn, step});
    mark({*view_.turn, last_stop(move)}, theme_.symbols.times, theme_.selected);
  }

  /// A ring of sparks that widens, in all four colours for a pawn that comes home.
  void draw_burst(const BoardView::Motion& burst) {
    const Rect rect = rect_at(burst.place);
    const bool is_home = track_of(rules_.board).is_home(burst.place.at);
    const int rays = shape_.is_flat() ? 12 : 20;
    // Few steps, since each one costs a slow line as much as several moves of a pawn.
    const double reach = (0.9 + (0.7 * std::floor(3 * burst.share))) * (rect.size.height + 0.6);
    if (!is_home && theme_.has_tints()) grid_.fill(rect, theme_.target);
    for (int ray = 0; ray < rays; ++ray) {
      const double angle = ray * 2 * std::numbers::pi / rays;
      const Point point =
          rect.middle() + Point{static_cast<int>(std::lround(2 * reach * std::cos(angle))),
                                static_cast<int>(std::lround(reach * std::sin(angle)))};
      if (!shape_.area().contains(point)) continue;
      overlay(grid_, point, theme_.symbols.sparks[ray % 2 == 0 ? 2 : 0],
              is_home ? theme_.players.values[ray % 4].spark : theme_.path.fore);
    }
  }

  void draw_cheer(PawnPlace place) {
    const Rect board = shape_.area();
    const Rect rect = rect_at(place);
    const int margin = shape_.is_flat() ? 0 : 1;
    const Size size{columns_of(view_.cheer) + 2 + (2 * margin), 1 + (2 * margin)};
    const int above = rect.corner.y - size.height - 1;
    const Point corner{
        std::clamp(rect.middle().x - (size.width / 2), board.corner.x,
                   std::max(board.corner.x, board.at(board.size.width, 0).x - size.width)),
        above >= board.corner.y ? above : rect.corner.y + rect.size.height + 1};
    const Style style = theme_.players[place.colour].pawn;
    grid_.fill({corner, size}, style);
    grid_.put(corner + Point{1 + margin, margin}, view_.cheer, style);
  }

  void draw_flights() {
    PerColour<int> flying;
    for (const auto& [place, share] : view_.flights) {
      const Point from = rect_at(place).corner;
      const Point to =
          shape_.socket(place.colour, in_yard(place.colour) + flying[place.colour]++).corner;
      const auto between = [part = share](int a, int b) {
        return static_cast<int>(std::lround(std::lerp(a, b, part)));
      };
      const Rect now{{between(from.x, to.x), between(from.y, to.y)}, shape_.square_size()};
      const bool is_over_yard = shape_.yard_area(place.colour).contains(now.middle());
      if (is_over_yard) grid_.fill(now, theme_.players[place.colour].court);
      draw_piles(grid_, now, theme_, {{place.colour}});
    }
  }

  Grid& grid_;
  const BoardShape& shape_;
  const Theme& theme_;
  const Rules& rules_;
  const BoardView& view_;
  std::vector<Square> squares_;
};

}  // namespace

BoardView board_view_of(const Position& position) {
  BoardView view;
  for (const Colour colour : all_colours) {
    for (const Progress pawn : position.pawns(colour)) view.pawns[colour].push_back(pawn);
  }
  return view;
}

void draw_board(Grid& grid, const BoardShape& shape, const Theme& theme, const Rules& rules,
                const BoardView& view) {
  draw_empty_board(grid, shape, theme, rules);
  PawnPainter(grid, shape, theme, rules, view).draw();
}

}  // namespace ludo
